"""The plain way: Jinja and WeasyPrint lay out every card and every back, with no fitting and no check."""

import sys

import jinja2
import weasyprint
from jobs import CARDS, FACES, faces

from printgen.pdf import fontfiles

PAGE = """
<style>
@font-face { font-family: body; src: url({{ regular }}) }
@font-face { font-family: body; font-weight: 700; src: url({{ bold }}) }
@page { size: letter; margin: 0.25in 0.5in }
body { margin: 0; font: 12pt body }
.sheet { height: 10.5in; break-after: page }
.card { float: left; width: 2.5in; height: 3.5in; box-sizing: border-box; padding: 9pt; border: 5pt solid #5a1420 }
.head { font-weight: 700; border-bottom: 1pt solid } .head span { float: right }
h2 { font-size: 15pt; text-align: center } p { text-align: center }
.back { background: #5a1420; color: white; text-align: center; padding-top: 1.5in; font-weight: 700 }
</style>
{% for sheet in cards | batch(9) %}
<div class="sheet">{% for number, face in sheet %}
<div class="card"><div class="head"><span>{{ number }}</span>Wounds {{ face.roll }}</div>
<h2>{{ face.title }}</h2><p>{{ face.text }}</p></div>{% endfor %}</div>
<div class="sheet">{% for _ in sheet %}<div class="card back">Benchmark</div>{% endfor %}</div>
{% endfor %}
"""

if __name__ == "__main__":
    distinct = faces()
    cards = [(n + 1, distinct[n * FACES // CARDS]) for n in range(CARDS)]
    fonts = {"regular": fontfiles.REGULAR.as_uri(), "bold": fontfiles.BOLD.as_uri()}
    weasyprint.HTML(string=jinja2.Template(PAGE, autoescape=True).render(cards=cards, **fonts)).write_pdf(sys.argv[1])

"""The rows of an exported rule set as one Jinja page for WeasyPrint, with no appendices, fitting or check."""

import json
import sys
from pathlib import Path

import jinja2
import weasyprint

from printgen.pdf import fontfiles

PAGE = """
<style>
@font-face { font-family: body; src: url({{ regular }}) }
@font-face { font-family: body; font-weight: 700; src: url({{ bold }}) }
@page { size: 5.5in 8.5in; margin: 46pt 38pt; @bottom-center { content: counter(page); font: 9pt body } }
body { margin: 0; font: 9.5pt/1.2 body }
h2 { margin: 9pt 0 0; padding: 2pt 4pt; font-size: 11pt; background: #5a1420; color: white; break-after: avoid }
table { width: 100%; table-layout: fixed; border-spacing: 0 }
tr { break-inside: avoid } tr:nth-child(even) { background: #f3eeea }
th { width: 40pt; vertical-align: top } td, th { padding: 1.5pt }
</style>
{% for table in tables %}<h2>{{ table.title }} ({{ table.dice }})</h2>
<table>{% for row in table.rows %}
<tr><th>{{ row.lo }}-{{ row.hi }}</th><td><b>{{ row.title }}</b> {{ row.text }}</td></tr>{% endfor %}</table>
{% endfor %}
"""

if __name__ == "__main__":
    tables = json.loads(Path(sys.argv[1]).read_bytes())["tables"]
    fonts = {"regular": fontfiles.REGULAR.as_uri(), "bold": fontfiles.BOLD.as_uri()}
    html = jinja2.Template(PAGE, autoescape=True).render(tables=tables, **fonts)
    weasyprint.HTML(string=html).write_pdf(sys.argv[2])

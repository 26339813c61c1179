"""The same rows in Typst."""

import sys
from pathlib import Path

import typst

from printgen.pdf import fontfiles

SOURCE = """
#set page(width: 5.5in, height: 8.5in, margin: (x: 38pt, y: 46pt), numbering: "1")
#set text(font: ("Fira Sans Condensed", "Fira Sans"), size: 9.5pt)
#set table(columns: (43pt, 1fr), stroke: none, inset: 3pt, fill: (_, y) => if calc.odd(y) { rgb("#f3eeea") })
#set table.cell(breakable: false)
#for each in json(bytes(sys.inputs.rules)).tables {
  let title = text(11pt, white)[*#each.title (#each.dice)*]
  block(width: 100%, inset: 4pt, below: 0pt, fill: rgb("#5a1420"), sticky: true, title)
  table(..each.rows.map(row => (align(center)[*#row.lo\\-#row.hi*], [*#row.title* #row.text])).flatten())
}
"""

if __name__ == "__main__":
    inputs, fonts = {"rules": Path(sys.argv[1]).read_text(encoding="utf-8")}, [str(fontfiles.REGULAR.parent)]
    typst.compile(SOURCE.encode(), output=sys.argv[2], sys_inputs=inputs, font_paths=fonts, ignore_system_fonts=True)

"""The same cards in Typst, which stops if a face's text does not fit."""

import json
import sys

import typst
from jobs import CARDS, faces

from printgen.pdf import fontfiles

SOURCE = """
#let faces = json(bytes(sys.inputs.faces))
#let count = int(sys.inputs.cards)
#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: ("Fira Sans Condensed", "Fira Sans"), size: 12pt)
#let ink = rgb("#5a1420")
#let words(face) = block(width: 2.5in - 28pt, align(center)[#text(15pt, strong(face.title)) #parbreak() #face.text])
#context for face in faces { assert(measure(words(face)).height < 3.5in - 50pt, message: face.title + " does not fit") }
#let front(n) = {
  let face = faces.at(calc.quo(n * faces.len(), count))
  box(width: 2.5in, height: 3.5in, inset: 14pt, stroke: 5pt + ink)[*Wounds #face.roll #h(1fr) #(n + 1)* #words(face)]
}
#let back = box(width: 2.5in, height: 3.5in, fill: ink, align(center + horizon, text(white)[*Benchmark*]))
#for sheet in range(count).chunks(9) {
  page(grid(columns: 3, ..sheet.map(front)))
  page(grid(columns: 3, ..sheet.map(_ => back)))
}
"""

if __name__ == "__main__":
    inputs = {"faces": json.dumps(faces()), "cards": str(CARDS)}
    fonts = [str(fontfiles.REGULAR.parent)]
    typst.compile(SOURCE.encode(), output=sys.argv[1], sys_inputs=inputs, font_paths=fonts, ignore_system_fonts=True)

"""Notes, grids and the key, as blocks."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.base.diagnostics import Place, excerpt
from printgen.documents.labels import label
from printgen.documents.wording.notes import paragraphs, printed
from printgen.documents.wording.rows import ERRATUM_MARK, effect_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import Note, Row, Table
from printgen.pdf.packing.flow import Block
from printgen.pdf.render.press import Press
from printgen.pdf.themes import typeset

_NARROW = 9  # characters: a column of cells no longer than this is centred


def section(press: Press, title: str, place: Place, body: Sequence[Block], key: object = None) -> list[Block]:
    """A titled section, whose title is repeated wherever it is continued."""
    if not title:
        return [replace(block, repeat=None, key=key) if block is body[0] else block for block in body]
    opening, again = (
        Block(
            press.html(
                "heading.html",
                f"the heading {excerpt(title)}",
                place,
                heading=typeset.words(title),
                continued=continued,
            ),
            f"the heading {excerpt(title)}",
            place,
            "heading",
            heading=bool(body),
        )
        for continued in (False, True)
    )
    return [replace(opening, key=key), *(replace(block, repeat=(again, *(block.repeat or ()))) for block in body)]


def prose(
    press: Press, text: str, what: str, place: Place, lead: str = "", sign: str = "", kind: str = ""
) -> list[Block]:
    """A block for each paragraph. The first may start with a bold `lead`, and a `sign` beside it."""
    blocks = []
    for number, paragraph in enumerate(paragraphs(text) or [""] * bool(lead)):
        first = not number
        values = {
            "text": typeset.prose(paragraph),
            "lead": typeset.words(lead * first),
            "sign": sign * first,
            "kind": kind,
        }
        html = press.html("paragraph.html", what, place, **values)
        blocks.append(
            Block(html, what, place, f"paragraph {kind}", repeat=(), stretch=0.5 if kind in ("", "step") else 0.2)
        )
    return blocks


def grid(
    press: Press,
    columns: Sequence[str],
    rows: Sequence[Sequence[str]],
    what: str,
    place: Place,
    widths: Sequence[float] = (),
    links: Sequence[Sequence[int]] = (),
) -> list[Block]:
    """A row with a single cell spans the grid, as a subheading. `links` may give a page for each cell."""
    full = [cells for cells in [columns, *rows] if cells and len(cells) == max(map(len, [columns, *rows]))]
    texts = [[plain(cell) for cell in column] for column in zip(*full, strict=True)]
    widths = widths or [_width(column, column[bool(columns) :]) + (not n) * 1.5 for n, column in enumerate(texts)]
    centred = [
        bool(n) and all(len(cell) <= _NARROW for cell in column[bool(columns) :]) for n, column in enumerate(texts)
    ]

    def block(cells: Sequence[str], pages: Sequence[int], classes: str, above: tuple[Block, ...]) -> Block:
        shares = widths if len(cells) == len(widths) else [1]
        views = [
            {"text": typeset.cell(cell), "width": round(100 * share / sum(shares), 2), "centred": middle, "page": page}
            for cell, share, middle, page in zip(cells, shares, centred, pages or [0] * len(cells), strict=False)
        ]
        spans = len(cells) < len(widths)
        html = press.html("grid.html", what, place, cells=views)
        heading = spans or classes == "head"
        return Block(
            html, what, place, f"grid {'span' if spans else classes}", heading, above, stretch=0 if heading else 0.6
        )

    head: tuple[Block, ...] = (block(columns, (), "head", ()),) if columns else ()
    blocks, above = list(head), head
    for number, cells in enumerate(rows):
        spans = len(cells) < len(widths)
        blocks.append(block(cells, links[number] if links else (), "odd" * (number % 2), head if spans else above))
        above = (*head, blocks[-1]) if spans else above
    return blocks


def note_blocks(press: Press, note: Note) -> list[Block]:
    what = f"the note {excerpt(note.title or note.text)}"
    body = prose(press, note.text, what, note.place) + grid(press, note.columns, note.rows, what, note.place)
    return section(press, note.title, note.place, body, key=note)


def notes_blocks(press: Press, tables: Sequence[Table], document: str) -> list[Block]:
    notes = printed(press.ruleset, press.ruleset.notes, tables, document)
    return [block for note in notes for block in note_blocks(press, note)]


def procedure_blocks(press: Press, tables: Sequence[Table], document: str) -> list[Block]:
    ruleset, body = press.ruleset, []
    for number, step in enumerate(printed(ruleset, ruleset.procedure, tables, document), 1):
        what = f"step {number} of the procedure"
        words = prose(press, step.text, what, step.place, step.title, str(number), "step")
        cells = grid(press, step.columns, step.rows, what, step.place)
        body += [*words[:-1], *(replace(last, heading=bool(cells)) for last in words[-1:]), *cells]
    return section(press, label(ruleset, "procedure"), ruleset.place, body) if body else []


def key_blocks(press: Press, tables: Sequence[Table], rows: Sequence[Row]) -> list[Block]:
    """Explains the effects and signs that these rows use, and no others."""
    ruleset, body = press.ruleset, []
    used = {effect for row in rows for effect, _ in row.effects}
    in_columns = {effect for table in tables for effect in table.columns}
    for effect in ruleset.effects:
        if effect in used and effect.text:
            lead = effect.title if effect in in_columns else effect_text(effect, "N")
            body += prose(press, effect.text, f"the effect {effect.id}", ruleset.place, lead, kind="term")
    signs = {
        "fatal": any(row.fatal == 1 for row in rows),
        "perilous": any(row.perilous and row.fatal < 1 for row in rows),
        "erratum": any(row.erratum for row in rows) or any(table.erratum for table in tables),
    }
    for name in filter(signs.__getitem__, signs):
        sign = ERRATUM_MARK if name == "erratum" else name
        body += prose(press, label(ruleset, f"key_{name}"), "the key", ruleset.place, sign=sign, kind="legend")
    return section(press, label(ruleset, "key"), ruleset.place, body) if body else []


def _width(cells: Sequence[str], body: Sequence[str]) -> float:
    """Room for the longest word, and for long cells in less than proportion, since they can wrap."""
    longest_word = max((len(word) for cell in cells for word in cell.split()), default=1)
    longest = max(map(len, body), default=0)
    return 2 + max(min(longest_word, 20), min(longest, 4 * float(longest**0.5)))

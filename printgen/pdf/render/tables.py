"""A rolled table as blocks, for the screen and the booklet."""

from collections.abc import Callable
from dataclasses import replace

from printgen.base.numbers import percent
from printgen.documents.wording.rolls import clamp_text, range_text, remarks
from printgen.documents.wording.rows import row_lines
from printgen.model.ruleset import Row, Table
from printgen.pdf.packing.flow import Block
from printgen.pdf.render.press import Press
from printgen.pdf.render.sections import prose
from printgen.pdf.themes import typeset
from printgen.pdf.themes.views import row_name, row_view, table_view
from printgen.resolver.odds import Chances

_DIGIT = 0.5  # ems


def table_blocks(
    press: Press,
    table: Table,
    odds: Chances | None = None,
    pointers: Callable[[Row], list[int]] = lambda row: [],
) -> list[Block]:
    """The booklet adds each row's `odds`, and `pointers` to pages."""
    ruleset, view, what = press.ruleset, table_view(press, table), f"the heading of {table.title}"
    colour = view["colour"]["class"]
    values = [[dict(row.effects).get(effect, "") for effect in table.columns] for row in table.rows]
    shape = {
        "range_width": 1 + _DIGIT * max(3, *(len(range_text(ruleset, table, row.range)) for row in table.rows)),
        "widths": [
            0.7 + _DIGIT * min(10, max(len(effect.title), *(len(cells[n]) for cells in values)))
            for n, effect in enumerate(table.columns)
        ],
        "with_odds": odds is not None,
    }
    clamp = clamp_text(ruleset, table) if odds is not None or not ruleset.procedure else ""
    opening, again = (
        Block(
            press.html(
                "table.html",
                what,
                table.place,
                table=view,
                continued=continued,
                remarks=[]
                if continued
                else [typeset.prose(text) for text in [*remarks(ruleset, table), clamp] if text],
                columns=[typeset.words(effect.title) for effect in table.columns],
                **shape,
            ),
            what,
            table.place,
            f"table {colour}",
            heading=True,
        )
        for continued in (False, True)
    )
    blocks = [replace(opening, key=table)]
    for number, (row, cells) in enumerate(zip(table.rows, values, strict=True)):
        shown = row_view(press, table, row, row_lines(ruleset, table, row, without=table.columns))
        extras = {
            "cells": list(map(typeset.words, cells)),
            "odds": percent(odds[row]) if odds else "",
            "pointers": pointers(row),
        }
        html = press.html("row.html", row_name(table, row), row.place, row=shown, **extras, **shape)
        classes = f"row {colour} {shown['danger']} {'odd' * (number % 2)}"
        blocks.append(Block(html, row_name(table, row), row.place, classes, repeat=(again,), stretch=1, key=row))
    return blocks


def table_foot(press: Press, table: Table, text: str) -> list[Block]:
    """A remark that stays under the table's last row."""
    return [
        replace(block, stretch=0)
        for block in prose(press, text, f"the foot of {table.title}", table.place, kind="foot")
    ]

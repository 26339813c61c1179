"""Markdown, with the habits of Obsidian, Homebrewery and Pandoc."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.cells import (
    ABOVE,
    BLANK,
    Block,
    Cell,
    Cells,
    Grid,
    Heading,
    Record,
    cell,
    exact,
    warning,
)
from printgen.formats.importers.markup import from_html, unlinked
from printgen.formats.importers.readers.marks import exported
from printgen.formats.importers.readers.text import list_blocks, read_lines
from printgen.formats.importers.readers.text_rows import starts_of
from printgen.formats.importers.readers.webpage import read_webpage

# The parser's own table rule drops surplus cells and refuses a miscounted rule line, so rows are split one by one.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": limits.NESTING.most + 3}).disable(["inline", "html_block"])
_INLINE = MarkdownIt("commonmark", {"maxNesting": 10}).enable("strikethrough")
_FRONT_MATTER = re.compile(r"\A\s*---\n(?:[\w-]+:.*\n)(?:.*\n){0,200}?---\n")
_LAYOUT = re.compile(
    r"(?m)^ {0,8}(?:\\(?:page|column)\w*|\{\{[^ }\n]*|\}\}|:+|\^[\w-]+|\{[:.#][^\n]*\}|`dice: ?\[[^`\n]*`) *$"
)
_HIDDEN = re.compile(r"<!--(?! printgen )(?:(?!<!--|-->).)*+-->|%%[^%]*+%%|\(data:[^()\s]*+\)", re.DOTALL)
_MARK = re.compile(r"<!-- printgen (\{.*\}) -->")
_WIKILINK = re.compile(r"\[\[[^\[\]]{1,300}\]\]")
_RULE = re.compile(r"[-:=+| \t]+")
_Item = tuple[str, Cells]  # its number as typed, and its lines
_HTML_TABLE = re.compile(r"(?im)^ {0,8}<table\b(?:[^<]|<(?!/table))*+(?:</table>)?")


def read_markdown(text: str, file: str, found: list[Diagnostic]) -> Iterator[Block]:
    limits.TEXT.check(len(text), Place(file))
    limits.VALUES.check(text.count("|"), Place(file))
    limits.ROWS.check(len(re.findall(r"(?m)^ ?(?:\|(?! ?[-:d])|[-*] |[0-9]+[. ])", text)) - 1, Place(file))
    if front := _FRONT_MATTER.match(text):
        if title := re.search(r"(?mi)^title: *(.+)", front[0]):
            yield Heading(title[1].strip("\"' "), 0)
        text = _blanked(front) + text[front.end() :]
    text, done, line = _LAYOUT.sub("", _HIDDEN.sub(_blanked, text)), 0, 1
    for table in [*_HTML_TABLE.finditer(text), None]:
        part = text[done : table.start() if table else None]
        yield from _Reader(file, line, found).read(part)
        if table:
            line += part.count("\n")
            yield from read_webpage(table[0], file, found, line)
            done, line = table.end(), line + table[0].count("\n")


def _blanked(match: re.Match[str]) -> str:
    return "()" if match[0].startswith("(") else "\n" * match[0].count("\n")


def _rendered(raw: Cell) -> str:
    limits.CELL.check(len(raw.text), raw.place)
    limits.NESTING.check(raw.text.count("[") - raw.text.count("\\[") - raw.text.count("]"), raw.place)
    return from_html(_INLINE.renderInline(raw.text)) if re.search(r"[*_`\[<&\\~]", raw.text) else raw.text


def _inline(raw: Cell) -> Cell:
    text = unlinked(cell(raw.text, raw.place).text)
    text = re.sub(r"`dice(?:-mod|\+|-)?: *([^`|]*)[^`]*`", r"\1", text)
    text = re.sub(r"\{\{[a-z][^ {}]{0,80} ([^{}]{0,500})\}\}", r"\1", text)
    text = re.sub(r"(?<=[0-9)])\*(?=[0-9(])", r"\\*", text)  # 2d6*10 or 1d4*100
    return cell(_rendered(Cell(text, raw.place)), raw.place)


def _split(line: Cell) -> Cells:
    text = _WIKILINK.sub(lambda link: re.sub(r"(?<!\\)\|", r"\\|", link[0]), line.text.strip())
    fields = escapedSplit(text)
    fields = fields[text.startswith("|") : -1 if text.endswith("|") and not fields[-1] else None]
    return [Cell(field.strip(), line.place) for field in fields]


class _Reader:
    def __init__(self, file: str, first_line: int, found: list[Diagnostic]) -> None:
        self.file, self.first_line, self.found = file, first_line, found
        self.lines: Cells = []  # since the last heading or list
        self.heading = BLANK

    def read(self, text: str) -> Iterator[Block]:
        for number, line in enumerate(text.split("\n"), self.first_line):
            if len(line) > limits.CELL.most:
                limits.CELL.check(max(map(len, line.split("|"))), Place(self.file, number))
        tokens = _BLOCKS.parse(text)
        items: list[_Item] = []
        level = 0
        for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
            lines = self.lines_of(token)
            if (
                token.type == "inline"
                and before.type == "heading_open"
                and not (len(lines) > 1 and "|" in lines[0].text)
            ):
                yield from self.flush()
                self.heading = lines[-1]
                yield Heading(_inline(self.heading).text, int(before.tag[1]))
            elif token.type == "list_item_open" and (not items or token.level == level):
                items.append((token.info, []))
                level = token.level
            elif items and token.level < level:
                yield from self.listed([item for item in items if item[1]])
                items = []
            elif items and token.level <= level + 2:
                items[-1][1].extend(lines)
            elif items:  # a list inside an item
                items[-1][1].extend(Cell(f"· {line.text}", line.place) for line in lines)
            elif lines:
                self.lines += [*lines, BLANK]
        yield from self.flush()

    def lines_of(self, token: Token) -> Cells:
        first = self.first_line + (token.map[0] if token.map else 0) + (token.type == "fence")
        limits.NESTING.check(token.level, Place(self.file, first))
        if token.type not in ("inline", "code_block", "fence") or token.info.strip() in ("css", "metadata"):
            return []
        return [Cell(line, Place(self.file, at)) for at, line in enumerate(token.content.split("\n"), first)]

    def listed(self, items: list[_Item]) -> Iterator[Block]:
        """Numbers count as typed, since `3-4.` may stand between `2.` and `5.`, unless they are all the same."""
        typed = [number for number, _ in items]
        if len(set(typed)) > 1 or (len(items) == 1 and typed[0]):
            for number, (first, *rest) in items:
                self.lines.append(Cell(f"{number}. {first.text}", first.place))
                for line in rest:
                    if "|" in line.text or any(start.mark for start in starts_of(line.text)):
                        self.lines.append(line)
                    else:
                        self.lines[-1] = cell(f"{self.lines[-1].text} {line.text}", self.lines[-1].place)
            self.lines.append(BLANK)
        elif items:
            yield from self.flush()
            cells = [_inline(Cell(" ".join(line.text for line in lines), lines[0].place)) for _, lines in items]
            yield from list_blocks(cells, int(typed[0]) if typed[0] else None, self.found)

    def flush(self) -> Iterator[Block]:
        """Lines with pipes make a table, across empty lines. The rest are prose, or a table typed as text."""
        lines, self.lines, piped = self.lines, [], False
        marks = [match[1] for line in lines if (match := _MARK.fullmatch(line.text.strip()))]

        def in_table(line: Cell) -> bool:
            nonlocal piped
            if line.text.strip():
                piped = "|" in _WIKILINK.sub("", line.text) or line.text.lstrip().startswith("+-")
            return piped

        for is_table, group in groupby((line for line in lines if not _MARK.fullmatch(line.text.strip())), in_table):
            part = list(group)
            if not is_table or sum(bool(line.text) for line in part) < 2:
                yield from read_lines([_inline(line) for line in part], self.found)
            elif marks and (record := self.record(part, marks.pop(0))):
                yield record
            else:
                yield self.grid(part)

    def grid(self, lines: Cells) -> Grid:
        rows: list[Cells] = []
        width = 0
        for line in lines:
            row = _split(line) if line.text.strip() else []
            if "-" in line.text and _RULE.fullmatch(line.text):
                width = width if line.text.count("-") < len(row) else max(len(row), len(rows[-1]) if rows else 0)
                continue
            if 0 < width < len(row) and row[-1].text and rows and rows[-1]:
                row[width - 1 :] = [Cell(" | ".join(each.text for each in row[width - 1 :]), line.place)]
                message = "this row has more cells than its header, so the last ones are read as one"
                self.found.append(warning("surplus-cells", message, line.place, "write a pipe in a text as \\|"))
            rows.append([Cell(ABOVE, each.place) if each.text == "^^" else _inline(each) for each in row])
        return Grid(rows, headed=width > 0)

    def record(self, lines: Cells, mark: str) -> Record | None:
        """A table as `export` writes it, where asterisks mark the title and nothing else."""
        split = [_split(line) for line in lines if line.text.strip() and not _RULE.fullmatch(line.text)]
        header, *written = split or [[]]
        if not header or not written or any(len(row) != 2 for row in written):
            return None
        rows = []
        for roll, result in written:
            titled = re.match(r"\*\*((?:[^*\\]|\\.)+)\*\*", result.text)
            parts = (titled[1], result.text[titled.end() :]) if titled else ("", result.text)
            rows.append([roll, *(exact(_rendered(Cell(part, roll.place)), roll.place) for part in parts)])
        try:
            keys = json.loads(mark)
        except (ValueError, RecursionError):
            return None
        dice = header[0].text.lower().removeprefix("dice:").strip()
        return exported(Record(_rendered(self.heading), lines[0].place, rows, dice=dice), keys)

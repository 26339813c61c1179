"""From a table's columns to each row's title and text."""

import re
from dataclasses import replace

from printgen.formats.importers import words
from printgen.formats.importers.cells import ABOVE, Cell, note, warning
from printgen.formats.importers.finding.draft import Draft
from printgen.model.emphasis import plain

Result = tuple[str, str]
_LONGEST_TITLE = 48
_BOLD_LEAD = re.compile(r"(\*{2,3})([^*\n]{1,80})\1(?: ?[:.,]| [-–—])?(?:\s+|$)")
_LEAD = re.compile(r"([^.!:\n*(\"“]{2,48}?)(?:(!+)|[.:]| [-–—]|(?=\n))(?:\s+|$)")
_ABBREVIATED = re.compile(r"(?i)\b(?:[a-z]|vs|st|dr|mr|mrs|no|ft|lbs?|max|min|approx)$")


def tidy_columns(draft: Draft) -> None:
    """Spell out ditto marks, and drop the columns that hold nothing."""
    if not (draft.record and draft.record.verbatim):
        for before, line in zip(draft.lines, draft.lines[1:], strict=False):
            for at, cell in enumerate(line.cells):
                if cell.text.lower() in words.DITTO:
                    line.cells[at] = Cell(before.cells[at].text, cell.place)
                    if cell.text != ABOVE and not any(item.code == "ditto" for item in draft.found):
                        draft.found.append(note("ditto", f"`{cell.text}` is read as the text above it", cell.place))
        kept = [at for at in range(len(draft.headers)) if any(line.cells[at].text for line in draft.lines)] or [0]
        draft.headers = [plain(draft.headers[at]).rstrip(":") for at in kept]
        for line in draft.lines:
            line.cells = [line.cells[at] for at in kept]
    for cell in (cell for line in draft.lines for cell in line.cells if cell.dated):
        hint = "if the spreadsheet made it of a range, format the cell as text, and retype it"
        draft.found.append(warning("date", f"this cell holds a date or a time, `{cell.text}`", cell.place, hint))


def alternatives(draft: Draft) -> list[Draft]:
    """Return a table for each column."""
    tables = []
    for at, header in enumerate(draft.headers):
        lines = [replace(line, cells=[line.cells[at]]) for line in draft.lines]
        lines = [line for line in lines if line.cells[0].text or draft.kind != "list"]
        tables.append(replace(draft, lines=lines, headers=[""], title=header or f"{draft.title} {at + 1}"))
    return tables


def look_like_alternatives(draft: Draft) -> bool:
    """Alternatives are written alike, and none is headed as a part of a result is."""
    if len(draft.headers) < 2 or any(words.says(header, words.TITLE | words.TEXT) for header in draft.headers):
        return False
    sizes = [
        sum(sum(map(str.isalpha, line.cells[at].text)) for line in draft.lines) for at in range(len(draft.headers))
    ]
    return all(draft.headers) and max(sizes) < min(sizes) * 1.8


def results(draft: Draft) -> list[Result]:
    rows = [[cell.text for cell in line.cells] for line in draft.lines]
    if len(draft.headers) == 1:
        return _with_leads([row[0] for row in rows])
    if draft.record:
        return [(row[0], row[1]) for row in rows]
    title = _title_column(draft, rows)
    rest = [at for at in range(len(draft.headers)) if at != title]
    # The main text needs no label, and goes first.
    main = next((at for at in rest if words.says(draft.headers[at], words.TEXT)), None)
    if len(rest) == 1 and sum(len(row[rest[0]]) for row in rows) > 20 * len(rows):
        main = rest[0]
    labels = {at: "" if at == main else draft.headers[at] for at in sorted(rest, key=lambda at: at != main)}
    return [
        (
            "" if title is None else plain(row[title]).rstrip(":") if "\\" not in row[title] else row[title],
            _sentences([_labelled(label, row[at]) for at, label in labels.items() if _says_something(row[at])]),
        )
        for row in rows
    ]


def _title_column(draft: Draft, rows: list[list[str]]) -> int | None:
    named = next((at for at, header in enumerate(draft.headers) if words.only(header, words.TITLE) and header), None)
    if named is not None or look_like_alternatives(draft):
        return named
    for at in sorted(range(min(len(draft.headers), 2)), key=lambda at: words.says(draft.headers[at], words.EFFECT)):
        texts = [row[at] for row in rows if row[at]]
        if sum(any(map(str.isalpha, text)) for text in texts) * 2 > len(texts):
            short = all(len(text) <= _LONGEST_TITLE * 1.5 for text in texts)
            if short and sum(map(len, texts)) <= 32 * len(texts) and len(texts) * 3 > len(rows) * 2:
                return at
            if at == 0:
                break
    return None


def _says_something(text: str) -> bool:
    return bool(text.strip("-–—"))


def _labelled(label: str, text: str) -> str:
    return f"**{label}:** {text}" if label and "*" not in label else f"{label}: {text}" if label else text


def _sentences(parts: list[str]) -> str:
    ended = [part if plain(part)[-1] in ".!?…:;," else f"{part}." for part in parts[:-1]]
    return " ".join(ended + parts[-1:])


def _with_leads(texts: list[str]) -> list[Result]:
    """A row's opening words are its title if they are bold, or if nearly all rows open with such a phrase."""
    written = [text for text in texts if text]
    leads = [_bold_lead(text) if _BOLD_LEAD.match(text) else _lead(text) for text in texts]
    titled = sum(bool(title) for title, _ in leads)
    sentences = sum(text.endswith(".") and not rest for text, (_, rest) in zip(texts, leads, strict=True))
    return leads if titled >= len(written) * 0.8 and sentences * 2 < len(written) else list(map(_bold_lead, texts))


def _bold_lead(text: str) -> Result:
    match = _BOLD_LEAD.match(text)
    if not match or not (
        match[0].rstrip()[-1] != "*" or match[2][-1] in ".:!?" or not text[match.end() :][:1].islower()
    ):
        return "", text
    return match[2].rstrip(".:"), text[match.end() :]


def _lead(text: str) -> Result:
    match = _LEAD.match(text)
    if match and len(match[1].split()) <= 7 and not _ABBREVIATED.search(match[1]):
        return match[1].strip() + (match[2] or ""), text[match.end() :]
    return (text, "") if len(text) <= _LONGEST_TITLE and len(text.split()) <= 7 and "\n" not in text else ("", text)

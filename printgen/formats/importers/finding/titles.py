"""What a file and its tables are called."""

import re
from collections import Counter
from pathlib import Path

from printgen.formats.importers import words
from printgen.formats.importers.cells import Heading
from printgen.formats.importers.finding.draft import Draft
from printgen.model.emphasis import literal, plain

_CAPTION = re.compile(rf"(?:(?:{'|'.join(sorted(words.TABLE))})(?: [0-9][-–.0-9]*)? ?[-–—:.]|:) +", re.IGNORECASE)
_LONGEST = 70
_PLAIN_WORDS = words.TEXT | words.TITLE | words.ROLL | words.NUMBER | words.WEIGHT


def file_title(headings: list[Heading], file: str) -> str:
    top = [heading.text for heading in headings if heading.level == 1]
    named = [heading.text for heading in headings if heading.level == 0]
    stem = " ".join(re.split(r"[-_\s]+", Path(file).stem)).strip() or "Tables"
    return _tidy(next(iter(top if len(top) == 1 else named), "")) or literal(stem[0].upper() + stem[1:])


def name_tables(drafts: list[Draft], file: str) -> None:
    """The nearest thing that names a table is its title. No two get the same one."""
    sharing = Counter(draft.heading for draft in drafts)
    for number, draft in enumerate(drafts, 1):
        alone = len(drafts) == 1
        fallback = file if alone and file else f"Table {number}"
        if draft.record:
            draft.title = draft.record.title or fallback
            continue
        heading = "" if alone and file and ": " in _tidy(draft.heading) else _tidy(draft.heading)
        shared = sharing[draft.heading] > 1
        lines = [line for line in draft.above[-3:] if _could_be_title(line)]
        marked = [line for line in lines if _CAPTION.match(plain(line)) or re.fullmatch(r"\*\*[^*]+\*\*:?", line)]
        nearest = [draft.caption, *marked[::-1], "" if shared else heading, *lines[::-1]]
        column = _column_title(draft) if shared or words.dice_in(draft.roll_header) else ""
        title = next(filter(None, map(_tidy, [*nearest, "" if draft.key else column, heading])), "")
        draft.title = ": ".join(filter(None, [title, _tidy(draft.key)])) or fallback
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[draft.title] += 1
        if seen[draft.title] > 1 and not draft.record:
            draft.title += f" ({seen[draft.title]})"


def _could_be_title(line: str) -> bool:
    text = _tidy(line)
    asks = words.ROLL.intersection(words.words(text)[:1]) and words.dice_in(line)
    unfinished = len(text) <= _LONGEST and not text.endswith((".", ",", ";")) and ": " not in text[:20]
    return any(map(str.isalpha, text)) and not asks and (unfinished or bool(_CAPTION.match(plain(line))))


def _column_title(draft: Draft) -> str:
    headers = [header for header in draft.headers if header]
    return headers[0] if len(headers) == 1 and not words.only(headers[0], _PLAIN_WORDS) else ""


def _tidy(text: str) -> str:
    """Return a title without its marks, and without `Table 3:` or its die."""
    text = " ".join(plain(text).split()).lstrip("# ")
    text = text[caption.end() :] if (caption := _CAPTION.match(text)) else text
    text = re.sub(r"(?i)^[0-9]?d[0-9]+:? (?=\w)| ?[(\[](?:roll )?[0-9]?[dw][0-9%]+[)\]]", "", text)
    return literal(re.sub(r"\.\.\.$", "…", text).rstrip(": "))

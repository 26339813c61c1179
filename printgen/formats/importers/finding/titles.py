"""What a file and its tables are called."""

import re
from collections import Counter
from pathlib import Path

from printgen.formats import words
from printgen.formats.importers.cells import Heading
from printgen.formats.importers.finding.draft import Draft
from printgen.model.emphasis import literal, plain

_CAPTION = re.compile(rf"(?:(?:{'|'.join(sorted(words.TABLE))})(?: [0-9][-–.0-9]*)? ?[-–—:.]|:) +", re.IGNORECASE)
_LONGEST = 70
_PLAIN_WORDS = words.TEXT | words.TITLE | words.ROLL | words.NUMBER | words.WEIGHT


def file_title(names: list[Heading], file: str) -> str:
    """Return the first of the names that the file gives itself, or else a title made from its file name."""
    stem = " ".join(re.split(r"[-_\s]+", Path(file).stem)).strip() or "Tables"
    return tidy(names[0].text if names else "") or literal(stem[0].upper() + stem[1:])


def name_tables(drafts: list[Draft], file: str) -> None:
    """Give each table the nearest thing that names it as its title. No two get the same one."""
    sharing = Counter(draft.section if draft.heading else None for draft in drafts)
    alone = len(drafts) == 1 and bool(file)
    same_words = Counter(draft.heading for draft in drafts)
    namesakes: dict[str, list[Draft]] = {}
    for number, draft in enumerate(drafts, 1):
        fallback = file if alone else f"Table {number}"
        if draft.record:
            draft.title = draft.id_words = draft.record.title or fallback
            continue
        draft.named_by = _nearest_name(draft, alone, sharing[draft.section if draft.heading else None] > 1)
        draft.title = _with_key(draft.named_by, draft) or fallback
        # Scripts and printed decks name tables by id, so parent headings have no part in it.
        draft.id_words = _with_key(_nearest_name(draft, alone, same_words[draft.heading] > 1), draft) or fallback
        namesakes.setdefault(draft.title, []).append(draft)
    for group in namesakes.values():
        _add_parents(group)
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[draft.title] += 1
        if seen[draft.title] > 1 and not draft.record:
            draft.title += f" ({seen[draft.title]})"


def _with_key(name: str, draft: Draft) -> str:
    return ": ".join(filter(None, [tidy(name), tidy(draft.key)]))


def _nearest_name(draft: Draft, alone: bool, shared: bool) -> str:
    """`shared` says that other tables stand under the same heading."""
    heading = "" if alone and ": " in tidy(draft.heading) else draft.heading
    lines = [line for line in draft.above[-3:] if could_be_title(line)]
    marked = [line for line in lines if _CAPTION.match(plain(line)) or re.fullmatch(r"\*\*[^*]+\*\*:?", line)]
    column = _column_title(draft) if not draft.key and (shared or words.dice_in(draft.roll_header)) else ""
    nearest = [draft.caption, *marked[::-1], "" if shared else heading, *lines[::-1], column, heading]
    return next(filter(tidy, nearest), "")


def _parents(draft: Draft) -> list[str]:
    headings = [*(draft.section.parents if draft.section else ()), draft.heading]
    return [name for name in map(tidy, headings) if name and name != tidy(draft.named_by)]


def _add_parents(namesakes: list[Draft]) -> None:
    """Put as few parent headings before the titles as tell them apart."""
    if len(namesakes) < 2:
        return
    paths = [_parents(draft)[::-1] for draft in namesakes]
    depths = range(max(map(len, paths)) + 1)
    depth = max(depths, key=lambda depth: len({tuple(path[:depth]) for path in paths}))
    for draft, path in zip(namesakes, paths, strict=True):
        draft.title = ": ".join([*path[:depth][::-1], draft.title])


def possible_titles(draft: Draft) -> list[str]:
    """Return all that a user might call the table."""
    own = [draft.heading, draft.caption, draft.named_by]
    parents = _parents(draft)
    return [draft.title, draft.key, *own, *(f"{parent}: {tidy(name)}" for parent in parents for name in own if name)]


def number_of(title: str) -> str:
    """Return the `Table 3` of `Table 3: Weather`, which is no part of the table's title."""
    caption = _CAPTION.match(" ".join(plain(title).split()))
    return caption[0].rstrip(" -–—:.") if caption and any(map(str.isdigit, caption[0])) else ""


def could_be_title(line: str) -> bool:
    text = tidy(line)
    asks = words.ROLL.intersection(words.words(text)[:1]) and words.dice_in(line)
    unfinished = len(text) <= _LONGEST and not text.endswith((".", ",", ";")) and ": " not in text[:20]
    return any(map(str.isalpha, text)) and not asks and (unfinished or bool(_CAPTION.match(plain(line))))


def _column_title(draft: Draft) -> str:
    headers = [header for header in draft.headers if header]
    return headers[0] if len(headers) == 1 and not words.only(headers[0], _PLAIN_WORDS) else ""


def tidy(text: str) -> str:
    """Return a title without its marks, and without `Table 3:` or its die."""
    text = " ".join(plain(text).split()).lstrip("# ")
    text = text[caption.end() :] if (caption := _CAPTION.match(text)) else text
    text = re.sub(r"(?i)^[0-9]?d[0-9]+:? (?=\w)| ?[(\[](?:roll )?[0-9]?[dw][0-9%]+[)\]]", "", text)
    return literal(re.sub(r"\.\.\.$", "…", text).rstrip(": "))

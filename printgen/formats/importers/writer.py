"""Writes the tables that were found as a format-1 document, whose places point into the user's file."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, Severity, errors, excerpt, misuse, suggest
from printgen.base.slugs import fresh_slug
from printgen.formats.entries import Entry
from printgen.formats.importers.cells import note, warning
from printgen.formats.importers.finding import dice
from printgen.formats.importers.finding.draft import Draft, extent
from printgen.formats.importers.finding.results import alternatives, look_like_alternatives, results, tidy_columns
from printgen.formats.reading_options import ReadingOptions
from printgen.model.dice import distribution, parse_dice
from printgen.model.ranges import Range

_LONGEST_REMARK = 200


def write_document(
    title: str, drafts: list[Draft], file: str, choices: ReadingOptions, found: list[Diagnostic]
) -> Entry:
    writer = _Writer(choices, len(drafts) > 1)
    for draft in drafts:
        tidy_columns(draft)
        found += [*draft.found, *(item for line in draft.lines for item in line.found)]
    if faults := errors(found):
        raise PrintgenError(*dict.fromkeys(faults))
    for draft in drafts:
        writer.add(draft)
    for name in choices.dice.keys() - writer.ids - {""}:
        raise misuse(f"--dice names `{name}`, but there is no such table", suggest(name, sorted(writer.ids)))
    found += writer.found + writer.summary()
    place = Place(file)
    modified = any(dice.MODIFIER in table.get("dice", "") for table in writer.tables)
    parameters = [Entry(place, id=dice.MODIFIER)] if modified else []
    rest = {"parameters": parameters, "tables": writer.tables, "notes": writer.notes, "decks": writer.decks}
    return Entry(place, format="1", title=title, **{key: value for key, value in rest.items() if value})


class _Writer:
    def __init__(self, choices: ReadingOptions, several: bool) -> None:
        self.choices, self.several = choices, several
        self.tables: list[Entry] = []
        self.notes: list[Entry] = []
        self.decks: list[Entry] = []
        self.ids: set[str] = set()
        self.found: list[Diagnostic] = []
        self.readings: dict[tuple[str, str, str, Severity], list[Draft]] = defaultdict(list)

    def say(self, draft: Draft, code: str, reading: str, hint: str, doubtful: bool = False) -> None:
        self.readings[code, reading, hint, "warning" if doubtful else "note"].append(draft)

    def summary(self) -> list[Diagnostic]:
        """Report each reading once, however many tables it was taken for."""
        found = []
        for (code, reading, hint, severity), drafts in self.readings.items():
            names = ", ".join(excerpt(draft.title) for draft in drafts[:3])
            if len(drafts) > 3:
                names += f" and {len(drafts) - 3} more tables"
            found.append(Diagnostic(code, f"{names}: {reading}", drafts[0].place, hint, severity=severity))
        return found

    def add(self, draft: Draft) -> None:
        name = fresh_slug((draft.record and draft.record.keys.get("id")) or draft.title, self.ids)
        given = self.choices.dice.get(name) or self.choices.dice.get("")
        if len(draft.headers) > 1 and not draft.record:
            if self.choices.columns == "alternatives":
                self.add_bands(draft, name, given)
                return
            if self.choices.columns is None:
                alike = look_like_alternatives(draft)
                reading = "the columns are read as parts of one result"
                if alike:
                    reading += ", though they look like alternatives"
                self.say(draft, "columns", reading, "--columns alternatives makes each a band of one deck", alike)
        self.tables.append(self.table(draft, name, given))

    def add_bands(self, draft: Draft, name: str, given: str | None) -> None:
        limits.ROWS.check(
            sum(len(table["rows"]) for table in self.tables) + len(draft.lines) * len(draft.headers), draft.place
        )
        bands = []
        for each in alternatives(draft):
            bands.append(band := fresh_slug(each.title, self.ids))
            self.tables.append(self.table(each, band, self.choices.dice.get(band) or given))
            if self.several:
                self.tables[-1]["group"] = draft.title
        self.decks.append(Entry(draft.place, id=name, title=draft.title, bands=bands))
        first = "; `deck` prints the first such deck" if self.several else ""
        self.say(draft, "columns", f"the columns are read as alternatives, the bands of one deck{first}", "")

    def table(self, draft: Draft, name: str, given: str | None) -> Entry:
        table = Entry(draft.place, id=name, title=draft.title)
        if draft.kind != "ranges":
            draft = self.numbered(draft, given)
        if draft.kind == "ranges":
            table |= self.rolled(draft, given)
        table |= {key: value for key, value in (draft.record.keys if draft.record else {}).items() if key != "id"}
        header = draft.headers[0] if len(draft.headers) == 1 and re.search(r"\(.{8,}\)", draft.headers[0]) else ""
        remark = draft.record.text if draft.record else header
        if len(remark) > _LONGEST_REMARK:
            self.notes.append(Entry(draft.place, title=draft.title, text=remark, tables=[name], print=["booklet"]))
        elif remark and remark != draft.title:
            table["text"] = remark
        table["rows"] = self.rows(draft)
        return table

    def rows(self, draft: Draft) -> list[Entry]:
        rows, empty = [], []
        for line, (title, text) in zip(draft.lines, results(draft), strict=True):
            if not title and not text:
                empty.append(line.roll)
            weight = [{"weight": str(line.weight)} if draft.kind == "weights" else {}]
            for keys in [{"roll": str(span)} for span in line.spans] or weight:
                written = keys | {"title": title, "text": text}
                rows.append(Entry(line.roll.place, **{key: value for key, value in written.items() if value}))
        if empty:
            rolls = ", ".join(roll.text for roll in empty[:8]) + (", ..." if len(empty) > 8 else "")
            self.found.append(warning("empty-result", f"{draft.title} has an empty result for {rolls}", empty[0].place))
        return rows

    def numbered(self, draft: Draft, given: str | None) -> Draft:
        """Give rows without rolls the totals of their dice in turn, if there are any dice."""
        total, roll = sum(line.weight for line in draft.lines), dice.Roll(given) if given else dice.stated(draft)
        if roll is None or not dice.bounds(roll.dice):
            how = (
                "its numbers are read as weights, which add up to"
                if draft.kind == "weights"
                else "it has no numbers, so equal odds go to rows 1 to"
            )
            self.say(
                draft, "dice", f"{how} {total}", "--dice gives other dice", not draft.record and not draft.roll_header
            )
            return draft
        parsed = parse_dice(roll.dice)
        parsed.check_limits({}, draft.place)
        totals = list(distribution(parsed, {dice.MODIFIER: 0}))
        totals += range(totals[-1] + 1, totals[-1] + 1 + min(total, limits.FACES.most))
        limits.FACES.check(total, draft.place)
        ends = accumulate(line.weight for line in draft.lines)
        lines = [
            replace(line, spans=[Range(totals[end - line.weight], totals[end - 1])])
            for line, end in zip(draft.lines, ends, strict=True)
        ]
        self.found.append(
            note("numbered", f"{draft.title} has no rolls, so its rows are numbered in turn", draft.place)
        )
        return replace(draft, kind="ranges", lines=lines, roll_header=roll.dice)

    def rolled(self, draft: Draft, given: str | None) -> dict[str, str]:
        """Rows that the dice cannot reach call for a modifier, unless a program rolls those dice as they stand."""
        roll = dice.roll_of(draft, given)
        if roll.how:
            self.say(
                draft,
                "dice",
                f"rolled on {roll.dice}, {roll.how}",
                "" if given else "--dice gives other dice",
                roll.doubtful,
            )
        spans, reach = draft.spans, dice.bounds(roll.dice)
        if reach is None:
            return {"dice": roll.dice}
        beyond = extent(spans)[1] > reach[1] or any(span.end < reach[0] for span in spans)
        exact = draft.record is not None and not given and not roll.how
        if dice.MODIFIER not in roll.dice and (not beyond or exact or re.fullmatch(r"d([468])\1+.*", roll.dice)):
            if beyond and (better := dice.usual(draft)) and not (draft.record and draft.record.verbatim):
                self.say(draft, "dice", f"its rolls do not match {roll.dice}", f"--dice {better} fits them", True)
            return {"dice": roll.dice}
        return self.with_modifier(draft, roll, reach)

    def with_modifier(self, draft: Draft, roll: dice.Roll, reach: tuple[int, int]) -> dict[str, str]:
        """Return dice with a modifier, and a clamp that takes a total past the last row to that row."""
        spans = draft.spans
        lo, hi = extent(spans)
        if dice.MODIFIER not in roll.dice:
            reading = f"its rolls run from {lo} to {hi}, past {roll.dice}, so a modifier is added. It is 0 unless set"
            self.say(draft, "modifier", reading, "give --set modifier=N, or other dice with --dice", True)
            roll = replace(roll, dice=f"{roll.dice} + {dice.MODIFIER}")
        clamp = Range(
            None if any(span.lo is None for span in spans) else min(lo, reach[0]),
            None if any(span.hi is None for span in spans) else max(hi, reach[1]),
        )
        return {"dice": roll.dice} | ({"clamp": str(clamp)} if clamp != Range(None, None) else {})

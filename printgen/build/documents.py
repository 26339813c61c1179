"""Makes one deck, screen, booklet or calibration sheet."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printgen.base import files
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, fault, misuse
from printgen.base.print_options import FLIPS, ORIENTATIONS, PRINTER_MARGIN, Sheets, Style, between, one_of
from printgen.documents.labels import label
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet, Table
from printgen.pdf.artwork import Pages
from printgen.pdf.geometry import MM, Size, size_of
from printgen.pdf.impose import binding, marks
from printgen.pdf.impose.assembly import Assembly
from printgen.pdf.impose.calibration import calibration_sheet
from printgen.pdf.impose.decks import impose_deck
from printgen.pdf.impose.grid import plan_grid
from printgen.pdf.impose.layouts import card_grid
from printgen.pdf.render.booklet import render_booklet
from printgen.pdf.render.cards import render_cards
from printgen.pdf.render.press import Press
from printgen.pdf.render.screen import render_screen
from printgen.resolver.deck import Deck
from printgen.verify.decks import Verdict, verify_deck
from printgen.verify.pages import verify_document

Progress = Callable[[str], None]
# The kinds of file that hold a user's own work.
_SOURCE_SUFFIXES = {
    *(".yaml", ".yml", ".json", ".db", ".toml"),
    *(".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods"),
    *(".md", ".markdown", ".mdx", ".txt", ".html", ".htm", ".xhtml", ".docx", ".odt"),
}


@dataclass(frozen=True)
class Made:
    """A file that was written and verified. Only a deck has a `verdict`."""

    path: Path
    pages: int
    smallest_type: float
    warnings: tuple[Diagnostic, ...]
    verdict: Verdict | None = None


def silent(message: str) -> None:
    """The progress of those who want none."""


def write_deck(
    ruleset: RuleSet,
    deck: Deck,
    path: Path,
    *,
    card: str = "poker",
    sheets: Sheets,
    style: Style,
    progress: Progress = silent,
) -> Made:
    size = size_of("card", card)
    grid = card_grid(sheets, size)
    if strangers := set(sheets.only) - set(deck.numbers):
        hint = f"its cards run from {deck.numbers[0]} to {deck.numbers[-1]}"
        raise fault("no-such-card", f"this deck has no card {min(strangers)}", Place(ruleset.place.file), hint)
    advice = {"duplex": label(ruleset, f"flip_{sheets.flip}"), "fold": label(ruleset, "sheet_fold")}.get(
        sheets.layout, ""
    )
    strip = marks.caption_spot(grid)
    captions = [f"{label(ruleset, 'sheet_front')} {advice}", label(ruleset, "sheet_back")] if strip else []
    claim = {
        "bands": [(table.id, _chosen(ruleset, table, settings)) for table, settings in deck.tables],
        "size": deck.size,
        "numbered_by_roll": deck.rolls is not None,
    }
    with _replacing(ruleset, path) as temporary:
        progress(f"laying out {deck.size:,} cards")
        words = Size(strip[1].width - marks.SHEET_NUMBER_WIDTH, strip[1].height) if strip else size
        art = render_cards(partial(Press, ruleset, style, silent, "cards"), deck, size, captions, words, progress)
        assembly = impose_deck(art, sheets, grid, claim)
        flip = sheets.flip if sheets.layout == "duplex" else None
        assembly.save(temporary, _title(ruleset, deck.spec.title, style), ruleset.language, flip)
        progress("verifying")
        verdict = verify_deck(ruleset, temporary, path.name)
        if not verdict.ok:
            raise PrintgenError(
                *verdict.diagnostics, Diagnostic("unverified", "the deck failed its check, so it was not written")
            )
    return Made(path, len(assembly.pdf.pages), art.smallest_type, tuple(art.warnings), verdict)


def write_screen(
    ruleset: RuleSet,
    path: Path,
    *,
    tables: Sequence[str] = (),
    panels: int | None = None,
    paper: str = "letter",
    orientation: str = "landscape",
    insert: str | None = None,
    style: Style,
    progress: Progress = silent,
) -> Made:
    one_of("the orientation", orientation, ORIENTATIONS)
    between("the number of panels", 1 if panels is None else panels, 1, 10_000)
    chosen = ruleset.select(tables)
    panel = Size(*sorted(size_of("paper", insert or paper), reverse=orientation == "landscape"))
    grid = plan_grid(size_of("paper", paper), panel, PRINTER_MARGIN * MM, 0, "an insert") if insert else None
    with _replacing(ruleset, path) as temporary:
        press = Press(ruleset, style, progress, "screen")
        pages = render_screen(press, chosen, panel, panels)
        assembly = binding.as_inserts(pages.pieces, grid) if grid else binding.in_reading_order(pages)
        assembly.save(temporary, _title(ruleset, ruleset.subtitle, style), ruleset.language)
        _read_back(ruleset, chosen, "screen", temporary)
    return _made(path, assembly, pages, press)


def write_booklets(
    ruleset: RuleSet,
    folded: Mapping[Path, bool],
    *,
    tables: Sequence[str] = (),
    paper: str = "letter",
    flip: str = "short",
    thickness: float = 0.1,
    style: Style,
    progress: Progress = silent,
) -> list[Made]:
    """The booklet is laid out once, and written to each path either folded or in reading order."""
    one_of("the flip edge", flip, FLIPS)
    between("the paper's thickness", thickness, 0, 0.5)
    chosen, sheet = ruleset.select(tables), Size(*sorted(size_of("paper", paper), reverse=True))
    advice = f"{label(ruleset, f'flip_{flip}')} {label(ruleset, 'booklet_fold')}"
    made = []
    with ExitStack() as stack:
        temporaries = {path: stack.enter_context(_replacing(ruleset, path)) for path in folded}
        press = Press(ruleset, style, progress, "booklet")
        pages, advising = render_booklet(press, chosen, Size(sheet.width / 2, sheet.height), advice)
        for path, fold in folded.items():
            if fold:
                assembly = binding.saddle_stitched([*pages.pieces[:-1], advising], sheet, flip, thickness * MM)
            else:
                assembly = binding.in_reading_order(pages)
            title = _title(ruleset, ruleset.subtitle, style)
            assembly.save(temporaries[path], title, ruleset.language, flip if fold else None)
            _read_back(ruleset, chosen, "booklet", temporaries[path])
            made.append(_made(path, assembly, pages, press))
    return made


def write_calibration(path: Path, sheets: Sheets) -> None:
    with _replacing_pdf(path) as temporary:
        sheet = calibration_sheet(size_of("paper", sheets.paper), sheets.flip, sheets.offset)
        sheet.save(temporary, "Printer calibration", "en", sheets.flip)


def _chosen(ruleset: RuleSet, table: Table, settings: Mapping[str, int]) -> dict[str, int]:
    """Return the settings that a band's dice use, and any other that is not at its default."""
    defaults = ruleset.settings()
    return {name: value for name, value in settings.items() if name in table.dice.parameters or value != defaults[name]}


def _replacing(ruleset: RuleSet, path: Path) -> AbstractContextManager[Path]:
    if os.path.realpath(path) == os.path.realpath(ruleset.place.file):
        raise misuse(f"{path} is the rule set itself", "name another file for the PDF")
    return _replacing_pdf(path)


def _replacing_pdf(path: Path) -> AbstractContextManager[Path]:
    if path.suffix.lower() in _SOURCE_SUFFIXES and os.path.lexists(path):
        raise misuse(f"{path} exists, and a PDF would destroy it", "give -o a name that ends in .pdf")
    return files.replacing(path)


def _title(ruleset: RuleSet, part: str, style: Style) -> str:
    return plain(": ".join(filter(None, [ruleset.title, part]))) + f" ({style.stamp})" * bool(style.stamp)


def _read_back(ruleset: RuleSet, tables: Sequence[Table], document: str, path: Path) -> None:
    if faults := verify_document(ruleset, tables, document, path):
        raise PrintgenError(*faults)


def _made(path: Path, assembly: Assembly, pages: Pages, press: Press) -> Made:
    return Made(path, len(assembly.pdf.pages), pages.smallest_type, tuple(press.layout.complaints.warnings))

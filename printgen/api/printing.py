"""The functions that write and verify PDFs. One that raises leaves earlier output as it was."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.api.rulesets import Source, as_list, as_ruleset, check_positive, check_settings
from printgen.base.diagnostics import misuse
from printgen.base.print_options import PRINTER_MARGIN, Sheets, Style
from printgen.build.kinds.booklet import write_booklets
from printgen.build.kinds.box import write_box
from printgen.build.kinds.deck import write_deck
from printgen.build.kinds.handouts import write_handouts
from printgen.build.kinds.screen import write_screen
from printgen.build.publish import publish
from printgen.build.writing import Made
from printgen.documents.booklet import booklet_tree
from printgen.documents.box import box_tree
from printgen.documents.handouts import handouts_tree
from printgen.documents.labels import in_language
from printgen.documents.outside import outside_tree
from printgen.documents.screen import screen_tree
from printgen.model.ruleset import RuleSet
from printgen.pdf.render.context import Context, silent
from printgen.resolver.deck import Deck
from printgen.resolver.planning import choose_deck, plan_deck
from printgen.verify import decks
from printgen.verify.decks import Verdict

_STYLE, _SHEETS = Style(), Sheets()


def make_deck(
    ruleset: Source,
    path: str | Path,
    *,
    deck: str | None = None,
    tables: Sequence[str] = (),
    settings: Mapping[str, int] | None = None,
    size: int | None = None,
    settle: bool | None = None,
    card: str = "poker",
    sheets: Sheets = _SHEETS,
    style: Style = _STYLE,
) -> Made:
    """Write and verify the declared `deck`, or one with a band for each of `tables`, or else the first declared."""
    rules = _opened(ruleset, style)
    planned = _planned(rules, deck, tables, settings, size, settle)
    return write_deck(rules, planned, Path(path), Context(style), card=card, sheets=sheets)


def make_handouts(
    ruleset: Source,
    path: str | Path,
    *,
    sections: Sequence[str] = (),
    card: str = "poker",
    sheets: Sheets = _SHEETS,
    style: Style = _STYLE,
) -> Made:
    """Write a card to keep for each lasting wound, or for each entry of `sections`, and check their words."""
    tree = handouts_tree(_opened(ruleset, style), as_list(sections), sheets)
    return write_handouts(tree, Path(path), Context(style), card=card, sheets=sheets)


def make_box(
    ruleset: Source,
    path: str | Path,
    *,
    deck: str | None = None,
    tables: Sequence[str] = (),
    settings: Mapping[str, int] | None = None,
    size: int | None = None,
    settle: bool | None = None,
    card: str = "poker",
    stack: float | None = None,
    sleeved: bool = False,
    paper: str = "letter",
    margin: float = PRINTER_MARGIN,
    style: Style = _STYLE,
) -> Made:
    """Write a tuck box for the deck that `make_deck` makes with these options. `stack` is its thickness in mm."""
    rules = _opened(ruleset, style)
    boxed = box_tree(rules, _planned(rules, deck, tables, settings, size, settle), stack, sleeved)
    return write_box(rules, boxed, Path(path), Context(style), card=card, paper=paper, margin=margin)


def make_screen(
    ruleset: Source,
    path: str | Path,
    *,
    tables: Sequence[str] = (),
    panels: int | None = None,
    paper: str = "letter",
    orientation: str = "landscape",
    insert: str | None = None,
    outside: bool = False,
    style: Style = _STYLE,
) -> Made:
    """Write the panels of a GM screen, or its `outside`, which faces the players. Check that all text reached them."""
    rules, chosen = _opened(ruleset, style), as_list(tables)
    return write_screen(
        outside_tree(rules, chosen) if outside else screen_tree(rules, chosen),
        Path(path),
        Context(style),
        panels=check_positive("panels", panels),
        paper=paper,
        orientation=orientation,
        insert=insert,
    )


def make_booklet(
    ruleset: Source,
    path: str | Path,
    *,
    tables: Sequence[str] = (),
    paper: str = "letter",
    fold: bool = False,
    flip: str = "short",
    bleed: float | None = None,
    without: Sequence[str] = (),
    style: Style = _STYLE,
) -> Made:
    """Write a booklet in reading order, or imposed to `fold`, and check that every row reached it."""
    booklet = booklet_tree(_opened(ruleset, style), as_list(tables), flip, as_list(without))
    (made,) = write_booklets(booklet, {Path(path): fold}, Context(style), paper=paper, bleed=bleed)
    return made


def build_all(
    rulesets: Source | Sequence[Source],
    folder: str | Path,
    *,
    papers: Sequence[str] = ("letter",),
    jobs: int = 1,
    style: Style = _STYLE,
) -> list[Made]:
    """Fill `folder` as `printgen build` does, in `jobs` processes. Return the PDFs."""
    chosen = [rulesets] if isinstance(rulesets, Source) else rulesets
    if not chosen or not papers:
        raise misuse("there is nothing to build", "give at least one rule set and one paper")
    opened = [_opened(each, style) for each in dict.fromkeys(chosen)]
    return publish(opened, Path(folder), as_list(papers), style, check_positive("jobs", jobs), silent)


def verify_deck(ruleset: Source, path: str | Path) -> Verdict:
    """Count a deck's PDF against the tables. A wrong deck is returned as not `ok`; a file that is no deck raises."""
    return decks.verify_deck(as_ruleset(ruleset), Path(path))


def _planned(
    ruleset: RuleSet,
    deck: str | None,
    tables: Sequence[str],
    settings: Mapping[str, int] | None,
    size: int | None,
    settle: bool | None,
) -> Deck:
    spec = choose_deck(ruleset, deck, as_list(tables), settle)
    return plan_deck(ruleset, spec, check_settings(settings), check_positive("size", size))


def _opened(ruleset: Source, style: Style) -> RuleSet:
    return in_language(as_ruleset(ruleset), style.language)

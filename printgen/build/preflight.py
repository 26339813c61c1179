"""What would stop a build, as far as that can be told without laying out a page."""

from printgen.base.diagnostics import Diagnostic, PrintgenError, errors
from printgen.base.slugs import slug
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import declared_decks


def file_name(ruleset: RuleSet, *parts: str) -> str:
    """Return a PDF's name that is safe anywhere, whatever the ids hold."""
    return "-".join(slug(part) for part in (ruleset.name, *parts) if part) + ".pdf"


def all_diagnostics(ruleset: RuleSet) -> list[Diagnostic]:
    """Return what was found on loading and, if none of that is an error, what would still stop a build."""
    return [*ruleset.diagnostics, *([] if errors(ruleset.diagnostics) else build_faults(ruleset))]


def build_faults(ruleset: RuleSet) -> list[Diagnostic]:
    """Return what would stop a build of a rule set that has no errors of its own."""
    return [*declared_decks(ruleset)[1], *_name_clashes(ruleset), *_font_faults(ruleset)]


def _name_clashes(ruleset: RuleSet) -> list[Diagnostic]:
    first_ids: dict[str, str] = {}
    clashes = []
    for deck in ruleset.decks or ruleset.tables:
        if (first := first_ids.setdefault(slug(deck.id), deck.id)) != deck.id:
            message = f"the decks of `{first}` and `{deck.id}` would get the same file name"
            clashes.append(Diagnostic("same-name", message, deck.place, "change one of the ids"))
    return clashes


def _font_faults(ruleset: RuleSet) -> list[Diagnostic]:
    look = ruleset.look
    if not (look.font or look.title_font or look.extra_fonts):
        return []
    from printgen.pdf.themes.fonts import Fonts  # only now, so that `check` starts fast

    try:
        Fonts(look, ())
    except PrintgenError as error:
        return list(error.diagnostics)
    return []

"""Print tabletop roll tables as screens, booklets and verified decks.

The names in `__all__` are the public API. Every submodule is private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printgen.api.documents import build_all, make_booklet, make_deck, make_screen, verify_deck
    from printgen.api.tables import check_ruleset, get_odds, load_ruleset
    from printgen.build.documents import Made
    from printgen.diagnostics import Diagnostic, PrintgenError, UsageError
    from printgen.model import RuleSet
    from printgen.report import TableOdds
    from printgen.settings import Sheets, Style
    from printgen.verify.decks import Verdict

__all__ = [
    "Diagnostic",
    "Made",
    "PrintgenError",
    "RuleSet",
    "Sheets",
    "Style",
    "TableOdds",
    "UsageError",
    "Verdict",
    "build_all",
    "check_ruleset",
    "get_odds",
    "load_ruleset",
    "make_booklet",
    "make_deck",
    "make_screen",
    "verify_deck",
]


def __getattr__(name: str) -> object:
    """Every command imports this package, so the API loads on first use, and its PDF libraries last."""
    for module in ("diagnostics", "api.tables", "api.documents") if name in __all__ else ():
        if found := getattr(import_module(f"printgen.{module}"), name, None):
            return found
    raise AttributeError(f"module 'printgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)

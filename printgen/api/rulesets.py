"""The functions that print no page."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.base.diagnostics import Diagnostic, PrintgenError, UsageError, misuse
from printgen.build.preflight import all_diagnostics
from printgen.documents.odds_report import TableOdds, ruleset_odds
from printgen.formats import source
from printgen.model.ruleset import RuleSet

Source = RuleSet | str | Path


def load_ruleset(name: str | Path, *, encoding: str | None = None) -> RuleSet:
    """Load a bundled rule set, a YAML file, or any file that `printgen import` reads. Any error in it is raised."""
    return source.without_errors(source.open_ruleset(name, encoding))


def check_ruleset(name: str | Path, *, encoding: str | None = None) -> list[Diagnostic]:
    """Every error, warning and note about a file. Its faults are returned, not raised."""
    try:
        return all_diagnostics(source.open_ruleset(name, encoding))
    except UsageError:
        raise
    except PrintgenError as error:
        return list(error.diagnostics)


def get_odds(
    ruleset: Source, *, tables: Sequence[str] = (), settings: Mapping[str, int] | None = None, size: int | None = None
) -> list[TableOdds]:
    """Each row's exact chance, and its cards in a deck of `size` or in the smallest exact one."""
    return ruleset_odds(loaded(ruleset), several(tables), whole_numbers(settings), positive("size", size))


def loaded(ruleset: Source) -> RuleSet:
    return source.without_errors(ruleset) if isinstance(ruleset, RuleSet) else load_ruleset(ruleset)


def several(names: Sequence[str]) -> Sequence[str]:
    """A string is a sequence of strings too, but nobody means its letters."""
    return [names] if isinstance(names, str) else names


def positive(name: str, value: int | None) -> int | None:
    if value is not None and not (isinstance(value, int) and value > 0):
        raise misuse(f"{name} cannot be {value!r}", "give a whole number from 1")
    return value


def whole_numbers(settings: Mapping[str, int] | None) -> dict[str, int]:
    for name, value in (settings or {}).items():
        if not isinstance(value, int):
            raise misuse(f"{name} cannot be {value!r}", "give a whole number")
    return dict(settings or {})

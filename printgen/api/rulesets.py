"""The public functions that print no page, and the checks of arguments that the whole API shares."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.base.diagnostics import Diagnostic, PrintgenError, UsageError, misuse
from printgen.build.preflight import all_diagnostics
from printgen.documents.odds_report import TableOdds, ruleset_odds
from printgen.formats import source
from printgen.model.ruleset import RuleSet

Source = RuleSet | str | Path


def load_ruleset(
    name: str | Path,
    *,
    encoding: str | None = None,
    rolled: Sequence[str] = (),
    reference: Sequence[str] = (),
    roll_column: str | None = None,
) -> RuleSet:
    """Load a bundled rule set, a YAML file, or any file that `printgen import` reads. Any error in it is raised."""
    return source.without_errors(_open(name, encoding, rolled, reference, roll_column))


def check_ruleset(
    name: str | Path,
    *,
    encoding: str | None = None,
    rolled: Sequence[str] = (),
    reference: Sequence[str] = (),
    roll_column: str | None = None,
) -> list[Diagnostic]:
    """Return every error, warning and note about a file. Its faults are returned, not raised."""
    try:
        return all_diagnostics(_open(name, encoding, rolled, reference, roll_column))
    except UsageError:
        raise
    except PrintgenError as error:
        return list(error.diagnostics)


def _open(
    name: str | Path, encoding: str | None, rolled: Sequence[str], reference: Sequence[str], roll_column: str | None
) -> RuleSet:
    return source.open_ruleset(
        name, encoding, rolled=tuple(as_list(rolled)), reference=tuple(as_list(reference)), roll_column=roll_column
    )


def get_odds(
    ruleset: Source,
    *,
    tables: Sequence[str] = (),
    settings: Mapping[str, int] | None = None,
    size: int | None = None,
    settle: bool = False,
) -> list[TableOdds]:
    """Return each row's exact chance, and its cards in a deck of `size` or in the smallest exact one."""
    return ruleset_odds(
        as_ruleset(ruleset), as_list(tables), check_settings(settings), check_positive("size", size), settle
    )


def as_ruleset(ruleset: Source) -> RuleSet:
    """Return the rule set, loading it if it is a name or a path. Raise any error in it."""
    return source.without_errors(ruleset) if isinstance(ruleset, RuleSet) else load_ruleset(ruleset)


def as_list(names: Sequence[str]) -> Sequence[str]:
    """Wrap a lone string in a list, so that it is not taken for a sequence of letters."""
    return [names] if isinstance(names, str) else names


def check_positive(name: str, value: int | None) -> int | None:
    """Return `value` if it is None or a whole number from 1. Otherwise raise a usage error."""
    if value is not None and not (isinstance(value, int) and value > 0):
        raise misuse(f"{name} cannot be {value!r}", "give a whole number from 1")
    return value


def check_settings(settings: Mapping[str, int] | None) -> dict[str, int]:
    """Return the settings as a dictionary. Raise a usage error if one is not a whole number."""
    for name, value in (settings or {}).items():
        if not isinstance(value, int):
            raise misuse(f"{name} cannot be {value!r}", "give a whole number")
    return dict(settings or {})

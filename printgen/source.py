"""Opens whatever a user names as a rule set."""

from dataclasses import replace
from pathlib import Path

from printgen import files
from printgen.check import COVERAGE
from printgen.diagnostics import Diagnostic, Place, PrintgenError, errors, fault, suggest
from printgen.load import load_document
from printgen.load.yaml_reader import read_yaml
from printgen.model import RuleSet


def bundled() -> dict[str, Path]:
    folder = (Path(__file__).parent / "tables").resolve()
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def locate(name: str | Path) -> Path:
    path = Path(name)
    if isinstance(name, str) and name in bundled() and not path.is_file():
        return bundled()[name]
    if not path.suffix and not path.exists():
        raise fault(
            "unreadable", "there is no such file or bundled rule set", Place(str(name)), suggest(str(name), bundled())
        )
    return path


def open_ruleset(name: str | Path, encoding: str | None = None) -> RuleSet:
    """The rule set with its diagnostics, errors among them."""
    path = locate(name)
    found: list[Diagnostic] = []
    return load_document(read_yaml(files.read_text(path, encoding), str(path), found), path, found)


def sound(ruleset: RuleSet) -> RuleSet:
    """The rule set, if it can be rolled on and printed."""
    if faults := errors(ruleset.diagnostics):
        raise PrintgenError(*faults)
    return ruleset


def as_written(ruleset: RuleSet) -> RuleSet:
    """The rule set for `import` and `export`, to which gaps and overlaps are only warnings."""
    eased = (replace(item, severity="warning") if item.code in COVERAGE else item for item in ruleset.diagnostics)
    return sound(replace(ruleset, diagnostics=tuple(eased)))

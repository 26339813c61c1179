"""Opens whatever a user names as a rule set."""

import filecmp
import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base import files, limits
from printgen.base.bundled import RULE_SETS
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, errors, fault, misuse, suggest
from printgen.formats.entries import Entry
from printgen.formats.load import load_document
from printgen.formats.load.yaml_reader import read_yaml
from printgen.formats.reading_options import ReadingOptions
from printgen.model.content import walk
from printgen.model.ruleset import RuleSet
from printgen.resolver.check import COVERAGE

SCHEMA_FILE = "ruleset.schema.json"
_YAML = (".yaml", ".yml")
_FORMAT_KEY = re.compile(rb'(?m)^(?:\W{0,8}"format"|[\x80-\xff]{0,3}format): *"?1\b')
_FILE_KEYS = ("path", "icon", "back", "cover", "font", "title_font", "extra_fonts")
_HINTS = {  # for a file in which no key can be set
    "gap": "mend the roll, or give --gaps reroll to roll again on a gap, or other dice with --dice",
    "unreachable": "mend the roll, or give other dice with --dice",
}


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(RULE_SETS.glob("*.yaml"))}


def locate(name: str | Path) -> Path:
    path = Path(name)
    if isinstance(name, str) and name in bundled() and not path.is_file():
        return bundled()[name]
    if not path.suffix and not path.exists():
        raise fault(
            "unreadable", "there is no such file or bundled rule set", Place(str(name)), suggest(str(name), bundled())
        )
    return path


def open_ruleset(name: str | Path, encoding: str | None = None, **choices: Any) -> RuleSet:
    """Return the rule set with its diagnostics, errors too. The keywords are the fields of `ReadingOptions`."""
    return open_document(name, ReadingOptions(encoding, **choices))[1]


def open_document(name: str | Path, choices: ReadingOptions) -> tuple[Entry, RuleSet]:
    """Return the rule set as format 1 would write it, and as it is loaded."""
    path = locate(name)
    found: list[Diagnostic] = []
    native, document = _read(path, choices, found)
    if native and replace(choices, encoding=None, gaps=None) != ReadingOptions():
        raise misuse(f"{name} is a rule set already, so there is no reading to choose", "edit the file instead")
    if choices.gaps and isinstance(document, Entry) and isinstance(tables := document.get("tables"), list):
        for table in (table for table in tables if isinstance(table, Entry)):
            table.update(gaps=choices.gaps, rows=table.pop("rows", []))
    ruleset = load_document(document, path, found)
    if not native:
        reworded = (replace(item, hint=_HINTS.get(item.code, item.hint)) for item in ruleset.diagnostics)
        ruleset = replace(ruleset, diagnostics=tuple(reworded))
    return document, ruleset


def _read(path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> tuple[bool, Any]:
    """Return whether the file is a rule set of our own, and its document."""
    data = _yaml(path, choices, found) if _is_yaml(path) else None
    if data is not None and (not isinstance(data, Entry | list) or "format" in data or "title" in data):
        return True, data
    from printgen.formats import importers

    if path.is_dir():
        parts = [part for part in sorted(path.glob("*")) if part.suffix.lower() in (".json", *_YAML) and part.is_file()]
        limits.FILE_BYTES.check(sum(part.stat().st_size for part in parts), Place(str(path)))
        data = [_yaml(part, choices, []) if _is_yaml(part) else importers.json_data(part, choices) for part in parts]
    if data is None:
        return False, importers.import_file(path, choices, found)
    if imported := importers.import_data(data, path, choices, found):
        return False, imported
    if path.is_dir():
        raise fault("unreadable", "this is a folder, and holds no Foundry tables", Place(str(path)), "name a file")
    return True, data


def _is_yaml(path: Path) -> bool:
    """Tell YAML by the file's name, or by a key that only a rule set has."""
    if path.suffix.lower() in _YAML or not path.is_file():
        return not path.is_dir()
    data = files.read_bytes(path).replace(b"\0", b"")
    if not (key := _FORMAT_KEY.search(data)):
        return False
    in_front_matter = data.count(b"\n---", key.end()) > 0 and b"---" in data[: key.start()]
    return not in_front_matter and b"```" not in data[: key.start()]


def _yaml(path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Any:
    return read_yaml(files.read_text(path, choices.encoding), str(path), found)


def save_ruleset(path: Path, text: str, force: bool = False) -> None:
    """Write a rule set's YAML, and beside it the JSON Schema, to which its first line points editors."""
    from printgen.formats.load.json_schema import json_schema

    check_free(path, force)
    files.write_bytes(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode())
    schema = path.with_name(SCHEMA_FILE)
    if not schema.exists():
        files.write_bytes(schema, json_schema().encode())


def check_free(path: Path, force: bool) -> None:
    if (path.exists() or path.is_symlink()) and not force:
        raise fault("exists", "this file exists already", Place(str(path)), "give --force to replace it")


def copy_files(ruleset: RuleSet, folder: Path, force: bool = False) -> list[Path]:
    """Copy the pictures and fonts that a rule set names to the same paths in another folder, and return the copies."""
    home, copies = Path(ruleset.place.file).parent.resolve(), {}
    for path in _named_files(ruleset):
        copy = folder / path.relative_to(home)
        if copy.is_file() and filecmp.cmp(copy, path, shallow=False):
            continue
        check_free(copy, force)
        copies[copy] = path
    for copy, path in copies.items():
        with files.replacing(copy) as temporary:
            shutil.copyfile(path, temporary)
    return list(copies)


def _named_files(ruleset: RuleSet) -> list[Path]:
    holders = [ruleset.look, *ruleset.decks, *ruleset.tables, *walk(ruleset.sections)]
    values = (getattr(holder, key, None) for holder in holders for key in _FILE_KEYS)
    named = (each for value in values for each in (value if isinstance(value, tuple) else [value]))
    return list(dict.fromkeys(each for each in named if isinstance(each, Path)))


def without_errors(ruleset: RuleSet) -> RuleSet:
    """Return the rule set, if it can be rolled on and printed."""
    if faults := errors(ruleset.diagnostics):
        raise PrintgenError(*faults)
    return ruleset


def as_written(ruleset: RuleSet) -> RuleSet:
    """Return the rule set for `import` and `export`, to which gaps and overlaps are only warnings."""
    eased = (replace(item, severity="warning") if item.code in COVERAGE else item for item in ruleset.diagnostics)
    return without_errors(replace(ruleset, diagnostics=tuple(eased)))

"""Writes a rule set's file, with its schema and the files that it names."""

import filecmp
import shutil
from pathlib import Path

from printgen.base import files
from printgen.base.diagnostics import Place, fault
from printgen.formats.load.json_schema import json_schema
from printgen.model.named import named_files
from printgen.model.ruleset import RuleSet

SCHEMA_FILE = "ruleset.schema.json"


def save_ruleset(path: Path, text: str, force: bool = False) -> None:
    """Write a rule set's YAML, and beside it the JSON Schema, to which its first line points editors."""
    check_free(path, force)
    files.write_bytes(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode())
    schema = path.with_name(SCHEMA_FILE)
    if not schema.exists():
        files.write_bytes(schema, json_schema().encode())


def check_free(path: Path, force: bool) -> None:
    if (path.exists() or path.is_symlink()) and not force:
        raise fault("exists", "this file exists already", Place(str(path)), "give --force to replace it")


def copy_files(ruleset: RuleSet, folder: Path, force: bool = False) -> list[Path]:
    """Copy the files that a rule set names to the same paths in another folder, and return the copies."""
    home, copies = Path(ruleset.place.file).parent.resolve(), {}
    for path in named_files(ruleset):
        copy = folder / path.relative_to(home)
        if copy.is_file() and filecmp.cmp(copy, path, shallow=False):
            continue
        check_free(copy, force)
        copies[copy] = path
    for copy, path in copies.items():
        with files.replacing(copy) as temporary:
            shutil.copyfile(path, temporary)
    return list(copies)

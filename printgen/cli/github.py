"""Diagnostics as the workflow commands that GitHub Actions turns into annotations."""

import os
import re
from pathlib import Path

from printgen.base.diagnostics import Diagnostic

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_COMMAND = re.compile(r"^([^\S\n]*:)(?=:)|(##)(?=\[)", re.MULTILINE)


def active() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def annotation(found: Diagnostic) -> str:
    place = found.place
    properties = {"file": place and _in_workspace(place.file), "line": place and place.line, "title": found.code}
    listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items() if value)
    cell = f"{place.cell}: " if place and place.cell else ""
    lines = filter(None, [cell + found.message, found.detail, found.hint and f"hint: {found.hint}"])
    return f"::{_LEVELS[found.severity]} {listed}::" + _escaped("\n".join(lines))


def inert(text: str) -> str:
    """The text with a space in anything that the runner would take for a command."""
    return _COMMAND.sub(r"\g<0> ", text)


def _escaped(text: str, more: str = "") -> str:
    return re.sub(f"[%\r\n{more}]", lambda match: f"%{ord(match[0]):02X}", text)


def _in_workspace(file: str) -> str:
    """GitHub finds a file only by its path from the top of the repository."""
    path, top = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    return path.relative_to(top).as_posix() if path.is_relative_to(top) else file

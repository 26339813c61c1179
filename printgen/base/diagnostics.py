"""Faults as data, and the one family of errors that carries them."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Place:
    """Where something stands in a user's file. `cell` is a spreadsheet address or the like."""

    file: str
    line: int | None = None
    cell: str | None = None

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where} ({self.cell})" if self.cell else where

    @property
    def brief(self) -> str:
        return self.cell or (f"line {self.line}" if self.line else self.file)


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    detail: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        head = f"{self.place}: " if self.place else ""
        lines = [f"{head}{self.severity}: {self.message}", self.detail, self.hint and f"hint: {self.hint}"]
        return "\n  ".join(line for line in lines if line)


class PrintgenError(Exception):
    """A fault in the input, the theme, the output or a deck. `diagnostics` holds each one."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class UsageError(PrintgenError):
    """An option that makes no sense, whatever the rule set holds."""


def fault(code: str, message: str, place: Place | None = None, hint: str = "") -> PrintgenError:
    return PrintgenError(Diagnostic(code, message, place, hint))


def misuse(message: str, hint: str = "") -> UsageError:
    return UsageError(Diagnostic("usage", message, hint=hint))


def errors(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [found for found in diagnostics if found.severity == "error"]


def suggest(name: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among the known ones."""
    names = list(islice(known, 2000))
    if close := get_close_matches(name.lower()[:80], names, n=1):
        return f"did you mean `{close[0]}`?"
    if not names:
        return "none is declared"
    return f"choose from {', '.join(names[:24])}{', ...' * (len(names) > 24)}"


def excerpt(text: str, length: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 3] + "..."

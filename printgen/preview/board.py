"""What the page shows. A picture stays until a better one comes, so a mistake never empties the page."""

import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printgen.base import files
from printgen.base.diagnostics import Diagnostic, PrintgenError, excerpt
from printgen.preview.proofs import Part, Picture, Proof

_LISTED = 50


@dataclass
class _Section:
    kind: str
    title: str
    pictures: dict[int, Picture]
    diagnostics: Sequence[Diagnostic] = ()
    waiting: bool = True


class Board:
    """One thread changes it; the server's threads read it."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._sections: dict[str, _Section] = {}
        self._diagnostics: Sequence[Diagnostic] = ()
        self._edited: dict[str, object] | None = None
        self.edition = 0
        self._changes = threading.Condition()
        self._publish()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Errors first. A row's fault may come from every document, and is listed once."""
        found = [*self._diagnostics, *(item for section in self._sections.values() for item in section.diagnostics)]
        return sorted(dict.fromkeys(found), key=lambda item: item.severity != "error")

    def begin(self, title: str, parts: Sequence[Part], diagnostics: Sequence[Diagnostic]) -> None:
        """A new edition has loaded, and these documents are on their way."""
        earlier = {key: section.pictures for key, section in self._sections.items()}
        self._sections = {part.key: _Section(part.kind, part.title, earlier.get(part.key, {})) for part in parts}
        self._title, self._diagnostics, self._edited = title, diagnostics, None
        self.edition += 1
        self._publish()

    def fail(self, diagnostics: Sequence[Diagnostic]) -> None:
        """A new edition, of which nothing is on its way."""
        for section in self._sections.values():
            section.diagnostics, section.waiting = (), False
        self._diagnostics, self._edited = diagnostics, None
        self.edition += 1
        self._publish()

    def pin(self, proof: Proof, edited: bool) -> None:
        """Show a whole document, or a few cards ahead of their deck. The page scrolls to those `edited`."""
        section, pictures = self._sections.get(proof.key), {picture.position: picture for picture in proof.pictures}
        if section and section.waiting:
            section.pictures = pictures if proof.whole and pictures else section.pictures | pictures
            section.diagnostics, section.waiting = proof.diagnostics, not proof.whole
            if edited and pictures and not self._edited:
                self._edited = {"key": proof.key, "position": min(pictures)}
            self._publish()

    def state(self, unless: str = "", timeout: float = 0) -> dict[str, Any]:
        """Waits a while for the version to differ from `unless`."""
        with self._changes:
            self._changes.wait_for(lambda: self._state["version"] != unless, timeout)
            return self._state

    def png(self, name: str) -> bytes | None:
        return self._pngs.get(name)

    def _publish(self) -> None:
        found, sections = self.diagnostics, self._sections
        state = {
            "version": secrets.token_hex(8),  # not a count, which a page left open would see again after a restart
            "title": self._title,
            "edition": self.edition,
            "busy": not self.edition or any(section.waiting for section in sections.values()),
            "edited": self._edited,
            "diagnostics": _diagnostic_views(found[:_LISTED]),
            "unlisted": len(found[_LISTED:]),
            "sections": [_section_view(key, section) for key, section in sections.items()],
        }
        with self._changes:
            self._pngs = {each.name: each.png for section in sections.values() for each in section.pictures.values()}
            self._state = state
            self._changes.notify_all()


def _section_view(key: str, section: _Section) -> dict[str, object]:
    pictures = [
        {"position": position, "caption": picture.caption, "src": f"pictures/{picture.name}", "size": picture.size}
        for position, picture in sorted(section.pictures.items())
    ]
    return {"key": key, "kind": section.kind, "title": section.title, "waiting": section.waiting, "pictures": pictures}


def _diagnostic_views(found: Sequence[Diagnostic]) -> list[dict[str, object]]:
    """Each with the text of its line, where it has one."""
    lines: dict[tuple[str, int | None], str] = {}
    for file in {item.place.file for item in found if item.place and item.place.line}:
        with suppress(PrintgenError):  # such as a spreadsheet
            lines |= {(file, n): line for n, line in enumerate(files.read_text(Path(file)).split("\n"), 1)}
    return [
        {
            "severity": item.severity,
            "place": str(item.place or ""),
            "message": item.message,
            "detail": item.detail,
            "hint": item.hint,
            "line": excerpt(lines.get((item.place.file, item.place.line), ""), 200) if item.place else "",
        }
        for item in found
    ]

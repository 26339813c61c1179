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
    """The state of the page. One thread changes it, and the server's threads read it.

    Each load of the rule set starts a new edition, so that late proofs of an earlier one can be told apart.
    """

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
        """Return the diagnostics, errors first. A row's fault may come from every document, and is listed once."""
        found = [*self._diagnostics, *(item for section in self._sections.values() for item in section.diagnostics)]
        return sorted(dict.fromkeys(found), key=lambda item: item.severity != "error")

    def start_edition(self, title: str, parts: Sequence[Part], diagnostics: Sequence[Diagnostic]) -> None:
        """Start an edition that waits for the documents in `parts`, and shows their earlier pictures meanwhile."""
        earlier = {key: section.pictures for key, section in self._sections.items()}
        self._sections = {
            part.key: _Section(part.document.kind.name, part.document.title, earlier.get(part.key, {}))
            for part in parts
        }
        self._title, self._diagnostics, self._edited = title, diagnostics, None
        self.edition += 1
        self._publish()

    def show_failure(self, diagnostics: Sequence[Diagnostic]) -> None:
        """Start an edition that shows these diagnostics over the earlier pictures, and waits for nothing."""
        for section in self._sections.values():
            section.diagnostics, section.waiting = (), False
        self._diagnostics, self._edited = diagnostics, None
        self.edition += 1
        self._publish()

    def show_proof(self, proof: Proof, edited: bool) -> None:
        """Show a whole document, or a few cards ahead of their deck. If they were `edited`, scroll to them."""
        section = self._sections.get(proof.key)
        if not section or not section.waiting:
            return
        pictures = {picture.position: picture for picture in proof.pictures}
        if proof.whole and pictures:
            section.pictures = pictures
        else:
            section.pictures = section.pictures | pictures
        section.diagnostics, section.waiting = proof.diagnostics, not proof.whole
        if edited and pictures and not self._edited:
            self._edited = {"key": proof.key, "position": min(pictures)}
        self._publish()

    def state(self, unless: str = "", timeout: float = 0) -> dict[str, Any]:
        """Return the page's state, after waiting up to `timeout` seconds for its version to differ from `unless`."""
        with self._changes:
            self._changes.wait_for(lambda: self._state["version"] != unless, timeout)
            return self._state

    def png(self, name: str) -> bytes | None:
        return self._pngs.get(name)

    def _publish(self) -> None:
        """Build the state that the server's threads read, and wake those that wait for it."""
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
    """Return the diagnostics as the page shows them, each with the text of its line if it has one."""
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

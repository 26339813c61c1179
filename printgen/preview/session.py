"""The preview's loop: on each save, the edited cards first, and then every document."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

from printgen import files, source
from printgen.deck import decks_of
from printgen.diagnostics import Diagnostic, PrintgenError, UsageError
from printgen.emphasis import plain
from printgen.geometry import size_of
from printgen.model import RuleSet
from printgen.preview.board import Board
from printgen.preview.faces import Face, faces_of
from printgen.preview.proofs import Outdated, Part, Proof, Proofer, parts_of
from printgen.preview.server import serving
from printgen.preview.subject import Subject
from printgen.preview.watcher import Watcher
from printgen.preview.worker import Worker

Report = Callable[[Sequence[Diagnostic]], None]
_SETTLE = 0.03  # seconds without a change before a save counts as finished
_AHEAD = 8  # edited faces that are drawn ahead of their deck
_WARM = 4  # decks that are laid out before any edit


@contextmanager
def previewing(subject: Subject, port: int | None, report: Report) -> Iterator["Session"]:
    """A wrong option or a missing file is raised. A mistake inside a file is only shown, to be mended."""
    size_of("paper", subject.paper)
    size_of("card", subject.card)
    if not (path := source.locate(subject.name)).is_dir():
        files.read_bytes(path)
    board = Board(subject.name)
    with ExitStack() as stack:
        url = stack.enter_context(serving(board, port))
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="printgen-")))
        yield stack.enter_context(closing(Session(subject, board, url, folder, report)))


class Session:
    """Other threads only put tasks on the queue; PDFium, for one, must stay in a single thread."""

    def __init__(self, subject: Subject, board: Board, url: str, folder: Path, report: Report) -> None:
        self.url = url
        self._subject, self._board, self._folder, self._report = subject, board, folder, report
        self._tasks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._saved = threading.Event()
        self._faces: dict[str, set[Face]] = {}  # as they were last drawn
        self._reported: set[Diagnostic] = set()
        self._watcher = Watcher(self._notice)
        self._worker = self._hire()

    def run(self) -> None:
        """Until interrupted."""
        self._notice()
        while True:
            self._tasks.get()()
            self._report([item for item in self._board.diagnostics if item not in self._reported])
            self._reported.update(self._board.diagnostics)

    def close(self) -> None:
        self._worker.close()
        self._watcher.close()

    def _hire(self) -> Worker:
        return Worker(
            self._subject,
            self._folder / "whole.pdf",
            lambda edition, proof: self._tasks.put(partial(self._receive, edition, proof)),
            lambda reason: self._tasks.put(partial(self._board.fail, [reason])),
        )

    def _receive(self, edition: int, proof: Proof) -> None:
        if edition == self._board.edition:
            self._board.pin(proof, whole=True)

    def _notice(self) -> None:
        self._saved.set()
        self._tasks.put(self._refresh)

    def _progress(self, message: str) -> None:
        if self._saved.is_set():
            raise Outdated

    def _refresh(self) -> None:
        if not self._saved.is_set():
            return  # one save is many events
        self._worker.order(None)
        while self._saved.is_set():
            self._saved.clear()
            time.sleep(_SETTLE)
        self._reported.clear()
        try:
            ruleset = self._load()
            parts = parts_of(ruleset, decks_of(ruleset))
        except PrintgenError as error:
            if isinstance(error, UsageError) and not self._board.edition:
                raise
            self._board.fail(error.diagnostics)
            return
        self._board.begin(plain(ruleset.title), parts, ruleset.diagnostics)
        if not self._worker.alive:
            self._worker.close()
            self._worker = self._hire()
        with suppress(Outdated):
            self._draw(ruleset, parts)

    def _load(self) -> RuleSet:
        self._watcher.follow(self._subject.inputs())  # before reading, or a save could fall between the two
        ruleset = self._subject.load()
        self._watcher.follow(self._subject.inputs(ruleset))
        return source.sound(ruleset)

    def _draw(self, ruleset: RuleSet, parts: Sequence[Part]) -> None:
        proofer = Proofer(self._subject, ruleset, self._folder / "cards.pdf", self._progress)
        decks = {part: faces_of(ruleset, part.deck) for part in parts if part.deck}
        edited = {
            part: changed
            for part, faces in decks.items()
            if part.key in self._faces and (changed := [face for face in faces if face not in self._faces[part.key]])
        }
        for part, faces in list(edited.items())[:_WARM]:
            self._board.pin(proofer.faces(part, faces[:_AHEAD]), whole=False, edited=True)
        self._faces = {part.key: set(faces) for part, faces in decks.items()}
        self._worker.order(self._board.edition)
        # At the start, or after a change of theme, lay the decks out here too, so that the next edit is quick.
        for part, faces in [] if edited else list(decks.items())[:_WARM]:
            self._board.pin(proofer.faces(part, faces[:_AHEAD]), whole=False)

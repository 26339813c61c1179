"""The process that makes whole documents, so that the main one is always free for the cards just edited.

It outlives each edit, and so keeps its imports and the pages that it has laid out.
"""

import multiprocessing
import signal
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from printgen import source
from printgen.deck import decks_of
from printgen.diagnostics import Diagnostic, PrintgenError
from printgen.preview.proofs import Outdated, Proof, Proofer, parts_of
from printgen.preview.subject import Subject
from printgen.render.engine import weasyprint


class Worker:
    """`deliver` gets each proof with its edition, and `died` the reason. Both are called from another thread."""

    def __init__(
        self, subject: Subject, path: Path, deliver: Callable[[int, Proof], None], died: Callable[[Diagnostic], None]
    ) -> None:
        context = multiprocessing.get_context("spawn")  # a process with threads cannot safely fork
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(subject, path, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._listener = threading.Thread(target=self._listen, args=(deliver, died), daemon=True)
        self._listener.start()

    @property
    def alive(self) -> bool:
        return self._listener.is_alive()

    def order(self, edition: int | None) -> None:
        """Drop the work in hand, and make every document of that edition, if one is given."""
        with suppress(OSError):  # the listener reports its death
            self._connection.send(edition)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._listener.join()
        self._connection.close()

    def _listen(self, deliver: Callable[[int, Proof], None], died: Callable[[Diagnostic], None]) -> None:
        with suppress(EOFError, OSError):
            while True:
                deliver(*self._connection.recv())
        died(Diagnostic("worker", "the process that draws the pages died", hint="save again to start another"))


def _serve(subject: Subject, path: Path, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this process
    tempfile.tempdir = str(path.parent)  # and then removes this folder

    def progress(message: str) -> None:
        if connection.poll():
            raise Outdated

    with suppress(PrintgenError):  # the first document reports it
        weasyprint()
    with suppress(EOFError, ConnectionError):  # the parent is gone
        while True:
            if (edition := connection.recv()) is None:
                continue
            # The parent loaded this edition without fault, so a fault in loading means that a newer one is coming.
            with suppress(Outdated, PrintgenError):
                ruleset = source.sound(subject.load())
                proofer = Proofer(subject, ruleset, path, progress)
                for part in parts_of(ruleset, decks_of(ruleset)):
                    connection.send((edition, proofer.whole(part)))

"""A process that makes proofs. It outlives each edit, and so keeps its imports and the pages that it has laid out."""

import multiprocessing
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from printgen.base import signals
from printgen.base.diagnostics import PrintgenError
from printgen.pdf.engine.library import weasyprint
from printgen.preview.proofs import Order, Proof, Proofer


class _Outdated(BaseException):
    """Newer orders have come. It is no `Exception`, so that no handler of faults catches it."""


class Worker:
    """`deliver` and `died` are called from another thread. The process writes only in `folder`."""

    def __init__(self, folder: Path, deliver: Callable[[Proof], None], died: Callable[[], None]) -> None:
        context = multiprocessing.get_context("spawn")  # a process with threads cannot safely fork
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(folder, theirs), daemon=True)
        with signals.ctrl_c_ignored():
            self._process.start()
        theirs.close()
        self.alive = True
        self._listener = threading.Thread(target=self._listen, args=(deliver, died), daemon=True)
        self._listener.start()

    def give(self, orders: Sequence[Order]) -> None:
        """Drop the work in hand for this."""
        with suppress(OSError):  # the listener reports its death
            self._connection.send(orders)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._listener.join()
        self._connection.close()

    def _listen(self, deliver: Callable[[Proof], None], died: Callable[[], None]) -> None:
        with suppress(EOFError, OSError):
            while True:
                deliver(self._connection.recv())
        self.alive = False
        died()


def _serve(folder: Path, connection: Connection) -> None:
    tempfile.tempdir = tempfile.mkdtemp(dir=folder)
    path = Path(tempfile.tempdir, "proof.pdf")

    def progress(message: str) -> None:
        if connection.poll():
            raise _Outdated

    with suppress(PrintgenError):  # the first proof reports it
        weasyprint()
    with suppress(EOFError, ConnectionError):  # the parent is gone
        while True:
            with suppress(_Outdated):
                for order in connection.recv():
                    progress("starting")
                    connection.send(Proofer(order, path, progress).proof())

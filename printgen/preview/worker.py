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
from printgen.pdf.engine.layout import Layout
from printgen.pdf.engine.library import weasyprint
from printgen.pdf.render.context import Context
from printgen.preview.proofs import Order, Proof, Proofer


class _Outdated(BaseException):
    """Raised when newer orders have come. It is not an `Exception`, so that no handler of faults catches it."""


class Worker:
    """Starts and controls one such process, which writes only in `folder`.

    `deliver` is called with each proof, and `died` when the process ends. Both are called from another thread.
    """

    def __init__(self, folder: Path, deliver: Callable[[Proof], None], died: Callable[[], None]) -> None:
        context = multiprocessing.get_context("spawn")  # a process with threads cannot safely fork
        self._connection, worker_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(folder, worker_end), daemon=True)
        with signals.ctrl_c_ignored():
            self._process.start()
        worker_end.close()
        self.alive = True
        self._listener = threading.Thread(target=self._listen, args=(deliver, died), daemon=True)
        self._listener.start()

    def replace_orders(self, orders: Sequence[Order]) -> None:
        """Make the process drop its current work and start on these orders."""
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
    """Run in the worker process: send back a proof for each order, until the parent is gone."""
    tempfile.tempdir = tempfile.mkdtemp(dir=folder)
    path = Path(tempfile.tempdir, "proof.pdf")

    layouts: dict[str, Layout] = {}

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
                    connection.send(Proofer(order, path, Context(order.subject.style, progress, layouts)).proof())

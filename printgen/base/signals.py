"""All handling of signals.

The main process treats Ctrl-C, SIGTERM and a closed terminal alike: it raises `KeyboardInterrupt`, ends its workers
and removes its temporary files. Workers ignore Ctrl-C, and leave it to the main process to end them.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def treat_stop_signals_as_ctrl_c() -> None:
    """Make SIGTERM and SIGHUP raise `KeyboardInterrupt`, unless they are already ignored, as under `nohup`."""
    for stop in _STOP_SIGNALS:
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, _raise_interrupt)


def _raise_interrupt(number: int, frame: object) -> None:
    # A closing terminal signals twice, and the second signal must not cut the tidying short.
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


def set_worker_handlers() -> None:
    """Make this worker ignore what a terminal sends to the whole process group, and die at once on SIGTERM."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends. A process forked in the block never receives it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def ctrl_c_ignored() -> Iterator[None]:
    """Discard Ctrl-C during the block. A process spawned in the block ignores it too, even while it starts up."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)

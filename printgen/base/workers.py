"""Runs jobs side by side, each in a process of its own, so that its memory is given back when it ends."""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from printgen.base.diagnostics import PrintgenError, excerpt, fault

_T = TypeVar("_T")


def cores() -> int:
    """How many processes may work at once. A worker starts none of its own."""
    if multiprocessing.current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(jobs: Sequence[Callable[[], _T]], processes: int) -> Iterator[tuple[int, _T]]:
    """Each job's position and result, as they finish. The first error stops the rest."""
    if processes < 2 or len(jobs) < 2:
        yield from ((number, job()) for number, job in enumerate(jobs))
        return
    waiting = list(enumerate(jobs))[::-1]
    running: dict[Any, tuple[int, multiprocessing.Process]] = {}
    scratch = _scratch()  # a worker ends without tidying its own
    try:
        while waiting or running:
            while waiting and len(running) < processes:
                number, job = waiting.pop()
                receiver, sender = multiprocessing.Pipe(duplex=False)
                process = multiprocessing.Process(target=_work, args=(job, sender, scratch.name), daemon=True)
                with _stops_held():
                    process.start()
                    running[receiver] = number, process
                sender.close()
            for ready in wait(list(running)):
                number, process = running[ready]
                result = _result(ready, process)
                del running[ready]
                yield number, result
    finally:
        for receiver, (_, process) in running.items():
            process.kill()
            process.join()
            receiver.close()
        scratch.cleanup()


def _scratch() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="printgen-")
    except OSError as error:
        message = f"cannot make a temporary folder: {error.strerror}"
        raise fault("unwritable", message, hint="free some space, or set TMPDIR") from error


@contextmanager
def _stops_held() -> Iterator[None]:
    """Ctrl-C waits until the block ends. A worker started in it never hears it: its parent ends it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _result(receiver: Any, process: multiprocessing.Process) -> Any:
    try:
        with receiver:
            result = receiver.recv()
    except (EOFError, OSError):
        process.join()
        raise fault(
            "worker", f"a worker process died (exit code {process.exitcode})", hint="it may have run out of memory"
        ) from None
    process.join()
    if isinstance(result, PrintgenError | OSError):
        raise result
    return result


def _work(job: Callable[[], object], sender: Connection, scratch: str) -> None:
    tempfile.tempdir = scratch
    gc.freeze()  # what came from the parent is not this process's to collect
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        result = job()
    except (PrintgenError, OSError) as error:  # the parent knows what was being written
        result = error
    except Exception as error:
        message = f"a worker process failed: {excerpt(repr(error), 200)}"
        result = fault("worker", message)
    with suppress(BrokenPipeError):  # the parent was killed
        sender.send(result)

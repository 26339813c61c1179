"""Runs jobs side by side, each in a process of its own, so that its memory is given back when it ends."""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from printgen.diagnostics import PrintgenError, fault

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
    scratch = tempfile.TemporaryDirectory(prefix="printgen-")  # a worker ends without tidying its own
    try:
        while waiting or running:
            while waiting and len(running) < processes:
                number, job = waiting.pop()
                receiver, sender = multiprocessing.Pipe(duplex=False)
                process = multiprocessing.Process(target=_work, args=(job, sender, scratch.name), daemon=True)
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
            process.terminate()
            process.join()
            receiver.close()
        scratch.cleanup()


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
    if isinstance(result, PrintgenError):
        raise result
    return result


def _work(job: Callable[[], object], sender: Connection, scratch: str) -> None:
    tempfile.tempdir = scratch
    gc.freeze()  # what came from the parent is not this process's to collect
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        sender.send(job())
    except PrintgenError as error:
        sender.send(error)

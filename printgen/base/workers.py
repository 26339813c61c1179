"""Runs jobs side by side, each in a process of its own, so that its memory is given back when it ends.

The pool is our own because `ProcessPoolExecutor` can neither fork a new process for each job nor kill a running one,
`multiprocessing.Pool` waits for ever on a worker that died, loky reuses its processes, and Pebble is LGPL and polls.
"""

import multiprocessing
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from printgen.base import memory, signals
from printgen.base.diagnostics import PrintgenError, excerpt, fault

_T = TypeVar("_T")


def cores() -> int:
    """Return how many processes may work at once. In a worker that is 1, so that it starts none of its own."""
    if multiprocessing.current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(jobs: Sequence[Callable[[], _T]], processes: int) -> Iterator[tuple[int, _T]]:
    """Yield each job's index and result as it finishes. The first error is raised, and stops the other jobs."""
    if processes < 2 or len(jobs) < 2:
        yield from ((number, job()) for number, job in enumerate(jobs))
        return
    waiting = list(enumerate(jobs))[::-1]
    running: dict[Any, tuple[int, multiprocessing.Process]] = {}
    scratch = _make_scratch_folder()  # a worker exits without removing its temporary files
    try:
        while waiting or running:
            while waiting and len(running) < processes:
                number, job = waiting.pop()
                receiver, sender = multiprocessing.Pipe(duplex=False)
                process = multiprocessing.Process(target=_run_job, args=(job, sender, scratch.name), daemon=True)
                with signals.ctrl_c_deferred():  # a worker must be in `running` before anything can interrupt
                    process.start()
                    running[receiver] = number, process
                sender.close()
            for ready in wait(list(running)):
                number, process = running[ready]
                result = _receive_result(ready, process)
                del running[ready]
                yield number, result
    finally:
        for receiver, (_, process) in running.items():
            process.kill()
            process.join()
            receiver.close()
        scratch.cleanup()


def _make_scratch_folder() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="printgen-")
    except OSError as error:
        message = f"cannot make a temporary folder: {error.strerror}"
        raise fault("unwritable", message, hint="free some space, or set TMPDIR") from error


def _receive_result(receiver: Any, process: multiprocessing.Process) -> Any:
    """Return the result that a worker sent, once it has exited. Raise its error, or report that it died."""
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


def _run_job(job: Callable[[], object], sender: Connection, scratch: str) -> None:
    """Run `job` in a worker process, and send the parent its result or its error."""
    tempfile.tempdir = scratch
    memory.exempt_existing_objects()  # what came from the parent is not this process's to collect
    signals.set_worker_handlers()
    try:
        result = job()
    except (PrintgenError, OSError) as error:  # the parent knows what was being written
        result = error
    except Exception as error:
        message = f"a worker process failed: {excerpt(repr(error), 200)}"
        result = fault("worker", message)
    with suppress(BrokenPipeError):  # the parent was killed
        sender.send(result)

"""WeasyPrint, loaded only when a page is wanted, with its log turned into errors."""

import contextlib
import io
import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from printgen.base import memory
from printgen.base.diagnostics import Diagnostic, PrintgenError, excerpt
from printgen.pdf.engine.system import finding_libraries, install_hint

_SLOW = "instead of HarfBuzz-Subset"


@cache
def weasyprint() -> Any:
    silenced = contextlib.redirect_stdout(io.StringIO())  # it prints its own advice there
    try:
        with finding_libraries(), silenced, memory.collection_paused():
            import weasyprint
    except OSError as error:
        cause = excerpt(str(error).partition("  Additionally")[0], 200)
        missing = Diagnostic("no-pango", "printing needs Pango, which cannot be loaded", None, install_hint(), cause)
        raise PrintgenError(missing) from error
    return weasyprint


def native_versions() -> list[object]:
    """Return what tells these versions of Pango and HarfBuzz from others."""
    ffi, harfbuzz = weasyprint().text.ffi, [0, 0, 0]
    for part in range(3):  # WeasyPrint can ask HarfBuzz only whether it is at least some version
        while ffi.harfbuzz.hb_version_atleast(*harfbuzz[:part], harfbuzz[part] + 1, *harfbuzz[part + 1 :]):
            harfbuzz[part] += 1
    return [ffi.pango.pango_version(), harfbuzz, bool(ffi.harfbuzz_subset)]


@contextlib.contextmanager
def wrapped(wrappers: Iterable[tuple[Any, str, Callable[[Any], Any]]]) -> Iterator[None]:
    """Replace some names for a block. Each comes after its module, and before what makes the new from the old."""
    with contextlib.ExitStack() as stack:
        for module, name, wrap in wrappers:
            stack.callback(setattr, module, name, original := getattr(module, name))
            setattr(module, name, wrap(original))
        yield


def fetcher(load: Callable[[str], tuple[bytes, str]]) -> Any:
    """Return a URL fetcher that has nothing but `load`, which gives an address's data and its media type."""
    urls = weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def __init__(self) -> None:
            self._fail_on_errors = False  # the base class would set up HTTP, FTP and file handlers

        def fetch(self, url: str, headers: object = None) -> Any:
            data, kind = load(url)
            return urls.URLFetcherResponse(url, data, {"Content-Type": kind})

    return Fetcher()


class LogListener(logging.Handler):
    """Gathers what WeasyPrint would only log before it carried on."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self.warnings: list[Diagnostic] = []

    def emit(self, record: logging.LogRecord) -> None:
        if isinstance(caught := sys.exception(), KeyboardInterrupt):
            raise caught  # WeasyPrint takes Ctrl-C for a fault in the SVG that it was drawing
        if record.getMessage().startswith("Anchor defined twice"):
            return  # pages repeat their ids, and are read one by one
        if _SLOW not in record.getMessage():
            self.messages.append(record.getMessage())
        elif not self.warnings:
            message = "without HarfBuzz-Subset, printing is slow and two builds may differ"
            self.warnings.append(Diagnostic("no-subsetter", message, hint=install_hint(), severity="warning"))

    @contextlib.contextmanager
    def listening(self) -> Iterator[list[str]]:
        logger, self.messages = logging.getLogger("weasyprint"), []
        logger.addHandler(self)
        try:
            yield self.messages
        finally:
            logger.removeHandler(self)


@contextlib.contextmanager
def fixed_clock() -> Iterator[None]:
    """Fix the date that fontTools writes into each font that it saves."""
    earlier = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
        os.environ.update({"SOURCE_DATE_EPOCH": earlier} if earlier else {})

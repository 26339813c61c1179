"""Fills a folder so that a failure leaves its earlier files as they were."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, fault
from printgen.base.files import write_error

_STAGING = ".printgen-"


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Yield a temporary folder, whose files move into `folder` only if the block succeeds."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=_STAGING, dir=folder) as name:
            yield Path(name)
            written = sorted(Path(name).iterdir())
            if blocked := [folder / path.name for path in written if (folder / path.name).is_dir()]:
                raise fault("unwritable", "cannot write here: it is a folder", Place(str(blocked[0])))
            for path in written:
                path.replace(folder / path.name)
    except OSError as error:
        raise write_error("here", folder, error) from error
    except PrintgenError as error:
        raise type(error)(*(_with_final_path(found, folder) for found in error.diagnostics)) from error


def _with_final_path(found: Diagnostic, folder: Path) -> Diagnostic:
    """Return the diagnostic with its file named as in `folder`, since the temporary folder is gone."""
    if found.place and (path := Path(found.place.file)).parent.name.startswith(_STAGING):
        return replace(found, place=Place(str(folder / path.name)))
    return found

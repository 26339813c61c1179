"""`SHA256SUMS` lists what a build wrote, and so tells the next build what has gone stale.

Anyone can edit that list, so it is never enough: a file goes only if it also shows that a build wrote it.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

import pikepdf

from printgen.base import limits
from printgen.base.diagnostics import Place, fault
from printgen.build import registry
from printgen.build.recipes import file_digest
from printgen.build.writing import GENERATOR

SUMS, GALLERY = "SHA256SUMS", "index.html"
_ENTRY = re.compile(r"([0-9a-f]{64}) [ *](.+)")
_MARKS = {".html": f'<meta name="generator" content="{GENERATOR}">', ".json": f'"generator": "{GENERATOR}"'}


def write_sums(folder: Path, others: Mapping[str, str]) -> list[str]:
    """List every file, and the digests of `others`, as `sha256sum` would. Return their names."""
    digests = {**others, **{path.name: file_digest(path) for path in folder.iterdir()}}
    (folder / SUMS).write_bytes("".join(f"{digests[name]}  {name}\n" for name in sorted(digests)).encode())
    return list(digests)


def refuse_foreign_files(folder: Path) -> None:
    """Refuse a folder that holds a user's own file under one of the two fixed names."""
    gallery, sums = folder / GALLERY, folder / SUMS
    if gallery.is_file():
        foreign = None if _marked(gallery) else gallery
    else:
        foreign = sums if sums.is_file() and GALLERY not in _listed(folder) else None
    if foreign:
        message = "a build would replace this file, which printgen did not write"
        raise fault("exists", message, Place(str(foreign)), "move it, or choose another folder with -o")


def stale_files(folder: Path, kept: Collection[str]) -> list[Path]:
    """Return the files that an earlier build wrote, that are as it left them, and that this one did not write."""
    kinds = "|".join(kind.name for kind in registry.KINDS)
    built_name = re.compile(rf"\w[\w-]*-({kinds})-[\w-]+\.(pdf|json)")
    return [
        folder / name
        for name, digest in _listed(folder).items()
        if name not in kept and built_name.fullmatch(name) and _untouched(folder / name, digest)
    ]


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise fault("unwritable", f"cannot remove this stale file: {error.strerror}", Place(str(path))) from error


def _listed(folder: Path) -> dict[str, str]:
    text = _head(folder / SUMS, limits.FILE_BYTES.most) if (folder / SUMS).is_file() else ""
    return {match[2]: match[1] for match in map(_ENTRY.fullmatch, text.splitlines()) if match}


def _untouched(path: Path, digest: str) -> bool:
    try:
        return not path.is_symlink() and path.is_file() and file_digest(path) == digest and _marked(path)
    except (OSError, pikepdf.PdfError, pikepdf.PasswordError):
        return False


def _marked(path: Path) -> bool:
    if path.suffix in _MARKS:
        return _MARKS[path.suffix] in _head(path, 500)
    with pikepdf.open(path, attempt_recovery=False) as pdf:
        return str(pdf.docinfo.get("/Creator", "")) == GENERATOR


def _head(path: Path, length: int) -> str:
    with path.open("rb") as file:
        return file.read(length).decode(errors="replace")

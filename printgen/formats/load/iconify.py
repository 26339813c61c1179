"""Reads an icon set in Iconify's JSON format, and draws its icons."""

import json
from pathlib import Path
from typing import Any

from printgen.base import files, limits
from printgen.base.diagnostics import Place, fault
from printgen.formats.load.picture_files import is_svg

_BOX = {"left": 0, "top": 0, "width": 16, "height": 16}  # unless the set or the icon says otherwise
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{}">{}</svg>'
_HINT = "name a set's JSON file, which holds `prefix` and `icons`"


class Iconify:
    """`place` is where the rule set names the file."""

    def __init__(self, path: Path, place: Place) -> None:
        self._data, self.files = _read(path, place), [path]
        if not _mapping(self._data, "icons"):
            raise fault("bad-icons", f"`{path.name}` is not an Iconify icon set", place, _HINT)
        self._entries = _mapping(self._data, "aliases") | _mapping(self._data, "icons")
        limits.ICONS.check(len(self._entries), place)
        self.prefix = _text(self._data, "prefix") or path.stem
        info, beside = _mapping(self._data, "info"), path.with_name("info.json")
        if not info and beside.is_file() and files.inside(beside, path.parent):  # as in a package of one set
            info = _read(beside, place)
            info = info if _text(info, "prefix") == self.prefix else {}
            self.files += [beside] if info else []
        self.title = _text(info, "name") or self.prefix
        self.author = _text(_mapping(info, "author"), "name")
        self.licence = _text(_mapping(info, "license"), "title") or _text(_mapping(info, "license"), "spdx")

    @property
    def names(self) -> list[str]:
        return sorted(self._entries)

    def svg(self, name: str) -> bytes | None:
        """Return an icon as a square SVG picture, or None if its entry is damaged."""
        try:
            drawn = _drawn(self._chain(name), self._data).encode()
        except (LookupError, TypeError, ValueError, OverflowError):
            return None
        return drawn if is_svg(drawn) else None

    def _chain(self, name: str) -> list[dict[str, Any]]:
        """Return an icon's entry, and after it each alias on the way from there to `name`."""
        chain = [_mapping(self._entries, name)]
        while "body" not in chain[0] and len(chain) < limits.NESTING.most:
            chain.insert(0, _mapping(self._entries, chain[0]["parent"]))
        return chain


def _drawn(chain: list[dict[str, Any]], defaults: dict[str, Any]) -> str:
    """Draw an icon. An alias's box replaces its parent's, while their turns and flips add up."""
    given = {key: value for entry in (_BOX, defaults, *chain) for key, value in entry.items()}
    left, top, width, height = (float(given[key]) for key in _BOX)
    if not all(abs(number) < 1e9 for number in (left, top, width, height)) or min(width, height) <= 0:
        raise ValueError("no box")
    turns, across, down = (sum(int(entry.get(key, 0)) for entry in chain) for key in ("rotate", "hFlip", "vFlip"))
    flip = f"scale({-1 if across % 2 else 1} {-1 if down % 2 else 1})"
    transform = f"rotate({turns % 4 * 90}) {flip} translate({-left - width / 2:g} {-top - height / 2:g})"
    side = max(width, height)
    body = f'<g transform="{transform}">' + chain[0]["body"] + "</g>"
    return _SVG.format(f"{-side / 2:g} {-side / 2:g} {side:g} {side:g}", body)


def _read(path: Path, place: Place) -> dict[str, Any]:
    limits.FILE_BYTES.check(path.stat().st_size, place, f"keep only the icons that you need in `{path.name}`")
    try:
        data = json.loads(files.read_bytes(path))
    except (ValueError, RecursionError) as error:
        raise fault("bad-icons", f"`{path.name}` is not valid JSON: {error}", place, _HINT) from error
    return data if isinstance(data, dict) else {}


def _mapping(holder: dict[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := holder.get(key), dict) else {}


def _text(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key)
    return " ".join("".join(filter(str.isprintable, value[:200])).split()) if isinstance(value, str) else ""

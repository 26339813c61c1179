"""Ids and file names made from titles."""

import re
import unicodedata

_LONGEST = 48


def slug(title: str) -> str:
    """Return the title's letters and digits, in any script, with hyphens between words. Latin accents are dropped."""
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFD", title.casefold()))
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
    if len(name) > _LONGEST:
        name = name[: _LONGEST + 1].rsplit("-", 1)[0]
    return name or "table"


def fresh_slug(title: str, taken: set[str]) -> str:
    """Return an unused slug, and add it to `taken`."""
    name = base = slug(title)
    number = 1
    while name in taken:
        number += 1
        name = f"{base}-{number}"
    taken.add(name)
    return name

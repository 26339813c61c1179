"""Ids and file names made from titles."""

import re
import unicodedata

_LONGEST = 48


def slug(title: str) -> str:
    """Letters and digits of any script, with hyphens between words. Latin letters lose their accents."""
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFD", title.casefold()))
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
    return (name if len(name) <= _LONGEST else name[: _LONGEST + 1].rsplit("-", 1)[0]) or "table"


def fresh_slug(title: str, taken: set[str]) -> str:
    """One that is not among those taken, which it joins."""
    name = base = slug(title)
    number = 1
    while name in taken:
        number += 1
        name = f"{base}-{number}"
    taken.add(name)
    return name

"""`*italic*` and `**bold**`, around whole words only, so that `2d6*10 or 1d4*100` stays as typed."""

import re
from collections.abc import Iterator

# The length bound keeps a text full of lone asterisks linear.
_MARKED = re.compile(r"(?<![\w*\\)\]])(\*{1,3})(?![\s*])((?:[^*\\]|\\.){1,500}?)(?<!\s)\1(?![\w*])")
_STYLES = {1: "italic", 2: "bold", 3: "bold italic"}


def runs(text: str) -> Iterator[tuple[str, str]]:
    """Yield each stretch of text after its style, which is empty for plain text."""
    done = 0
    for match in _MARKED.finditer(text):
        yield "", text[done : match.start()].replace("\\*", "*")
        yield _STYLES[len(match[1])], match[2].replace("\\*", "*")
        done = match.end()
    yield "", text[done:].replace("\\*", "*")


def plain(text: str) -> str:
    return "".join(run for _, run in runs(text)) if "*" in text else text


def literal(text: str) -> str:
    """Return text that prints exactly as given."""
    return text if plain(text) == text else text.replace("*", "\\*")

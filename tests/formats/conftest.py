import pytest

from printgen.formats.source import open_ruleset

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9"/></svg>'


@pytest.fixture
def load(tmp_path):
    """Opens a text as a file, which has the picture `map.svg` beside it."""
    (tmp_path / "map.svg").write_text(SVG)

    def load(text, name="notes.md", **choices):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return open_ruleset(tmp_path / name, **choices)

    return load

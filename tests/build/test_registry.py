"""A new kind of document needs only its tree and its place in the registry."""

import pdfs
from samples import SMALLEST

from printgen import Style, build_all, load_ruleset
from printgen.build import registry
from printgen.build.kinds.kind import Kind
from printgen.build.kinds.screen import write_panels
from printgen.documents.looks import masthead
from printgen.documents.notes import paragraphs, section
from printgen.documents.tree import Screen
from printgen.formats.reading_options import ReadingOptions
from printgen.preview.parts import parts_of
from printgen.preview.subject import Subject


def poster_tree(document):
    ruleset = document.ruleset
    notice = section("Wanted", ruleset.place, paragraphs("Brave souls.", "the poster", ruleset.place))
    return Screen(masthead(ruleset), ((notice,),), None)


POSTER = Kind(name="poster", title="Poster", unit="sheet", tree=poster_tree, write=write_panels)


def test_build_the_gallery_the_manifest_and_the_preview_follow_the_registry(write, tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "KINDS", [POSTER])
    build_all(rules := write(SMALLEST), folder := tmp_path / "out", papers=["a4"])
    build_all(rules, folder)
    assert [path.name for path in folder.glob("*.pdf")] == ["rules-poster-letter.pdf"]
    assert "Brave souls." in pdfs.texts(folder / "rules-poster-letter.pdf")[0]
    assert all(words in (folder / "index.html").read_text() for words in ("Poster</h3>", "1 sheet", "on one side"))
    subject = Subject(str(rules), ReadingOptions(), Style(), "letter", "poker")
    assert [part.key for part in parts_of(load_ruleset(rules), subject)] == ["poster"]

"""What `build`, the gallery, the manifest and the preview need to know of a kind of document."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from pathlib import Path
from typing import Any

from printgen.base.records import frozen
from printgen.build.preflight import file_name
from printgen.build.thumbnails import Thumbnail, page_thumbnails
from printgen.build.writing import Made
from printgen.model.ruleset import RuleSet
from printgen.pdf.render.context import Context
from printgen.resolver.deck import Deck


@frozen()
class Subject:
    """One of several documents of a kind that a rule set has."""

    id: str
    title: str
    deck: Deck


@frozen()
class Choices:
    """What the preview's options choose, for the kinds that take them. A build leaves them as they are."""

    tables: tuple[str, ...] = ()
    card: str = "poker"


@frozen()
class Variant:
    """One of the files of a document."""

    purpose: str = ""  # the end of a label's name, as in `gallery_to_fold`
    for_paper: bool = True
    options: tuple[str, ...] = ()  # which ask its command for it


@frozen(eq=False)
class Document:
    """One document of a rule set, on whatever paper."""

    kind: "Kind"
    ruleset: RuleSet
    subject: Subject | None = None
    choices: Choices = Choices()

    @property
    def title(self) -> str:
        return self.subject.title if self.subject else self.kind.title

    def file_name(self, paper: str = "", variant: str = "") -> str:
        return file_name(self.ruleset, self.kind.name, variant, self.subject.id if self.subject else "", paper)


@frozen()
class Extras:
    """What a document adds to a build beside its PDFs: files by name, and values for its part of the gallery."""

    files: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Any] = field(default_factory=dict)


def _one_subject(ruleset: RuleSet) -> list[None]:
    return [None]


def _no_extras(document: Document, stamp: str) -> Extras:
    return Extras()


@frozen(eq=False, kw_only=True)
class Kind:
    """Its functions must be named ones, since it is sent to other processes."""

    name: str  # in the names of its files, its labels in gallery.toml, and its template if it has one
    title: str
    unit: str  # what it is counted in, such as `panel`
    # From a document to its tree.
    tree: Callable[[Document], Any]
    # Prints a tree on a paper, to a path for each variant that is wanted.
    write: Callable[[Any, Document, Mapping[str, Path], str, Context], list[Made]]
    variants: Mapping[str, Variant] = field(default_factory=lambda: {"": Variant()})  # by their part of a file's name
    command: tuple[str, ...] = ()  # that prints it, if that is not its name
    takes: tuple[str, ...] = ()  # the fields of `Choices` that it follows
    subjects: Callable[[RuleSet], Sequence[Subject | None]] = _one_subject
    thumbnails: Callable[[Path], list[Thumbnail]] = page_thumbnails
    extras: Callable[[Document, str], Extras] = _no_extras
    preview_width: int = 1600  # pixels

    def documents(self, ruleset: RuleSet) -> list[Document]:
        return [Document(self, ruleset, subject) for subject in self.subjects(ruleset)]

    def make(self, document: Document, paths: Mapping[str, Path], paper: str, context: Context) -> list[Made]:
        return self.write(self.tree(document), document, paths, paper, context)

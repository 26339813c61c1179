"""Every kind of document, in the order in which the gallery and the preview show them."""

from printgen.build.kinds import booklet, box, deck, handouts, outside, screen
from printgen.build.kinds.kind import Document
from printgen.model.ruleset import RuleSet

KINDS = [
    deck.DECK,
    screen.SCREEN,
    outside.OUTSIDE,
    booklet.BOOKLET,
    handouts.HANDOUTS,
    box.BOX,
]
_RELEASED = ("booklet", "screen", "deck")


def documents_of(ruleset: RuleSet) -> list[Document]:
    return [document for kind in KINDS for document in kind.documents(ruleset)]


def built_documents(ruleset: RuleSet) -> list[Document]:
    """Return the documents in the order of a build's result, which is part of the API: later kinds come last."""
    places = {name: place for place, name in enumerate(_RELEASED)}
    return sorted(documents_of(ruleset), key=lambda document: places.get(document.kind.name, len(places)))

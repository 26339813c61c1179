"""Every kind of document, in the order in which the gallery and the preview show them."""

from printgen.build.kinds import booklet, deck, outside, screen
from printgen.build.kinds.kind import Document
from printgen.model.ruleset import RuleSet

KINDS = [
    deck.DECK,
    screen.SCREEN,
    outside.OUTSIDE,
    booklet.BOOKLET,
]


def documents_of(ruleset: RuleSet) -> list[Document]:
    return [document for kind in KINDS for document in kind.documents(ruleset)]

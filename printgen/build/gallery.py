"""`index.html`: one file with no script, which needs only the downloads beside it."""

from collections.abc import Mapping, Sequence
from typing import Any

from printgen.build import registry
from printgen.build.everything import Results
from printgen.build.gallery_words import Words, shared_words
from printgen.build.kinds.kind import Document, Extras, Variant
from printgen.build.outputs import Output
from printgen.build.web import render_page
from printgen.documents.wording.decks import deck_name
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet

_Papers = dict[str, Sequence[Output]]  # for each paper, a PDF for each variant
_Shelf = dict[Document, _Papers]


def gallery_html(results: Results, extras: Mapping[Document, Extras], stamp: str) -> str:
    """Show each document once, with a download for each paper and variant."""
    shelves: dict[RuleSet, _Shelf] = {job.document.ruleset: {} for job in results}
    for job in sorted(results, key=lambda job: registry.KINDS.index(job.document.kind)):
        shelves[job.document.ruleset].setdefault(job.document, {})[job.paper] = results[job]
    views = [_ruleset_view(ruleset, shelf, extras) for ruleset, shelf in shelves.items()]
    return render_page("gallery.html", rulesets=views, say=shared_words(list(shelves)), stamp=stamp)


def _ruleset_view(ruleset: RuleSet, shelf: _Shelf, extras: Mapping[Document, Extras]) -> dict[str, Any]:
    say = Words(ruleset)
    titles = _titles(list(shelf), say)
    return {
        "title": plain(ruleset.title),
        "subtitle": plain(ruleset.subtitle),
        "credit": plain(ruleset.credit),
        "say": say,
        "documents": [
            {"title": titles[document], **_document_view(document, papers, say), **extras[document].values}
            for document, papers in shelf.items()
        ],
    }


def _titles(documents: Sequence[Document], say: Words) -> dict[Document, str]:
    """Give each of a rule set's documents a title that no other has. An id tells twins apart."""
    titles = {document: _title(document, say) for document in documents}
    taken = list(titles.values())
    return {
        document: f"{title} ({document.subject.id})" if document.subject and taken.count(title) > 1 else title
        for document, title in titles.items()
    }


def _title(document: Document, say: Words) -> str:
    """Name a document by its kind's label and its deck. A kind without a label needs none."""
    kind, subject = say.if_any(f"gallery_{document.kind.name}"), document.subject
    if not subject:
        return kind or document.title
    deck = f"{plain(deck_name(document.ruleset, subject.deck.spec))}, {say('deck_size', size=subject.deck.size)}"
    return f"{kind}: {deck}" if kind else deck


def _document_view(document: Document, papers: _Papers, say: Words) -> dict[str, Any]:
    variants = [
        _variant_view(document, variant, {paper: outputs[number] for paper, outputs in papers.items()}, say)
        for number, variant in enumerate(document.kind.variants.values())
    ]
    return {
        "kind": document.kind.name,
        "pictures": [picture for outputs in papers.values() for output in outputs for picture in output.thumbnails],
        "variants": sorted(variants, key=lambda variant: not variant["for_paper"]),
    }


def _variant_view(document: Document, variant: Variant, outputs: Mapping[str, Output], say: Words) -> dict[str, Any]:
    """Describe the files that differ only in their paper."""
    flip = next(iter(outputs.values())).flip
    advice = [
        say(f"gallery_flip_{flip}" if flip else "gallery_one_side"),
        say.if_any(f"gallery_{document.kind.name}_advice"),
        say.card_size(document.choices.card) if "card" in document.kind.takes else "",
    ]
    return {
        "purpose": say.if_any(f"gallery_{variant.purpose}"),
        "for_paper": variant.for_paper,
        "advice": " ".join(filter(None, advice)) if variant.for_paper else "",
        "files": [
            {
                "name": output.name,
                "paper": paper.capitalize(),
                "extent": say("gallery_sheets" if variant.for_paper else "gallery_pages", count=output.sheets),
                "size": say("gallery_kilobytes", size=max(1, round(output.size / 1000))),
            }
            for paper, output in outputs.items()
        ],
    }

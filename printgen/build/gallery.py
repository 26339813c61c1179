"""`index.html`: one file with no script, which needs only the downloads beside it."""

from collections.abc import Mapping, Sequence
from typing import Any

from printgen.build import registry
from printgen.build.everything import Printed
from printgen.build.kinds.kind import Document, Extras
from printgen.build.web import render_page
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


def gallery_html(printed: Sequence[Printed], extras: Mapping[Document, Extras], stamp: str) -> str:
    """Show each document once, with a download for each paper and variant."""
    shelves: dict[RuleSet, dict[Document, list[Printed]]] = {}
    for pdf in sorted(printed, key=lambda pdf: registry.KINDS.index(pdf.document.kind)):
        shelves.setdefault(pdf.document.ruleset, {}).setdefault(pdf.document, []).append(pdf)
    views = [
        {
            "title": plain(ruleset.title),
            "subtitle": plain(ruleset.subtitle),
            "credit": plain(ruleset.credit),
            "language": ruleset.language,
            "documents": [_item(document, pdfs, extras[document]) for document, pdfs in shelves[ruleset].items()],
        }
        for ruleset in dict.fromkeys(pdf.document.ruleset for pdf in printed)
    ]
    kinds = [kind.name for kind in registry.KINDS if any(pdf.document.kind is kind for pdf in printed)]
    return render_page("gallery.html", rulesets=views, kinds=kinds, stamp=stamp)


def _item(document: Document, pdfs: Sequence[Printed], extras: Extras) -> dict[str, Any]:
    kind, first = document.kind, pdfs[0].made
    downloads = [
        {
            "name": pdf.made.path.name,
            "paper": pdf.paper.capitalize(),
            "purpose": kind.variants[pdf.variant],
            "kilobytes": max(1, round(pdf.made.path.stat().st_size / 1000)),
        }
        for pdf in sorted(pdfs, key=lambda pdf: pdf.variant)
    ]
    return {
        "kind": kind.name,
        "title": document.title,
        "count": first.pages,
        "unit": kind.unit,
        "pictures": kind.thumbnails(first.path),
        "downloads": downloads,
        **extras.values,
    }

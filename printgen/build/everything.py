"""Every document of some rule sets, made side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printgen.base import workers
from printgen.base.diagnostics import Place, PrintgenError, fault
from printgen.base.print_options import Sheets, Style
from printgen.build.documents import Made, Progress, write_booklets, write_deck, write_screen
from printgen.build.preflight import build_faults, file_name
from printgen.model.ruleset import RuleSet
from printgen.pdf.engine.library import weasyprint
from printgen.pdf.geometry import size_of
from printgen.resolver.deck import Deck, decks_of


@dataclass(frozen=True)
class Document:
    ruleset: RuleSet
    kind: str  # deck, screen, booklet or booklet-folded
    paper: str
    deck: Deck | None = None

    @property
    def name(self) -> str:
        """A file name that is safe anywhere, whatever the ids hold."""
        return file_name(self.ruleset, self.kind, self.deck.spec.id if self.deck else "", self.paper)


def make_everything(
    rulesets: Sequence[RuleSet], papers: Sequence[str], folder: Path, style: Style, processes: int, progress: Progress
) -> list[tuple[Document, Made]]:
    if faults := [found for ruleset in rulesets for found in build_faults(ruleset)]:
        raise PrintgenError(*faults)
    jobs: list[tuple[list[Document], Callable[[], list[Made]]]] = []
    for paper in dict.fromkeys(papers):
        size_of("paper", paper)
        for ruleset in rulesets:
            batches = [
                [Document(ruleset, "booklet", paper), Document(ruleset, "booklet-folded", paper)],
                [Document(ruleset, "screen", paper)],
            ]
            batches += [[Document(ruleset, "deck", paper, deck)] for deck in decks_of(ruleset)]
            jobs += [(batch, partial(_make, batch, folder, style)) for batch in batches]
    documents = [document for batch, _ in jobs for document in batch]
    for name, count in Counter(document.name for document in documents).items():
        if count > 1:
            raise fault(
                "same-name", "two documents would get this name", Place(name), "rename a rule set's file or a deck's id"
            )

    weasyprint()  # once, before the workers start
    jobs.sort(key=lambda job: -_effort(job[0][0]))
    made: dict[str, Made] = {}
    for number, results in workers.run_all([job for _, job in jobs], processes):
        for document, result in zip(jobs[number][0], results, strict=True):
            made[document.name] = result
            progress(f"[{len(made)}/{len(documents)}] {document.name}")
    return [(document, made[document.name]) for document in documents]


def _effort(document: Document) -> int:
    """Long jobs go first, so that none is left running alone at the end."""
    return 0 if document.deck else sum(len(table.rows) for table in document.ruleset.tables)


def _make(batch: Sequence[Document], folder: Path, style: Style) -> list[Made]:
    first, paths = batch[0], [folder / document.name for document in batch]
    if first.deck:
        return [write_deck(first.ruleset, first.deck, paths[0], sheets=Sheets(paper=first.paper), style=style)]
    if first.kind == "screen":
        return [write_screen(first.ruleset, paths[0], paper=first.paper, style=style)]
    return write_booklets(first.ruleset, {paths[0]: False, paths[1]: True}, paper=first.paper, style=style)

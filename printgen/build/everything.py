"""Makes many documents side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printgen.base import workers
from printgen.base.diagnostics import Place, fault
from printgen.base.print_options import Style
from printgen.build.kinds.kind import Document
from printgen.build.writing import Made
from printgen.pdf.engine.library import weasyprint
from printgen.pdf.geometry import size_of
from printgen.pdf.render.context import Context, Progress


@dataclass(frozen=True)
class Printed:
    """One PDF of a document."""

    document: Document
    paper: str
    variant: str
    made: Made


def make_everything(
    documents: Sequence[Document], papers: Sequence[str], folder: Path, style: Style, processes: int, progress: Progress
) -> list[Printed]:
    for paper in papers:
        size_of("paper", paper)
    jobs = [(document, paper) for paper in dict.fromkeys(papers) for document in documents]
    names = [document.file_name(paper, variant) for document, paper in jobs for variant in document.kind.variants]
    for name, count in Counter(names).items():
        if count > 1:
            hint = "rename a rule set's file or a deck's id"
            raise fault("same-name", "two documents would get this name", Place(name), hint)

    weasyprint()  # once, before the workers start
    ordered = sorted(jobs, key=lambda job: -_effort(job[0]))
    made: dict[str, Made] = {}
    for _, results in workers.run_all([partial(_make, *job, folder, style) for job in ordered], processes):
        for result in results:
            made[result.path.name] = result
            progress(f"[{len(made)}/{len(names)}] {result.path.name}")
    return [
        Printed(document, paper, variant, made[document.file_name(paper, variant)])
        for document, paper in jobs
        for variant in document.kind.variants
    ]


def _effort(document: Document) -> int:
    """Guess how long a document takes. Long jobs go first, so that none is left running alone at the end."""
    return 0 if document.subject else sum(len(table.rows) for table in document.ruleset.tables)


def _make(document: Document, paper: str, folder: Path, style: Style) -> list[Made]:
    paths = {variant: folder / document.file_name(paper, variant) for variant in document.kind.variants}
    return document.kind.make(document, paths, paper, Context(style))

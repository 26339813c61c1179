"""Fills an output folder. Nothing in it changes until every document is made and verified."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printgen.base import files, workers
from printgen.base.diagnostics import PrintgenError
from printgen.base.print_options import Style
from printgen.build import manifest, registry
from printgen.build.everything import make_everything
from printgen.build.gallery import gallery_html
from printgen.build.preflight import build_faults
from printgen.build.writing import Made
from printgen.model.ruleset import RuleSet
from printgen.pdf.render.context import Progress


def publish(
    rulesets: Sequence[RuleSet],
    folder: Path,
    papers: Sequence[str],
    style: Style,
    processes: int | None,
    progress: Progress,
) -> list[Made]:
    """Write every document of the rule sets, their gallery and their checksums. Return the PDFs."""
    if faults := [found for ruleset in rulesets for found in build_faults(ruleset)]:
        raise PrintgenError(*faults)
    # The order of the result is part of the API.
    documents = [each for ruleset in rulesets for kind in registry.KINDS[::-1] for each in kind.documents(ruleset)]
    with files.filling(folder) as staging:
        manifest.refuse_foreign_files(folder)
        printed = make_everything(documents, papers, staging, style, processes or workers.cores(), progress)
        extras = {document: document.kind.extras(document, style.stamp) for document in documents}
        texts = {name: text for each in extras.values() for name, text in each.files.items()}
        for name, text in (texts | {manifest.GALLERY: gallery_html(printed, extras, style.stamp)}).items():
            (staging / name).write_bytes(text.encode())
        stale = manifest.stale_files(folder, kept=manifest.write_sums(staging))
    for path in stale:
        manifest.remove(path)
        progress(f"removed {path}, which an earlier build wrote")
    return [replace(pdf.made, path=folder / pdf.made.path.name) for pdf in printed]

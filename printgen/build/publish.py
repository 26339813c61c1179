"""Fills an output folder. Nothing in it changes until every document is made and verified."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.base import folders, workers
from printgen.base.diagnostics import PrintgenError
from printgen.base.print_options import Style
from printgen.build import manifest, registry
from printgen.build.everything import Job, Results, make_everything, plan_jobs
from printgen.build.gallery import gallery_html
from printgen.build.ledger import Ledger
from printgen.build.preflight import build_faults
from printgen.build.recipes import recipe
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
    """Write every document of the rule sets that is not up to date, the gallery and the checksums. Return the PDFs."""
    if faults := [found for ruleset in rulesets for found in build_faults(ruleset)]:
        raise PrintgenError(*faults)
    documents = [each for ruleset in rulesets for each in registry.built_documents(ruleset)]
    with folders.filling(folder) as staging:
        manifest.refuse_foreign_files(folder)
        jobs = plan_jobs(documents, papers)
        ledger, keys = Ledger(folder), _keys(jobs, style, folder)
        kept = {job: outputs for job, key in keys.items() if (outputs := ledger.find(key))}
        if kept:
            progress(f"up to date: {sum(map(len, kept.values()))} of {sum(len(job.names) for job in jobs)} PDFs")
        due = [job for job in jobs if job not in kept]
        found = {**kept, **make_everything(due, staging, style, processes or workers.cores(), progress)}
        results = {job: found[job] for job in jobs}
        _write_gallery(results, staging, style.stamp)
        digests = {output.name: output.digest for outputs in kept.values() for output in outputs}
        stale = manifest.stale_files(folder, kept=manifest.write_sums(staging, digests))
    if due:  # an input may have been saved again while they were being made
        ledger.record({key: results[job] for job, key in _keys(jobs, style, folder).items() if keys.get(job) == key})
    for path in stale:
        manifest.remove(path)
        progress(f"removed {path}, which an earlier build wrote")
    return [replace(output.made, path=folder / output.name) for outputs in results.values() for output in outputs]


def _keys(jobs: Sequence[Job], style: Style, folder: Path) -> dict[Job, Hashable]:
    """Return what stands for each job in the ledger, if its rule set has a recipe."""
    recipes = {ruleset: recipe(ruleset, style, folder) for ruleset in {job.document.ruleset for job in jobs}}
    return {
        job: (found, job.document.file_name(), job.paper, job.pictured)
        for job in jobs
        if (found := recipes[job.document.ruleset])
    }


def _write_gallery(results: Results, folder: Path, stamp: str) -> None:
    extras = {job.document: job.document.kind.extras(job.document, stamp) for job in results if job.pictured}
    texts = {name: text for each in extras.values() for name, text in each.files.items()}
    for name, text in (texts | {manifest.GALLERY: gallery_html(results, extras, stamp)}).items():
        (folder / name).write_bytes(text.encode())

"""Fills an output folder. Nothing in it changes until every document is made and verified."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printgen.base import files, workers
from printgen.base.print_options import Style
from printgen.build import manifest
from printgen.build.documents import Made, Progress
from printgen.build.everything import make_everything
from printgen.build.gallery import gallery_html
from printgen.build.odds_files import odds_reports
from printgen.model.ruleset import RuleSet


def publish(
    rulesets: Sequence[RuleSet],
    folder: Path,
    papers: Sequence[str],
    style: Style,
    processes: int | None,
    progress: Progress,
) -> list[Made]:
    with files.filling(folder) as staging:
        manifest.refuse_strangers(folder)
        made = make_everything(rulesets, papers, staging, style, processes or workers.cores(), progress)
        reports = odds_reports([document for document, _ in made], style.stamp)
        for report in reports.values():
            (staging / report.name).write_bytes(report.json.encode())
        (staging / manifest.GALLERY).write_bytes(gallery_html(made, reports, style.stamp).encode())
        stale = manifest.stale_files(folder, kept=manifest.write_sums(staging))
    for path in stale:
        manifest.remove(path)
        progress(f"removed {path}, which an earlier build wrote")
    return [replace(result, path=folder / document.name) for document, result in made]

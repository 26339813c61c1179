"""Fills an output folder. Nothing in it changes until every document is made and verified."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printgen import files, workers
from printgen.build.documents import Made, Progress
from printgen.build.everything import make_everything
from printgen.model import RuleSet
from printgen.settings import Style


def publish(
    rulesets: Sequence[RuleSet],
    folder: Path,
    papers: Sequence[str],
    style: Style,
    processes: int | None,
    progress: Progress,
) -> list[Made]:
    with files.filling(folder) as staging:
        made = make_everything(rulesets, papers, staging, style, processes or workers.cores(), progress)
    return [replace(result, path=folder / document.name) for document, result in made]

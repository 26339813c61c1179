"""Starts a user's project: a rule set, its schema for editors, and a workflow that publishes it."""

import os
import re
from pathlib import Path

from printgen.base import files
from printgen.base.bundled import TEMPLATES
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, excerpt, misuse
from printgen.formats import saving

RULESET, WORKFLOW = "rules.yaml", ".github/workflows/tables.yml"
_TEMPLATES = TEMPLATES / "project"
# None of these characters means anything to YAML, to a workflow's expressions or inside a shell's quotes.
_URL = re.compile(r"(git\+)?(https?|ssh|git|file)://[A-Za-z0-9._~%+@:/-]+")
_PASSWORD = re.compile(r"://[^/@]*:[^/@]*@")


def start_project(folder: Path, url: str) -> list[Path]:
    """Write all of a project's files or none, and return their paths. `url` is printgen's, and may be empty."""
    if url and not _URL.fullmatch(url):
        raise misuse(f"`{excerpt(url, 80)}` is not a git URL", "write it like https://HOST/OWNER/printgen.git@TAG")
    if _PASSWORD.search(url):
        raise misuse("this URL holds a password, which the workflow would publish", "give the URL without it")
    ruleset, workflow, ignore = folder / RULESET, folder / WORKFLOW, folder / ".gitignore"
    if taken := [path for path in (ruleset, workflow) if os.path.lexists(path)]:
        message, hint = "this file exists already, so nothing was written", "name another folder"
        raise PrintgenError(*(Diagnostic("exists", message, Place(str(path)), hint) for path in taken))
    new_files = [path for path in (ruleset, folder / saving.SCHEMA_FILE, workflow, ignore) if not os.path.lexists(path)]
    try:
        files.write_bytes(workflow, _read_template("tables.yml").replace("|| ''", f"|| '{url}'").encode())
        saving.save_ruleset(ruleset, _read_template("rules.yaml"))
        if ignore in new_files:
            files.write_bytes(ignore, b"/output/\n")
    except BaseException:
        for path in filter(os.path.lexists, new_files):
            path.unlink()
        raise
    return new_files


def _read_template(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")

"""Where the files that come with printgen are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent

TEMPLATES = (PACKAGE / "templates").resolve()
RULE_SETS = (PACKAGE / "tables").resolve()
ROOT_THEME = "classic"  # it has every file, and a theme that names no parent extends it


def themes() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(TEMPLATES.glob("*/theme.toml"))}

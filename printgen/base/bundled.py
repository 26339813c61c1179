"""Where the files that come with printgen are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

TEMPLATES = (_PACKAGE / "templates").resolve()
RULE_SETS = (_PACKAGE / "tables").resolve()

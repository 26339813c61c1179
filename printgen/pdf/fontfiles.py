"""Where the installed fonts are."""

from importlib.resources import files
from pathlib import Path

_TEXT = Path(str(files("fontpkg_fira_sans_condensed"))) / "files"

REGULAR = _TEXT / "FiraSansCondensed-Regular.ttf"
ITALIC = _TEXT / "FiraSansCondensed-Italic.ttf"
BOLD = _TEXT / "FiraSansCondensed-SemiBold.ttf"
BOLD_ITALIC = _TEXT / "FiraSansCondensed-SemiBoldItalic.ttf"
TITLE = Path(str(files("fontpkg_cinzel"))) / "files" / "Cinzel[wght].ttf"

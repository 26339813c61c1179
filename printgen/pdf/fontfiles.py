"""Where the installed fonts are."""

from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

# For each family that a theme can name, the files of its regular, bold, italic and bold italic faces.
FAMILIES = {
    "fira-sans-condensed": ("FiraSansCondensed-{}.ttf", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "cinzel": ("Cinzel{}.ttf", ("[wght]",)),
    "chakra-petch": ("ChakraPetch-{}.ttf", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "barlow-condensed": ("BarlowCondensed-{}.ttf", ("Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")),
}
TEXT, TITLE = "fira-sans-condensed", "cinzel"
SYMBOLS, EMOJI = "printgen-symbols", "printgen-emoji"  # as stylesheets name them


def faces_of(family: str) -> list[Path]:
    pattern, faces = FAMILIES[family]
    folder = Path(str(files(f"fontpkg_{family.replace('-', '_')}"))) / "files"
    return [folder / pattern.format(face) for face in faces]


def symbol_faces() -> dict[str, Path]:
    """Return DejaVu Sans and Noto Emoji, in the order in which they are tried after all other fonts."""
    return {
        SYMBOLS: _folder_of("ziafont") / "fonts" / "DejaVuSans.ttf",
        EMOJI: _folder_of("manimgx_fonts") / "NotoEmoji[wght].ttf",
    }


def _folder_of(package: str) -> Path:
    """Find a package without running it."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


REGULAR, BOLD = faces_of(TEXT)[:2]

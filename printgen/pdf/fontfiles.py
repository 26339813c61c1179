"""Where the installed fonts are."""

from importlib.resources import files
from pathlib import Path

# For each family that a theme can name, the files of its regular, bold, italic and bold italic faces.
FAMILIES = {
    "fira-sans-condensed": ("FiraSansCondensed-{}.ttf", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "cinzel": ("Cinzel{}.ttf", ("[wght]",)),
    "chakra-petch": ("ChakraPetch-{}.ttf", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "barlow-condensed": ("BarlowCondensed-{}.ttf", ("Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")),
}
TEXT, TITLE = "fira-sans-condensed", "cinzel"


def faces_of(family: str) -> list[Path]:
    pattern, faces = FAMILIES[family]
    folder = Path(str(files(f"fontpkg_{family.replace('-', '_')}"))) / "files"
    return [folder / pattern.format(face) for face in faces]


REGULAR, BOLD = faces_of(TEXT)[:2]

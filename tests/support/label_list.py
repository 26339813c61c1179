"""The manual's list of labels. Run this file to bring that list up to date."""

from pathlib import Path

from printgen.documents.labels import LABELS

PAGE = Path(__file__).parents[2] / "docs" / "languages.md"
HEAD = "| Name | In English |\n|---|---|\n"


def listed():
    return HEAD + "".join(f"| `{name}` | {text} |\n" for name, text in LABELS.items())


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text(encoding="utf-8").partition(HEAD)[0] + listed(), encoding="utf-8")

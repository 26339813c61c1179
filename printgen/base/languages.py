"""The fixed words of each language, and its way with numbers."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from printgen.base.bundled import TEMPLATES
from printgen.base.diagnostics import Diagnostic, Place

if TYPE_CHECKING:
    from babel import Locale

LANGUAGE = r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*"
ENGLISH = "en"
_FOLDER = TEMPLATES / "languages"


@cache
def shipped() -> list[str]:
    """Return the languages that have fixed words."""
    return sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir())


def is_shipped(code: str) -> bool:
    return _without_region(code) in shipped()


def words_language(code: str) -> str:
    """Return the language whose fixed words serve a code such as `de-AT`. For an unknown one that is English."""
    return _without_region(code) if is_shipped(code) else ENGLISH


def language_notes(codes: Iterable[str], place: Place | None = None) -> list[Diagnostic]:
    """Return a note for each language that has no fixed words of its own."""
    hint = f"they come in {', '.join(shipped())}; a rule set can give its own under `labels`"
    return [
        Diagnostic(
            "language", f"there are no fixed words for `{code}`, so they print in English", place, hint, severity="note"
        )
        for code in dict.fromkeys(codes)
        if code and not is_shipped(code)
    ]


def _without_region(code: str) -> str:
    return code.partition("-")[0].lower()


@cache
def words_in(language: str, part: str) -> dict[str, str]:
    """Return the words in one file of a language, by name."""
    import tomllib  # only now, so that `check` starts fast

    path = _FOLDER / language / f"{part}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


@cache
def all_words(language: str) -> dict[str, str]:
    parts = sorted(path.stem for path in (_FOLDER / language).glob("*.toml"))
    return {name: text for part in parts for name, text in words_in(language, part).items()}


def plural_form(language: str, number: int) -> str:
    """Return which form of a word goes with a number, such as `one` or `other`."""
    return _locale(language).plural_form(number)


def in_local_figures(language: str, figure: str) -> str:
    """Return a figure such as `1.39%` with the language's decimal sign, and its space before a percent sign."""
    if language == ENGLISH:
        return figure
    locale = _locale(language)
    percent_sign = locale.percent_formats[None].suffix[0].replace("\u202f", "\u00a0")
    return figure.replace(".", locale.number_symbols["latn"]["decimal"]).replace("%", percent_sign)


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale  # only now, so that `check` starts fast

    return Locale.parse(language)

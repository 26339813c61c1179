"""HTML, wikilinks and virtual tabletops' inline rolls, as a rule set's text with its emphasis."""

import re
from html.parser import HTMLParser
from itertools import groupby

from printgen.model.emphasis import literal, plain

_STYLES = {"b": 2, "strong": 2, "i": 1, "em": 1}  # the number of asterisks
_BREAKS = {"br", "p", "div", "li", "ul", "ol", "tr", "hr", "dt", "dd", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_OTHERS = "a span u s del ins code font img sup sub small big mark abbr center section table thead tbody td th"
_KNOWN = "|".join([*_STYLES, *sorted(_BREAKS), *_OTHERS.split()])
_NOT_A_TAG = re.compile(rf"<(?!/?(?:{_KNOWN})(?:\s[^<>]{{0,2000}})?/?>|!--)", re.IGNORECASE)
_SURELY_HTML = re.compile(rf"</(?:{_KNOWN})>|<br ?/?>|&(?:amp|lt|gt|quot|nbsp|[nm]dash|#[0-9]{{2,5}});", re.IGNORECASE)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LINK = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]{0,80}\]){1,300})\]\](?:\{([^{}]{0,300})\})?")
_REFERENCE = re.compile(r"[@&][A-Z][A-Za-z]{1,20}\[([^\[\]]{1,300})\](?:\{([^{}]{0,300})\})?")
_TAGGED = re.compile(r"\{@[a-z]{1,20} ([^{}|]{1,300})(?:\|[^{}]{0,300})?\}")


class Runs:
    """Gathers the text of an HTML element from its tags and data."""

    def __init__(self) -> None:
        self.runs: list[tuple[int, str]] = []
        self.open: set[str] = set()
        self.stars = self.length = 0

    def tag(self, name: str, starts: bool) -> None:
        if name in _BREAKS or name in ("td", "th"):
            self.runs.append((0, "\n" if name in _BREAKS else " "))
        (self.open.add if starts else self.open.discard)(name)
        if name in _STYLES:
            self.stars = sum({stars for name, stars in _STYLES.items() if name in self.open})

    def data(self, text: str) -> None:
        self.length += len(text)
        self.runs.append((self.stars, text.translate(_RAISED) if "sup" in self.open else text))

    def text(self) -> str:
        """Return the text, without any emphasis that a rule set cannot hold, such as that on half a word."""
        marked = []
        for stars, runs in groupby(self.runs, key=lambda run: run[0]):
            text = "".join(run for _, run in runs).replace("*", "\\*")
            core, mark = text.strip(), "*" * stars
            marked.append(text.replace(core, f"{mark}{core}{mark}", 1) if core else text)
        bare, styled = "".join(run for _, run in self.runs), "".join(marked)
        return styled if any(stars for stars, _ in self.runs) and plain(styled) == bare else literal(bare)


class _Fragment(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs = Runs()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.runs.tag(tag, True)

    def handle_endtag(self, tag: str) -> None:
        self.runs.tag(tag, False)

    def handle_data(self, data: str) -> None:
        self.runs.data(data)


def from_html(html: str) -> str:
    """Turn HTML into text. What only looks like a tag, such as `<target>`, stays as typed."""
    if "<" not in html and "&" not in html:
        return literal(html)
    parser = _Fragment()
    parser.feed(_NOT_A_TAG.sub("&lt;", html))
    parser.close()
    return parser.runs.text()


def from_typed(text: str) -> str:
    """Clean text from a place where people type, and sometimes paste HTML."""
    return unlinked(from_html(text) if _SURELY_HTML.search(text) else text)


def unlinked(text: str) -> str:
    """Replace links and inline rolls with the words that a reader would see."""
    if "[" in text:
        text = _REFERENCE.sub(_reference, _LINK.sub(_link, text))
    return _TAGGED.sub(r"\1", text) if "{@" in text else text


def _link(match: re.Match[str]) -> str:
    embedded, target, label = match.groups()
    if label:
        return label
    if embedded and re.search(r"\.(png|jpe?g|gif|svg|webp)\b", target, re.IGNORECASE):
        return ""
    if command := re.match(r"/(\w+) +", target):
        words = re.sub(r"\b\w+=", "", target[command.end() :].partition("#")[0]).strip()
        return words if re.fullmatch(r"[a-z]{0,2}r|\w*roll|item", command[1]) else f"{words} {command[1]}"
    target, _, alias = target.replace("\\|", "|").partition("|")
    return alias or target.rpartition("^")[2].strip("#").replace("#", ": ")


def _reference(match: re.Match[str]) -> str:
    target = match[1].rpartition(".")[2] if " " not in match[1].partition(".")[0] else match[1]
    return match[2] or re.sub(r" \w+=\S*", "", target).replace("|", " ")

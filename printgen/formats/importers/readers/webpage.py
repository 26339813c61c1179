"""A web page's own content, without the site around it."""

import re
from html.parser import HTMLParser

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.notes.builder import Attributes, Builder, without_anchor
from printgen.formats.importers.notes.pieces import Piece, Title

_UNSEEN = {"script", "style", "nav", "template", "svg", "select", "noscript", "dialog"}
_UNSEEN_ROLES = {"navigation", "search", "doc-backlink"}
_NESTING = {"div", "section", "blockquote", "table", "ul", "ol"}
_VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr", "col", "area", "embed"}


def read_webpage(text: str, file: str, found: list[Diagnostic]) -> list[Piece]:
    limits.TAGS.check(text.count("<"), Place(file))
    limits.ROWS.check(len(re.findall(r"(?i)<tr\b", text)) - 1, Place(file))
    if run := re.search(rf"<{{{limits.NESTING.most + 1}}}", text):
        limits.NESTING.check(len(run[0]), Place(file, 1 + text.count("\n", 0, run.start())))
    pieces: list[Piece] = []
    for content in [*(tag for tag in ("main", "article") if re.search(rf"(?i)<{tag}[\s>]", text)), ""]:
        builder = Builder(file, found)
        feed(builder, text, content)
        pieces = [without_anchor(piece) if isinstance(piece, Title) else piece for piece in builder.finish()]
        if any(not isinstance(piece, Title) for piece in pieces):
            break
    return pieces


def feed(builder: Builder, html: str, content: str = "") -> None:
    """Give the builder what is inside the tags named `content`, or else all but the site's header and footer."""
    _Page(builder, content).feed(html + "<wbr>")  # `close` would take quadratic time over tags that never end


class _Span:
    """Follows one element from its start tag to the matching end tag."""

    def __init__(self) -> None:
        self.tag, self._depth = "", 0

    def start(self, tag: str, wanted: bool) -> None:
        if tag == self.tag or (wanted and not self.tag and tag not in _VOID):
            self.tag, self._depth = tag, self._depth + 1

    def end(self, tag: str) -> None:
        if tag == self.tag:
            self._depth -= 1
            self.tag = tag if self._depth else ""


class _Page(HTMLParser):
    def __init__(self, builder: Builder, content: str) -> None:
        super().__init__()
        self._builder, self._content, self._first_line = builder, content, builder.line
        self._unseen, self._site, self._own, self._name = _Span(), _Span(), _Span(), _Span()
        self._code: list[str] | None = None
        self._depth = 0

    @property
    def _outside(self) -> bool:
        return not self._own.tag if self._content else bool(self._site.tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._unseen.start(tag, self._is_unseen(tag, attributes))
        if self._unseen.tag:
            return
        if tag in _NESTING:
            self._depth += 1
            limits.PAGE_NESTING.check(self._depth, self._move())
        self._own.start(tag, tag == self._content if self._content else tag == "section")
        of_site = tag in ("header", "footer") or attributes.get("role") in ("banner", "contentinfo")
        self._site.start(tag, of_site and not self._own.tag)
        if self._code is not None:
            self._code.append("\n" if tag == "br" else "")
            return
        self._move()
        if tag == "title" or (tag == "h1" and self._outside):  # either may name the page
            self._name.start(tag, True)
            self._builder.start("title", {})
        elif tag == "pre" and not (self._outside or self._builder.tables):
            self._code = []
        elif not self._outside:
            self._builder.start(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if self._unseen.tag:
            self._unseen.end(tag)
            return
        if tag in _NESTING:
            self._depth = max(0, self._depth - 1)
        if self._code is not None:
            if tag in ("pre", "body", self._content):
                self._end_code()
        elif tag == self._name.tag:
            self._builder.end("title")
        elif not self._outside and tag != "br":
            self._builder.end(tag)
        for span in (self._name, self._own, self._site):
            span.end(tag)

    def handle_data(self, data: str) -> None:
        if self._unseen.tag:
            return
        if self._code is not None:
            self._code.append(data)
        elif self._name.tag or not self._outside:
            self._move()
            self._builder.line += data.count("\n", 0, len(data) - len(data.lstrip()))
            self._builder.text(re.sub(r"\s+", " ", data))

    def feed(self, data: str) -> None:
        super().feed(data)
        self._end_code()

    def _end_code(self) -> None:
        if self._code is not None:
            self._builder.code("".join(self._code))
            self._code = None

    def _is_unseen(self, tag: str, attributes: Attributes) -> bool:
        """Return whether an element is no part of the text. A button in a table shows dice to roll."""
        if tag == "button":
            return not (self._builder.tables or self._builder.inline.has_words)
        closes = tag in ("div", "span", "a", "section", "aside", "form", "ul")
        return tag in _UNSEEN or (closes and (attributes.get("role") in _UNSEEN_ROLES or "hidden" in attributes))

    def _move(self) -> Place:
        if self._code is None:
            self._builder.line = self.getpos()[0] + self._first_line - 1
        return self._builder.here

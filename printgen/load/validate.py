"""Holds a document to the schema, and keeps all that is sound so that one run finds every mistake."""

from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from printgen import limits
from printgen.diagnostics import Diagnostic, Place, PrintgenError, errors, excerpt, suggest
from printgen.document import Entry
from printgen.load import schema

_WANTED = {
    "string_type": ("text", "put it in quotes"),
    "list_type": ("a list", "start each item with `- `"),
    "dict_type": ("keys and values", "write `{key: value}`"),
    "model_type": ("keys and values", "write `{key: value}`"),
    "bool_parsing": ("yes or no", "write `yes` or `no`"),
    "bool_type": ("yes or no", "write `yes` or `no`"),
}
_SHOWN = 20
_UNKNOWN = "?"  # stands in for a missing value while the rest is checked


def validate(document: Entry, found: list[Diagnostic]) -> schema.RuleSet:
    reported: set[tuple[int, str]] = set()
    while True:
        try:
            return schema.RuleSet.model_validate(document)
        except ValidationError as error:
            problems = error.errors(include_url=False)[: limits.MISTAKES.most + 1]
        document = document if reported else _unshared(document)
        # Later items go first, so that removing one leaves the other paths true.
        for problem in reversed(problems):
            holder, key, entry, name = _follow(document, problem["loc"])
            consequence = problem["type"] == "missing" and (id(entry), name) in reported
            if not consequence:
                found.append(_describe(problem, entry.at(name), name))
            reported.add((id(entry), name))
            if name == "format" and entry is document and problem["type"] != "missing":
                raise PrintgenError(found[-1])
            if problem["type"] == "missing":
                holder[key] = {"format": "1", "rows": [], "tables": [], "bands": []}.get(name, _UNKNOWN)
            elif isinstance(holder, dict):
                holder.pop(key, None)
            elif key < len(holder):
                del holder[key]
        hold_mistakes(len(errors(found)), found)


def hold_mistakes(count: int, found: list[Diagnostic]) -> None:
    """Past the limit, stop with the first few."""
    try:
        limits.MISTAKES.hold(count, Place(found[-1].place.file) if found and found[-1].place else None)
    except PrintgenError as error:
        first = sorted(errors(found), key=lambda item: (item.place and item.place.line) or 0)[:_SHOWN]
        raise PrintgenError(*first, *error.diagnostics) from None


def _unshared(value: Any) -> Any:
    """A copy in which an alias stands apart from its anchor, so that mending one cannot break the other."""
    if isinstance(value, Entry):
        copy = Entry(value.place, **{key: _unshared(item) for key, item in value.items()})
        copy.places = value.places
        return copy
    return list(map(_unshared, value)) if isinstance(value, list) else value


def _follow(document: Entry, path: tuple[int | str, ...]) -> tuple[Any, Any, Entry, str]:
    """The container and key that a path ends at, and the last entry and key on the way."""
    holder: Any = document
    entry, name = document, ""
    value: Any = document
    key: Any = None
    for step in path:
        if not isinstance(value, list if isinstance(step, int) else dict):
            continue  # one item stood for a list, or text for a mapping
        holder, key = value, step
        if isinstance(holder, Entry):
            entry, name = holder, str(step)
        value = holder.get(step) if isinstance(holder, dict) else next(iter(holder[key : key + 1]), None)
    return holder, key, entry, name


def _describe(problem: ErrorDetails, place: Place, name: str) -> Diagnostic:
    kind, value, context = problem["type"], problem["input"], problem.get("ctx", {})
    if kind == "missing":
        return Diagnostic(
            "missing-key", f"`{name}` is missing", place, f"add `{name}: {'1' if name == 'format' else '...'}`"
        )
    if kind == "extra_forbidden":
        split = value == "" and (" " in name or name.endswith("."))
        hint = "inside {...}, put quotes around text that holds a comma" if split else _near(name, problem["loc"])
        return Diagnostic("unknown-key", f"unknown key `{excerpt(name)}`", place, hint)
    if name == "format":
        return Diagnostic(
            "format", "this printgen reads only `format: 1`", place, "a later format needs a later printgen"
        )
    if kind == "literal_error":
        wanted, hint = str(context["expected"]).replace("'", "`"), "write one of those"
    elif bound := [
        f"{word} {context[key]:,}" for key, word in (("ge", "at least"), ("le", "at most")) if key in context
    ]:
        wanted, hint = bound[0], "change the number"
    else:
        wanted, hint = _WANTED.get(kind, ("a whole number", "write it in digits"))
    given = f"`{excerpt(value)}`" if isinstance(value, str) else "a list" if isinstance(value, list) else "a mapping"
    return Diagnostic("bad-value", f"`{name}` takes {wanted}, not {given}", getattr(value, "place", place), hint)


def _near(name: str, path: tuple[int | str, ...]) -> str:
    keys: Any = schema.RuleSet
    for step in path[:-1]:
        if isinstance(step, str):
            keys = keys.model_fields[step].annotation
            while get_args(keys):
                keys = get_args(keys)[0]
    return suggest(name, [key for key in keys.model_fields if key != "source"])

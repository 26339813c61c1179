"""What the tests of the promises share."""

import json
import shutil
from pathlib import Path

import click
import pdfs
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printgen.cli import cli

STORED = Path(__file__).parent / "format-1"
DOCUMENTS = ["deck", "screen", "booklet"]


def stored(name):
    return json.loads((STORED / name).read_text(encoding="utf-8"))


def make_font(path, character):
    """A font of a space and one character, which is a triangle."""
    pen, names = TTGlyphPen(None), [".notdef", "shape", "space"]
    pen.moveTo((100, 0))
    for point in ((500, 700), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(character): "shape", ord(" "): "space"})
    font.setupGlyf(dict.fromkeys(names, pen.glyph()) | {"space": TTGlyphPen(None).glyph()})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)) | {"space": (250, 0)})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": path.stem, "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


def every_key(folder):
    """Copies the rule set that uses every key, and makes its fonts. Two characters of its text are in no other font."""
    shutil.copytree(STORED / "every-key", folder, dirs_exist_ok=True)
    for name, character in (("text", "剣"), ("title", "盾"), ("extra", "弓")):
        make_font(folder / f"{name}.ttf", character)
    return folder / "rules.yaml"


def printed(path):
    """A PDF's text without what a layout may choose: spaces, capitals and hyphens."""
    return pdfs.squashed(path).lower().replace("-", "").replace("‐", "")


def leaves(data, path=""):
    """Each value in nested data with its path, such as `.tables[].id`. Mappings and lists count as values too."""
    yield path, data
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, f"{path}.{key}")
    elif isinstance(data, list):
        for item in data:
            yield from leaves(item, f"{path}[]")


def within(new, old):
    """`new` without the keys that were added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: within(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(within, new, old))
    return new


def command_line():
    """Each command's arguments in order, and its options by each of their spellings."""
    context, found = click.Context(cli), {}
    commands = {"printgen": cli} | {name: cli.get_command(context, name) for name in cli.list_commands(context)}
    for name, command in commands.items():
        arguments, options = [], {}
        for each in command.get_params(click.Context(command, **cli.context_settings)):
            form = {
                "values": 0 if getattr(each, "is_flag", False) else each.nargs,
                "repeats": each.multiple,
                "required": each.required,
                "choices": sorted(map(str, getattr(each.type, "choices", ()))),
            }
            if isinstance(each, click.Argument):
                arguments.append(form)
            else:
                options |= dict.fromkeys(each.opts + each.secondary_opts, form)
        found[name] = {"arguments": arguments, "options": options}
    return found


def types(data):
    """The names of the types at each path."""
    found = {}
    for path, value in leaves(data):
        found.setdefault(path, set()).add(type(value).__name__)
    return {path: sorted(names) for path, names in found.items()}

"""The published JSON Schema is current, and accepts what the loader accepts."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from printgen.formats.load.json_schema import json_schema
from printgen.formats.saving import SCHEMA_FILE
from printgen.formats.source import bundled

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = re.findall(r"```yaml\n(format: 1.*?)```", (DOCS / "format.md").read_text(encoding="utf-8"), re.DOTALL)


def complaints(text):
    return [
        error.message for error in Draft202012Validator(json.loads(json_schema())).iter_errors(yaml.safe_load(text))
    ]


def test_the_published_schema_is_not_stale():
    Draft202012Validator.check_schema(json.loads(json_schema()))
    mend = f"python -m printgen.formats.load.json_schema docs/{SCHEMA_FILE}"
    assert (DOCS / SCHEMA_FILE).read_text(encoding="utf-8") == json_schema(), f"run: {mend}"


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_rule_set_is_accepted(name):
    assert complaints(bundled()[name].read_text(encoding="utf-8")) == []


def test_the_documented_examples_and_the_short_forms_are_accepted():
    short = (
        "{format: 1, title: 7, notes: A note, decks: [{id: a, bands: a}], tables: [{id: a, rows: [{then: a, see: b}]}]}"
    )
    assert [complaints(text) for text in [*EXAMPLES, short]] == [[]] * (len(EXAMPLES) + 1)


@pytest.mark.parametrize("row", ["{titel: x}", "{weight: 0}", "{then: {times: many}}", "{see: {a: b}}", "just text"])
def test_mistakes_are_refused(row):
    assert complaints(f"{{format: 1, title: T, tables: [{{id: a, rows: [{row}]}}]}}")

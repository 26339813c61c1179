"""The JSON Schema of format 1, which lets an editor complete and check a rule set."""

import json
import sys
from pathlib import Path
from typing import Any

from printgen.load import schema


def json_schema() -> str:
    """The keys as pydantic describes them, widened by the shorter forms that the loader takes."""
    made = _widened(schema.RuleSet.model_json_schema())
    for name, keys in made["$defs"].items():
        if getattr(schema, name).shorthand():
            keys["type"] = ["object", "string", "number"]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "printgen rule set"}
    return json.dumps(head | made, indent=2, ensure_ascii=False) + "\n"


def _widened(node: Any) -> Any:
    if isinstance(node, list):
        return [_widened(item) for item in node]
    if not isinstance(node, dict):
        return node
    # pydantic titles every key with its own name; a key that is itself called `title` is a mapping.
    keys = {key: _widened(value) for key, value in node.items() if not (key == "title" and isinstance(value, str))}
    if keys.pop("many", False):
        item = keys.pop("items")
        keys["anyOf"] = [item, {"type": keys.pop("type"), "items": item}]
    return keys


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(json_schema().encode())

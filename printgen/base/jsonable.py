"""Reports as JSON: dataclasses become objects, and fractions strings such as "3/25"."""

import json
from dataclasses import fields
from fractions import Fraction
from typing import Any


def to_json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False, default=_to_json_value) + "\n"


def _to_json_value(value: Any) -> object:
    if isinstance(value, Fraction):
        return str(value)
    return {field.name: getattr(value, field.name) for field in fields(value)}

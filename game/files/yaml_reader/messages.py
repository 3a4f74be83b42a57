"""Pydantic's faults, in the words of someone who typed the file."""

from __future__ import annotations

import re

from pydantic_core import ErrorDetails

from game.core.content import unknown

_EXPECTED = {
    "model_type": "a group of fields",
    "dict_type": "a group of fields",
    "int_parsing": "a whole number",
    "float_parsing": "a number",
    "bool_parsing": "true or false",
}


def cause_of(fault: ErrorDetails) -> str:
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    given = str(fault["input"])[:60]
    if fault["type"] == "extra_forbidden":
        return unknown("field", name, [])
    if fault["type"] == "missing":
        return f'"{name}" is missing' if name == fault["loc"][-1] else f'"{name}" has too few values'
    if fault["input"] is None and fault["type"] != "value_error":
        return f'"{name}" has no value'
    if fault["type"] == "value_error":
        return fault["msg"].removeprefix("Value error, ")
    if fault["type"] in ("enum", "literal_error") and (
        words := re.findall(r"'(.+?)'", fault["ctx"]["expected"])
    ):
        return unknown("name" if name == "[key]" else name, given, words)
    if fault["type"] == "too_long":
        return f"{name}: there are more than the limit of {fault['ctx']['max_length']:,}"
    if fault["type"] in _EXPECTED:
        return f'{name}: expected {_EXPECTED[fault["type"]]}, not "{given}"'
    return f'{name}: {fault["msg"].replace("Input should", "should")}, not "{given}"'

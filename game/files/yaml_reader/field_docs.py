"""What a schema's fields are for, from the docstrings under them.

Pydantic can gather these itself, but only as each class is made, which adds a quarter to every launch.
"""

from __future__ import annotations

import ast
import inspect
from copy import copy
from functools import cache
from itertools import pairwise

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from game.core.content import Schema


@cache
def described_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Copies of its `model_fields`, each with its description."""
    docstrings: dict[str, str | None] = {}
    for kind in reversed(model.__mro__):
        if issubclass(kind, Schema):
            docstrings |= docstrings_of(kind)
    fields = {name: copy(info) for name, info in model.model_fields.items()}
    for name, info in fields.items():
        info.description = info.description or docstrings.get(name)
    return fields


@cache
def docstrings_of(kind: type) -> dict[str, str | None]:
    """Of the fields that the class itself declares. There are none where the source is not installed."""
    try:
        (definition,) = ast.parse(inspect.getsource(kind)).body
    except OSError:
        return {}
    assert isinstance(definition, ast.ClassDef)
    found: dict[str, str | None] = {}
    for statement, following in pairwise([*definition.body, None]):
        if isinstance(statement, ast.AnnAssign):
            words = ast.literal_eval(following.value) if isinstance(following, ast.Expr) else None
            found[ast.unparse(statement.target)] = words and inspect.cleandoc(words)
    return found

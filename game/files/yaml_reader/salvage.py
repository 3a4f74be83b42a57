"""What is valid in a file that is not, so that one reading can find all of its faults."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.core.content import Content, normalized
from game.files.errors import BadFile
from game.files.yaml_reader.annotations import Place
from game.files.yaml_reader.documents import Document, speller_for
from game.files.yaml_reader.messages import faults_in

M = TypeVar("M", bound=BaseModel)


def salvaged(
    document: Document,
    schema: type[M],
    data: dict[str, Any],
    place: Place = (),
    *,
    content: Content | None = None,
    lenient: type[M] | None = None,
) -> M:
    """Reports what is invalid, and leaves it out. `lenient` is the schema with no field needed, if any is."""
    try:
        return document.validate(schema, data, place, content=content)
    except BadFile as fault:
        document.report(fault)
    schema = lenient or schema
    data = speller_for(content).respell(schema, deepcopy(data))
    while True:
        try:
            return schema.model_validate(data, context=content)
        except ValidationError as error:
            wrong = {_at_fault(data, where) for where, _ in faults_in(schema, error)}
            if () in wrong:
                raise BadFile() from None
            for where in sorted(filter(None, wrong), key=_in_order, reverse=True):
                _take_out(document, data, where, place)


def _in_order(place: Place) -> list[tuple[int, str]]:
    return [(step, "") if isinstance(step, int) else (0, step) for step in place]


def _at_fault(data: Any, place: Place) -> Place | None:
    """As much of the place as is there. A group that lacks only a name is given one."""
    for depth, step in enumerate(place):
        if isinstance(data, dict) and step == "name" and step not in data:
            data[step] = f"unnamed {place[depth - 1]}"
            return None
        try:
            data = data[step]
        except (LookupError, TypeError):
            return place[:depth]
    return place


def _take_out(document: Document, data: Any, where: Place, root: Place) -> None:
    for step in where[:-1]:
        data = data[step]
    document.give_up((*root, *where))
    if isinstance(data, list):
        document.drop_item((*root, *where), len(data))
    gone = data.pop(where[-1])
    names = [where[-1], *([gone.get("name"), gone.get("is")] if isinstance(gone, dict) else [])]
    document.unread |= {normalized(name) for name in names if isinstance(name, str)}

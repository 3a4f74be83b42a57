"""A panel keeps its picture until what it shows has changed.

    @kept
    def draw_purse(canvas: Canvas, rect: Rect, coins: int, spend: Action) -> None: ...

The function runs again only when an argument differs from the last frame's, or the window, the keys'
names, or the mouse, focus or scrolling on one of its own spots. Otherwise its picture, spots, tips, terms
and result are played back. So it must draw only through the canvas's methods, take all that it shows as
arguments, and return what it finds out rather than store it.

An argument is a value: a number, a string, a Rect, a frozen dataclass, or a tuple, list or dict of these.
It may also be a method or a `partial`, as a spot's action or for an answer that never changes. A lambda is
new in every frame, and so is a panel that is given one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, partial, wraps
from itertools import groupby, starmap
from operator import attrgetter, methodcaller
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from pygame import Rect

from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import InputState, Spot
from game.ui.widgets.panel_cache import Mark, Recording, Stroke

P = ParamSpec("P")
R = TypeVar("R")

_SPOT_FIELDS = attrgetter(*(each.name for each in fields(Spot)))
_PLAIN = (type(None), str, int, float, Enum, tuple, frozenset)


def kept(draw: Callable[Concatenate[Canvas, P], R]) -> Callable[Concatenate[Canvas, P], R]:
    @wraps(draw)
    def draw_or_replay(canvas: Canvas, /, *values: P.args, **named: P.kwargs) -> R:
        inputs, recording = canvas.inputs, canvas.panels.recall(draw)
        arguments = [*values, named, canvas.setting]
        if (
            recording
            and not inputs.follow_focus
            and recording.circumstances == _circumstances(recording, inputs, canvas)
            and _same(recording.arguments, arguments)
        ):
            _replay(canvas, recording)
            canvas.panels.keep(draw, recording)
        else:
            recording, repeatable = _record(canvas, partial(draw, canvas, *values, **named), arguments)
            canvas.panels.keep(draw, recording if repeatable else None)
        return cast(R, copy(recording.result))

    return draw_or_replay


def _circumstances(panel: Recording, inputs: InputState, canvas: Canvas, terms: int | None = None) -> object:
    """What bears on a panel from outside. Its terms are numbered on from the `terms` that came before it."""
    own = panel.spot_names
    return (
        [name if name in own else None for name in (inputs.hovered, inputs.focused, inputs.pressed)],
        {name: offset for name, offset in inputs.scrolled.items() if name in own},
        inputs.open_box,
        inputs.focused in own and inputs.composing,
        [topic.name for topic in canvas.glossary.seen[:terms] if topic.name in panel.term_names],
    )


def _record(canvas: Canvas, draw: Callable[[], object], arguments: object) -> tuple[Recording, bool]:
    """Draw, and say too whether that can be played back: not if it scrolled, or opened a list on top."""
    inputs, glossary, arguments = canvas.inputs, canvas.glossary, _snapshot(arguments)
    before = copy(inputs)
    before.scrolled = dict(inputs.scrolled)
    marks, spots, texts = len(canvas.marks), len(canvas.spots), len(canvas.texts)
    terms, on_top = len(glossary.seen), len(canvas.on_top)
    result = draw()
    names = frozenset(spot.name for spot in canvas.spots[spots:])
    recording = Recording(
        arguments=arguments,
        result=result,
        strokes=list(_batched(canvas.marks[marks:])),
        spots=[*map(_SPOT_FIELDS, canvas.spots[spots:])],
        texts=canvas.texts[texts:],
        terms=glossary.seen[terms:],
        subjects={name: topic for name, topic in glossary.subjects.items() if name in names},
        text_frame=canvas.text_frame,
        spot_names=names,
        term_names=frozenset(topic.name for topic in glossary.seen[terms:]),
    )
    recording.circumstances = _circumstances(recording, before, canvas, terms)
    undisturbed = recording.circumstances == _circumstances(recording, inputs, canvas, terms)
    return recording, undisturbed and len(canvas.on_top) == on_top


def _batched(marks: list[Mark]) -> Iterator[Stroke]:
    for are_strokes, run in groupby(marks, callable):
        steps = list(run)
        yield from cast(list[Stroke], steps) if are_strokes else [methodcaller("fblits", steps)]


def _replay(canvas: Canvas, recording: Recording) -> None:
    for stroke in recording.strokes:
        canvas.stroke(stroke)
    canvas.spots += starmap(Spot, recording.spots)
    canvas.texts += recording.texts
    canvas.text_frame = recording.text_frame
    canvas.glossary.seen += recording.terms
    canvas.glossary.subjects |= recording.subjects


def _snapshot(value: Any) -> object:
    """A copy that later changes leave alone. What could change unseen is refused."""
    if isinstance(value, Rect):
        return value.copy()
    if isinstance(value, list):
        return [*map(_snapshot, value)]
    if isinstance(value, dict):
        return {key: _snapshot(each) for key, each in value.items()}
    frozen = hasattr(value, "__dataclass_params__") and value.__dataclass_params__.frozen
    if frozen or isinstance(value, _PLAIN) or callable(value):
        return value
    raise TypeError(f"A kept panel cannot tell when a {type(value).__name__} changes. Pass what it shows.")


def _same(old: Any, new: Any) -> bool:
    """Equal, with two partials counting as equal if they would make the same call."""
    if old is new or old == new:
        return True
    if type(old) is not type(new):
        return False
    if isinstance(old, partial):
        return _same([old.func, old.args, old.keywords], [new.func, new.args, new.keywords])
    if isinstance(old, list | tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, dict):
        return old.keys() == new.keys() and all(_same(each, new[key]) for key, each in old.items())
    kind: type = type(old)
    read = _field_reader(kind)
    return read is not None and _same(read(old), read(new))


@cache
def _field_reader(kind: type) -> Callable[[Any], object] | None:
    return attrgetter(*(each.name for each in fields(kind))) if is_dataclass(kind) else None

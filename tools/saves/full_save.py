"""A save in which every stored field has a value other than its default, and no two have the same values.

Play would never give one, so its fields are filled by their types. Text is taken from real battles where
they have any. Only the last state is a real one, of a battle that is over, so that the file opens.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import count, cycle
from random import Random
from typing import Any

from game.api import Match
from game.core import storage
from game.core.amendments.base import LARGEST_AMOUNT
from game.core.amendments.table import CHANGES
from game.core.dice import Formula
from game.core.display.view import View
from game.core.features import Feature
from game.core.map.terrain import Terrain
from game.core.migration import Json, values_at
from game.core.objectives import BONUS_KINDS, KINDS, Destroy, Steal, Take
from game.core.setup import Setup
from game.core.sides import Entrant, Side
from game.files.scenario.reader import load_scenario
from game.match.json_diff import changes
from game.match.record import PlayersView, Record, StoredStep
from game.match.stored_setup import StoredBoard, StoredSetup
from game.rules import SYSTEMS
from tools.saves.coverage import alike, unfolded, unused
from tools.saves.fields import alternatives, bare, fields_of, json_schema, layout, section_of
from tools.saves.formats import system_fields

_STATES, _ITEMS, _SIDES = 4, 2, 4
_BATTLES, _ANSWERS, _TRIES = 6, 1500, 40
_NULL_CHANCE = 0.15
_ZONE, _PRIZE = "goal", "prize"
_HERE, _ACROSS = (2, 2), (2, 3)
"""Neighbours on any grid, for a wall or a door to stand between."""


class _Filler:
    """Makes JSON of any type. Numbers count up, so no two are alike."""

    def __init__(self, setup: Setup, texts: dict[str, list[str]], seed: int) -> None:
        self.setup, self.texts, self.rng = setup, texts, Random(seed)
        self.numbers = count(11)
        self.given: dict[str, Callable[[], Any]] = {}
        """By path, for fields that must fit the rest of the save."""

    def fill(self, hint: Any, path: str) -> Any:
        if path in self.given:
            return self.given[path]()
        options = [each for each in alternatives(hint) if each is not type(None)]
        if len(options) < len(alternatives(hint)) and "*" in path and self.rng.random() < _NULL_CHANCE:
            return None
        hint = self.rng.choice(options)
        kind, parts = layout(hint)

        def part(name: str) -> Any:
            return self.fill(parts[name][0], f"{path}.{name}")

        if kind == "object":
            return {name: part(name) for name in parts}
        if kind == "map":
            return {str(part("<key>")): part("*") for _ in range(_ITEMS)}
        if kind:
            return [part(name) for name in (["*"] * _ITEMS if kind == "list" else parts)]
        if section := section_of(hint):
            return self.rng.choice(list(self.setup.content.sections[section]))
        return (
            f"1d6+{self.rng.randint(1, 99)}" if bare(hint) is Formula else self._leaf(json_schema(hint), path)
        )

    def unlike_defaults(self, hint: Any, path: str) -> Json:
        """An object of which the save has only one."""
        filled: Json = {}
        for name, (part, default) in layout(hint)[1].items():
            stored = fields_of(part, name, default)[name].default
            tries = (self.fill(part, f"{path}.{name}") for _ in range(50))
            filled[name] = next(
                (each for each in tries if each is not None and json.dumps(each) != stored), default
            )
        return filled

    def cell(self) -> list[int]:
        return [self.rng.randrange(self.setup.board.width), self.rng.randrange(self.setup.board.height)]

    def _leaf(self, schema: Json, path: str) -> Any:
        schema = schema.get("anyOf", [schema])[0]
        if "enum" in schema or "const" in schema:
            return self.rng.choice(schema.get("enum") or [schema["const"]])
        if items := schema.get("prefixItems"):
            return (
                self.cell() if items[0]["type"] == "integer" else [self._leaf(each, path) for each in items]
            )
        if schema.get("type") == "boolean":
            return self.rng.random() < 0.5
        if "maximum" in schema:
            return self.rng.randint(int(schema.get("minimum", 1)), int(schema["maximum"]))
        if schema.get("type") in ("integer", "number"):
            return next(self.numbers) + (0.5 if schema["type"] == "number" else 0)
        if path.endswith(".zone"):
            return _ZONE
        if path.startswith("situation.") and path.endswith(".side"):
            return self.setup.sides[0].id
        return self.rng.choice(self.texts.get(path) or [f"text-{next(self.numbers)}"])


def full_save(scenario: str) -> Json:
    setup = load_scenario(scenario)
    texts, fields = _texts_in_play(setup), system_fields(setup.rules.id)
    real = Match.begin(setup, {}, 1).record().model_dump_json()
    for seed in range(_TRIES):
        record = _filled_record(_Filler(setup, texts, seed), json.loads(real))
        if not (weak := [*unused(fields, [unfolded(record)]), *alike(fields, [unfolded(record)])]):
            return record
    raise ValueError(f"{scenario}: found no telling values for {weak}")


def _filled_record(filler: _Filler, real: Json) -> Json:
    setup = _filled_setup(filler, real["setup"])
    sides = [side["id"] for side in setup["sides"]]
    fighter, foe = (each["id"] for each in real["setup"]["entrants"][:2])
    steps = []
    view: Json | None = None
    filler.given |= {
        "step.view": list,
        "step.state": dict,
        "view.fighters.*.side": lambda: filler.rng.choice(sides),
    }
    for amendment in ("amendment", "step.answers.*.6"):
        filler.given[f"{amendment}.amount"] = lambda: filler.rng.randint(2, LARGEST_AMOUNT)
    for _ in range(_STATES):
        before, view = view, _filled_view(filler, sides)
        state = filler.fill(filler.setup.rules.battle_type, "state")
        steps.append(filler.fill(StoredStep, "step") | {"view": changes(before, view), "state": state})
    steps[0]["answers"] += _every_amendment(filler, steps[0]["answers"][0])
    ended = real["steps"][0]["state"] | {"outcome": {"winners": sides[:1], "reason": "It is only a sample"}}
    ended["features"] = {_PRIZE: filler.unlike_defaults(Feature, "feature") | {"id": _PRIZE, "carrier": None}}
    steps.append({"answered": 7, "rolled": 3, "view": [], "state": ended, "answers": [], "events": []})
    outlook = {"foes": [foe], "threats": [fighter]}
    errands = {"a": {"goal": [2, 3], "last_moved": 4}, "b": {"target": foe}, "c": {"option_id": "wait"}}
    given = {
        "format": real["format"],
        "version": real["version"],
        "seats": dict(zip(sides, cycle(("human", "veteran")))),
        "errands": {name: [errand, outlook] for name, errand in errands.items()},
        "players_view": filler.unlike_defaults(PlayersView, "players_view"),
        "setup": setup,
        "steps": steps,
    }
    named = json.dumps([steps, setup["entrants"], setup["situation"]])
    setup["content"] = _without_idle_fighters(setup["content"], named)
    filler.given |= {f"record.{name}": dict for name in given}
    return filler.unlike_defaults(Record, "record") | given


def _every_amendment(filler: _Filler, answer: list[Any]) -> list[list[Any]]:
    filler.given["amendment.terrain"] = lambda: filler.unlike_defaults(Terrain, "terrain")
    return [[*answer[:-1], filler.unlike_defaults(kind, "amendment")] for kind in CHANGES.values()]


def _without_idle_fighters(content: Json, named: str) -> Json:
    """Most of the roster is left out, to keep the file small."""
    everything = json.dumps(content)
    needed = [
        each
        for each in content["fighters"]
        if f'"{each["id"]}"' in named or everything.count(f'"{each["id"]}"') > 1
    ]
    return content | {"fighters": needed}


def _filled_setup(filler: _Filler, real: Json) -> Json:
    rules = filler.setup.rules
    filler.given |= {"board.stagger": lambda: ["x", "even"], "board.zones.<key>": lambda: _ZONE}
    filler.given["entrant.wear"] = lambda: filler.unlike_defaults(rules.wear, "wear")
    for door in ("feature", "setup.features.*"):
        filler.given |= {f"{door}.cell": lambda: list(_HERE), f"{door}.across": lambda: list(_ACROSS)}
    board = filler.unlike_defaults(StoredBoard, "board")
    palette = [filler.fill(Terrain, "terrain") for _ in range(_ITEMS)] + [
        filler.unlike_defaults(Terrain, "terrain")
    ]
    board |= {
        "palette": palette,
        "borders": [[list(_HERE), list(_ACROSS), 1]],
        "rows": [[x % len(palette) for x in range(len(row))] for row in real["board"]["rows"]],
    }
    *entrants, last = real["entrants"]
    entrants.append(filler.unlike_defaults(Entrant, "entrant") | {"id": last["id"], "side": last["side"]})
    given = {
        "rules": real["rules"],
        "board": board,
        "content": real["content"],
        "sides": _filled_sides(filler, real),
        "entrants": entrants,
        "table_rules": filler.unlike_defaults(rules.table_rules, "table_rules"),
        "situation": filler.unlike_defaults(rules.situation, "situation"),
    }
    return filler.unlike_defaults(StoredSetup, "setup") | given


def _filled_sides(filler: _Filler, real: Json) -> list[Json]:
    """The systems' saves share the kinds of objective out between them."""
    ids = [*(side["id"] for side in real["sides"]), "third", "fourth"][:_SIDES]
    kinds, first = list(KINDS.values()), SYSTEMS.index(real["rules"]) * _SIDES
    return [
        filler.unlike_defaults(Side, "side")
        | {"id": side, "allies": ids[2:3] if side == ids[-1] else []}
        | {"objective": _filled_objective(filler, kinds[index % len(kinds)])}
        | {"bonus": [_filled_objective(filler, kind) for kind in BONUS_KINDS.values()]}
        for index, side in enumerate(ids, first)
    ]


def _filled_objective(filler: _Filler, kind: type) -> Json:
    objective = filler.unlike_defaults(kind, "objective")
    if "target" in objective:
        target = _PRIZE if kind in (Steal, Destroy, Take) else filler.setup.entrants[0].id
        objective["target"] = [target] if isinstance(objective["target"], list) else target
    return objective


def _filled_view(filler: _Filler, sides: list[str]) -> Json:
    view = filler.unlike_defaults(View, "view")
    view["objectives"] = [each | {"side": side} for side, each in zip(sides, cycle(view["objectives"]))]
    view["order"] = [slot | {"fighter": view["fighters"][0]["id"]} for slot in view["order"]]
    return view


def _texts_in_play(setup: Setup) -> dict[str, list[str]]:
    """The text that random play puts in each field of the state."""
    states = []
    for seed in range(_BATTLES):
        runner = Match.begin(setup, dict.fromkeys(setup.camps, "random"), seed).runner
        while runner.timeline.question and runner.timeline.answered < _ANSWERS:
            runner.timeline.answer(runner.decide())
            if not runner.timeline.steps[-1].answers:
                states.append(storage.dump(runner.timeline.battle))
    texts = {}
    for path, field in fields_of(setup.rules.battle_type).items():
        found = list(values_at(states, f"*.{path}")) if {"str", "map"} & set(field.types) else []
        texts[f"state.{path}"] = sorted({each for each in found if each and isinstance(each, str)})
        texts[f"state.{path}.<key>"] = sorted(
            {key for each in found if isinstance(each, dict) for key in each}
        )
    return texts

"""Makes up scenarios: any fighters, mounts, secrets, sides and rules, on cramped or generated ground."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from game.core.content import Profile
from game.core.objectives import KINDS
from game.core.setup import Setup
from game.files.content import shipped_content
from game.files.errors import BadFile
from game.files.fields import FieldId
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document
from game.rules import SYSTEMS, ruleset

Fields = dict[str, Any]

SIDES = ("red", "blue", "green", "gold")
_NAMES = ("Azrik", "Bryx", "Cazmir", "Dwyn", "Ezko", "Fyrza", "Gwex", "Hyzel", "Ixa", "Jyrn", "Kazo", "Lyxa")
"""None is part of any other word, so a search for one finds only that fighter and its mount."""
_OBSTACLES = '###==%|-&@::;""",~~$_^^*/\'!!+'
_FEATURES = ("door", "door", "door", "barricade", "idol", "engine", "barrel", "prize")
_TRIES = 200


def made_up(number: int) -> tuple[Fields, Setup]:
    """The scenario of that number, as written and as read. Drafts that are refused are passed over."""
    chance, system = Random(f"scenario/{number}"), SYSTEMS[number % len(SYSTEMS)]
    for _ in range(_TRIES):
        fields = _Draft(system, chance).scenario() | {"title": f"Made-up battle {number}"}
        with suppress(BadFile):
            return fields, read_scenario(Document(Path(f"made-up-{number}.yaml"), fields), modded=False)
    raise RuntimeError(f"{_TRIES} drafts running were refused")


class _Draft:
    def __init__(self, system: str, chance: Random) -> None:
        self.rules, self.chance = ruleset(system), chance
        self.roster = shipped_content(self.rules).all(Profile)
        self.sides = SIDES[: chance.choice((2, 2, 2, 2, 3, 3, 4))]
        self.width, self.height = chance.randint(4, 9), chance.randint(3, 7)
        self.rounds = chance.choice((2, 2, 3, 3, 4, 6))
        self.names = iter(_NAMES)
        self.generated = self.one_in(14)

    def one_in(self, number: int) -> bool:
        return self.chance.randrange(number) == 0

    def some(self, make: Callable[[], Any], most: int) -> list[Any]:
        """Half of the time, none."""
        return [make() for _ in range(self.chance.randint(1, most) * self.one_in(2))]

    def sometimes(self, one_in: int, **fields: Any) -> Fields:
        return {name: value for name, value in fields.items() if self.one_in(one_in)}

    def side(self) -> str:
        return self.chance.choice(self.sides)

    def cell(self) -> list[int]:
        return [self.chance.randrange(self.width), self.chance.randrange(self.height)]

    def scenario(self) -> Fields:
        switches = {name: self.one_in(2) for name in self.rules.table_rules.model_fields}
        return {
            "rules": self.rules.id,
            "round_limit": self.rounds,
            **({"map": str(FieldId.draw(self.chance))} if self.generated else self._cramped_ground()),
            "options": self.sometimes(3, **switches),
            "situation": _SITUATIONS.get(self.rules.id, lambda _: {})(self),
            "sides": [self._side(name) for name in self.sides],
            **self.sometimes(8, standoff=True),
            **self.sometimes(12, opening={"turn": _NAMES[0]}),
        }

    def _cramped_ground(self) -> Fields:
        pick, clutter = self.chance.choice, self.chance.choice((3, 5, 12))
        rows = [
            "".join(pick(_OBSTACLES) if self.one_in(clutter) else "." for _ in range(self.width))
            for _ in range(self.height)
        ]
        clear = [[x, y] for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "."]
        return {
            "diagram": "\n".join(rows),
            "grid": pick(("square", "hex")),
            "zones": {"patch": self._area()},
            "painted": self.some(lambda: {"level": pick((-1, 1, 2, 3)), "area": self._area()}, 1),
            "walls": self.some(self._wall, 2),
            "features": list(self._features(clear)),
            "events": self.some(self._event, 1),
        }

    def _area(self) -> list[int]:
        x, y = self.cell()
        return [x, y, self.chance.randint(1, min(3, self.width - x)), self.chance.randint(1, self.height - y)]

    def _wall(self) -> Fields:
        return {
            "terrain": self.chance.choice(("wall", "wall", "low-wall", "fence", "planks")),
            "around": self._area(),
            "sides": self.chance.sample(("north", "east", "south", "west"), self.chance.randint(1, 4)),
        }

    def _features(self, clear: Sequence[list[int]]) -> Iterator[Fields]:
        for x, y in self.chance.sample(clear, min(len(clear), self.chance.randrange(4))):
            kind = self.chance.choice(_FEATURES)
            feature = {"kind": kind, "at": [x, y], **self.sometimes(3, side=self.side(), strength=3)}
            if kind == "door":
                feature |= self.sometimes(2, open=True)
                feature |= self.sometimes(2, across=[x + 1, y]) if [x + 1, y] in clear else {}
            yield feature

    def _event(self) -> Fields:
        becomes = self.chance.choice(("fire", "shallows", "deep-water", "rubble"))
        effects = self.sometimes(2, harm=self.chance.randint(1, 3), becomes=becomes, times=2)
        return {
            "round": self.chance.randint(1, self.rounds - 1),
            "name": "Quake",
            "zone": "patch",
            **effects,
        }

    def _side(self, name: str) -> Fields:
        pick = self.chance.choice
        fighters = [self._fighter() for _ in range(pick((1, 2, 2, 3) if len(self.sides) == 2 else (1, 1, 2)))]
        return {
            "name": name,
            "fighters": fighters,
            **self.sometimes(2, heroes=True),
            **self.sometimes(3, objective=pick(list(KINDS))),
            **self.sometimes(6, gives_quarter=False, bonus=["protect"], alarm={"raised_by": "casualty"}),
            **(self.sometimes(2, allies=[pick(SIDES[:2])]) if name in SIDES[2:] else {}),
            **(self.sometimes(2, zone="centre") if self.generated else {}),
        }

    def _fighter(self) -> Fields:
        pick, kinds = self.chance.choice, list(self.roster)
        horses = [kind for kind in kinds if self.roster[kind].look.creature == "horse"]
        mount = pick(horses if horses and self.one_in(2) else kinds)
        return {
            "is": pick(kinds),
            "name": next(self.names),
            **self.sometimes(5, rides=mount, hidden=True),
            **self.sometimes(8, arrives=pick((1, 2, 2, 3, "alarm"))),
            **self.sometimes(12, **{"with": {"cells": pick((1, 2, 3))}}),
            **({} if self.generated else self.sometimes(6, at=self.cell())),
        }


def _mythras(draft: _Draft) -> Fields:
    pick = draft.chance.choice
    weather = {"light": pick(("dim", "dark")), "wind": pick(("moderate", "gale")), "fog": True}
    return draft.sometimes(6, **weather, ambush=draft.side(), treachery=draft.side(), running=[draft.side()])


def _mythus(draft: _Draft) -> Fields:
    pick = draft.chance.choice
    surprise = {draft.side(): pick(("roll", "free-action", "free-turn"))}
    unready = {"surprise": surprise, "sheathed": [draft.side()], "prone": [draft.side()]}
    return draft.sometimes(5, **unready, dark=True, weather=pick(("rain", "fog")))


def _mythcraft(draft: _Draft) -> Fields:
    hazard = {"name": "Rockslide", "areas": [[draft.cell(), draft.cell()]], "damage": "2d6", "type": "blunt"}
    horde: Fields = {"name": "Den", "side": draft.side(), "fighter": draft.chance.choice(list(draft.roster))}
    trap = {"side": draft.side(), "trap": "snare", "at": draft.cell()}
    horde |= {"at": draft.cell(), "reserve": 2}
    return draft.sometimes(5, hazards=[hazard], hordes=[horde], traps=[trap])


_SITUATIONS: Mapping[str, Callable[[_Draft], Fields]] = {
    "mythras": _mythras,
    "mythus": _mythus,
    "mythcraft": _mythcraft,
    "beldora": lambda draft: draft.sometimes(4, surprised=[draft.side()]),
}

"""The bonus goals of a scenario file: names become ids, and each gets its wording."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.core.content import slug, unknown
from game.core.features import FeatureKind
from game.core.objectives import BONUS_KINDS, Bonus, Hurry, Protect, Take
from game.core.setup import Setup
from game.files.scenario.features import fighters_named
from game.files.scenario.objectives import of_kind
from game.files.scenario.sides import SideSpec
from game.files.yaml_reader.documents import Document, Place


def with_bonus_goals(
    document: Document, specs: Sequence[SideSpec], setup: Setup, *, other_map: bool
) -> Setup:
    """On another map there are no prizes to take."""
    sides = []
    for index, (spec, side) in enumerate(zip(specs, setup.sides, strict=True)):
        goals = []
        for number, written in enumerate(spec.bonus):
            place: Place = ("sides", index, "bonus", number)
            with document.blaming(place, f"bonus goal of {side.name}"):
                bonus = of_kind(document, written, place, BONUS_KINDS, "bonus goal")
                if not (other_map and isinstance(bonus, Take)):
                    goals.append(_completed(setup, side.id, bonus))
        sides.append(side.model_copy(update={"bonus": tuple(goals)}))
    return replace(setup, sides=tuple(sides))


def _completed(setup: Setup, side: str, bonus: Bonus) -> Bonus:
    if isinstance(bonus, Hurry):
        if bonus.rounds > setup.round_limit:
            raise ValueError(f"{bonus.rounds} rounds is past the round limit of {setup.round_limit}")
        wording = f"Win by the end of {setup.rules.round_name.lower()} {bonus.rounds}"
        return bonus.model_copy(update={"text": bonus.text or wording})
    if isinstance(bonus, Take):
        prizes = [each for each in setup.features if each.kind is FeatureKind.PRIZE]
        prize = next((each for each in prizes if slug(bonus.target) in (each.id, slug(each.title))), None)
        if prize is None:
            raise ValueError(unknown("prize", bonus.target, [slug(each.title) for each in prizes]))
        return Take(target=prize.id, text=bonus.text or f"Take the {prize.title}")
    friendly = isinstance(bonus, Protect)
    targets = {each.id: each for name in bonus.target for each in fighters_named(name, setup.entrants)}
    for target in targets.values():
        if (target.side in setup.camps[side]) != friendly:
            raise ValueError(f"{target.name} is {'an enemy' if friendly else 'no enemy'}")
    names = " and ".join(each.name for each in targets.values())
    wording = f"Bring down {names}" if not friendly else f"Keep {names} safe" if names else "Lose nobody"
    return bonus.model_copy(update={"target": tuple(targets), "text": bonus.text or wording})

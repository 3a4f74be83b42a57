"""From a setup to a battle: new fighters, and the opening that a scenario may set by hand."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.content import slug, unknown
from game.core.fighter import Status
from game.core.setup import Deployment, Opening, Setting, Setup
from game.core.sides import Entrant


def begin(setup: Setup) -> Battle[Any]:
    """A battle before initiative, whatever its opening."""
    fighters = {entrant.id: enlist(setup, entrant) for entrant in setup.entrants}
    for entrant in setup.entrants:
        if entrant.wear:
            setup.rules.wear.model_validate(entrant.wear).weigh_on(fighters[entrant.id])
    for steed in fighters.values():
        if steed.carrying:
            rider = fighters[steed.carrying]
            rider.carried_by, rider.size = steed.id, steed.size
    features = {feature.id: feature for feature in setup.features}
    battle: Battle[Any] = setup.rules.battle_type(setup=setup, fighters=fighters, features=features)
    setup.rules.play.prepare(battle)
    return battle


def enlist(setup: Setup, entrant: Entrant) -> Any:
    """A fresh fighter of the setup's system."""
    fighter = setup.rules.fighter_type(
        id=entrant.id,
        name=entrant.name,
        side=entrant.side,
        profile=entrant.profile,
        cell=entrant.cell,
        size=entrant.profile.cells,
        facing=entrant.facing,
        status=Status.AWAITED if entrant.arrives else Status.FIGHTING,
        hero=entrant.hero,
        hidden=entrant.hidden,
        steed=entrant.carrying is not None,
        carrying=entrant.carrying,
    )
    setup.rules.play.equip(fighter, setup.content)
    return fighter


def encounter_budget(setup: Setup) -> str:
    """How hard the system's own yardstick says this battle is, if it has one."""
    return setup.rules.panels.budget(begin(setup))


def first_state(setup: Setup) -> Battle[Any]:
    """A battle before its first step: at the setup's opening if it has one, or else before initiative."""
    battle = begin(setup)
    if setup.opening:
        for fighter in battle.fighters.values():
            setup.rules.editor.ready(battle, fighter)
        pose(battle, setup.opening)
        return battle
    battle.deploying = setup.deployment is not Deployment.OFF
    if setup.standoff and not setup.unawares:
        battle.standoff = tuple(side.id for side in setup.sides)
    return battle


def pose(battle: Battle[Any], opening: Opening) -> dict[Setting, str]:
    """Apply an opening. Returns the settings that do not fit this position, each with the reason."""
    rules = battle.setup.rules
    battle.round, battle.deploying = max(battle.round, 1), False
    rules.editor.hand_turn(battle, battle.fighters[opening.turn])
    misfits = {setting: why for setting in opening.settings if (why := _apply(battle, setting))}
    rules.play.settle(battle)
    battle.events = []
    return misfits


def misposed(setup: Setup) -> list[str]:
    """What is wrong with the setup's opening, if it has one."""
    if setup.opening is None:
        return []
    present = [entrant.id for entrant in setup.entrants if not entrant.arrives and not entrant.carrying]
    if setup.opening.turn not in present:
        return [unknown("fighter", setup.opening.turn, present)]
    return list(pose(first_state(setup), setup.opening).values())


def _apply(battle: Battle[Any], setting: Setting) -> str:
    if setting.fighter not in battle.fighters:
        return unknown("fighter", setting.fighter, list(battle.fighters))
    fighter = battle.fighters[setting.fighter]
    knobs = {(knob.id, knob.toward): knob for knob in battle.setup.rules.editor.knobs(battle, fighter)}
    knob = knobs.get((slug(setting.knob), setting.toward))
    if knob is None:
        names = ", ".join(f"{name} toward {other}" if other else name for name, other in knobs)
        return f'{fighter.name} has no "{setting.knob}" to set here. Choose from: {names}.'
    choices = [slug(choice) for choice in knob.choices]
    if slug(setting.value) not in choices:
        return unknown(knob.label.lower(), setting.value, choices)
    knob.turn(choices.index(slug(setting.value)))
    return ""

"""The shared `interact` action, through which fighters use the map and work at objectives.

Each system prices it: swinging a door may be cheap, and everything else costs about as much as an attack.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.features import Feature, FeatureKind
from game.core.fighter import Fighter, Status
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Price, roll_formula
from game.core.ruleset import Verb
from game.core.victory.base import Act, Deed, is_beside
from game.core.victory.judging import deeds_of
from game.rules.common.actions import Offer
from game.rules.common.mounts import get_off, mount_of

INTERACT = Verb("interact", "Interact", "hand_back_right", "Use a door or an objective next to you.")

Use = Feature | Deed
"""A door to swing, or something to do for an objective."""


def within_reach(battle: Battle[Any], fighter: Fighter, kind: FeatureKind) -> list[Feature]:
    features = battle.features.values()
    return [each for each in features if each.kind is kind and _can_touch(battle, fighter, each)]


def _can_touch(battle: Battle[Any], fighter: Fighter, feature: Feature) -> bool:
    if feature.border:
        return any(cell in feature.border for cell in battle.cells(fighter))
    return is_beside(battle, fighter, feature.cell)


def interactions(
    battle: Battle[Any], fighter: Fighter, price: Price, door_price: Price | None = None
) -> Offer[Use]:
    """What the fighter could use. Only what furthers an objective has the intent OBJECTIVE."""
    deeds = dict.fromkeys(deeds_of(battle, fighter), Intent.OBJECTIVE)
    for obstacle in _obstacles(battle, fighter):
        deeds.setdefault(Deed(Act.BREAK, obstacle.id), Intent.OTHER)
    options = [
        _deed_option(battle, fighter, deed, intent, price)
        for deed, intent in deeds.items()
        if deed.act is not Act.BREAK or battle.setup.rules.play.object_damage(fighter).maximum > 0
    ]
    options += [_door_option(battle, fighter, door, door_price or price) for door in _doors(battle, fighter)]
    return options or "There is nothing to use here."


def swings_door(option: Option[Use]) -> bool:
    return isinstance(option.payload, Feature)


def feature_used(option: Option[Any]) -> str | None:
    """The id of the door that an option swings, or of the thing that it breaks."""
    match option.payload:
        case Feature(id=feature) | Deed(Act.BREAK, feature):
            return feature
    return None


def interact(battle: Battle[Any], fighter: Fighter, option: Option[Use]) -> Flow[None]:
    match option.payload:
        case Feature() as door:
            _swing(battle, fighter, door)
        case Deed(Act.BREAK, subject):
            yield from _hack(battle, fighter, battle.features[subject])
        case Deed(Act.TAKE, subject):
            _take(battle, fighter, battle.features[subject])
        case Deed(Act.SEIZE, subject):
            _seize(battle, fighter, battle.fighters[subject])
        case Deed(Act.LEAVE):
            _leave(battle, fighter)
    battle.setup.rules.play.settle(battle)


def _belongs_to(battle: Battle[Any], feature: Feature, fighter: Fighter) -> bool:
    return feature.side in battle.setup.camps[fighter.side]


def _doors(battle: Battle[Any], fighter: Fighter) -> Iterator[Feature]:
    for door in within_reach(battle, fighter, FeatureKind.DOOR):
        usable = not door.broken and (door.side is None or _belongs_to(battle, door, fighter))
        if usable and not any(battle.visible(each, fighter.side) for each in _in_doorway(battle, door)):
            yield door


def _in_doorway(battle: Battle[Any], door: Feature) -> list[Fighter]:
    doorway = set(door.border or [door.cell])
    return [f for f in battle.fighters.values() if f.on_board and doorway <= {*battle.cells(f)}]


def _swing(battle: Battle[Any], fighter: Fighter, door: Feature) -> None:
    if lurkers := _in_doorway(battle, door):
        for lurker in lurkers:
            battle.reveal(lurker, f"The {door.title} will not shut on them")
        return
    battle.change_feature(door, open=not door.open)
    news = f"{fighter.name} {'shuts' if door.open else 'opens'} the {door.title}"
    battle.tell(Kind.REVEAL, news, actor=fighter)


def _obstacles(battle: Battle[Any], fighter: Fighter) -> Iterator[Feature]:
    """What stands in the way and can be broken: a barricade, or a door that is barred to this fighter."""
    for feature in battle.features.values():
        bars = feature.kind is FeatureKind.BARRICADE or (feature.kind is FeatureKind.DOOR and feature.side)
        foreign = bars and feature.blocks and not _belongs_to(battle, feature, fighter)
        if foreign and _can_touch(battle, fighter, feature):
            yield feature


def _place_of(battle: Battle[Any], fighter: Fighter, feature: Feature) -> Cell:
    """A door between cells is used from the fighter's own side of it."""
    return feature.across if feature.across in battle.cells(fighter) else feature.cell


def _door_option(battle: Battle[Any], fighter: Fighter, door: Feature, price: Price) -> Option[Use]:
    if door.open:
        label, hint = "Shut", "Foes will have to break it down." if door.side else "It blocks sight and way."
    else:
        label, hint = "Open", "Anyone can then see and walk through."
    return Option(
        f"interact:{door.id}",
        f"{label} the {door.title}",
        cell=_place_of(battle, fighter, door),
        price=price,
        hint=hint,
        payload=door,
    )


def _deed_option(
    battle: Battle[Any], fighter: Fighter, deed: Deed, intent: Intent, price: Price
) -> Option[Use]:
    name = "/".join(filter(None, (deed.act, deed.subject)))
    option = Option(
        f"interact:{name}", "Get away", intent, None, fighter.cell, price, deed.hint, payload=deed
    )
    if deed.act is Act.SEIZE:
        captive = battle.fighters[deed.subject]
        option.label, option.target, option.cell = f"Seize {captive.name}", captive.id, captive.cell
    elif deed.act is not Act.LEAVE:
        thing = battle.features[deed.subject]
        option.label, option.cell = (
            f"{deed.act.capitalize()} the {thing.title}",
            _place_of(battle, fighter, thing),
        )
        if deed.act is Act.BREAK:
            blow, left = battle.setup.rules.play.object_damage(fighter), thing.strength - thing.damage
            chance = sum(share for total, share in blow.distribution.items() if total >= left)
            option.hint = f"Deals {blow}, and it can take {left} more: {chance:.0%} to break it now."
    return option


def _hack(battle: Battle[Any], fighter: Fighter, thing: Feature) -> Flow[None]:
    battle.reveal(fighter)
    blow = battle.setup.rules.play.object_damage(fighter)
    dealt = max(0, (yield from roll_formula(blow, f"Damage to the {thing.title}", fighter)))
    damage = min(thing.strength, thing.damage + dealt)
    broken = damage == thing.strength
    battle.change_feature(thing, damage=damage, open=broken)
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} {'breaks' if broken else 'hacks at'} the {thing.title}",
        f"{blow} gives {dealt}: {damage} of {thing.strength}",
        fighter,
        callout="Broken!" if broken else f"{damage} of {thing.strength}",
    )


def _take(battle: Battle[Any], fighter: Fighter, prize: Feature) -> None:
    battle.reveal(fighter)
    battle.change_feature(prize, carrier=fighter.id, cell=fighter.cell)
    battle.tell(Kind.EFFECT, f"{fighter.name} takes the {prize.title}", actor=fighter, callout="Got it!")


def _seize(battle: Battle[Any], fighter: Fighter, captive: Fighter) -> None:
    battle.reveal(fighter)
    battle.ledger.captors[captive.id] = fighter.id
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} seizes {captive.name}",
        "",
        fighter,
        captive,
        callout="Seized",
        deed=f"seized {captive.name}",
    )
    get_off(battle, captive)
    battle.set_status(captive, Status.SURRENDERED, "Bound hand and foot")


def _leave(battle: Battle[Any], fighter: Fighter) -> None:
    battle.reveal(fighter)
    for leaver in filter(None, (fighter, mount_of(battle, fighter))):
        leaver.status = Status.FLED
        battle.tell(Kind.STATUS, f"{leaver.name} gets away", actor=leaver, callout="Away")

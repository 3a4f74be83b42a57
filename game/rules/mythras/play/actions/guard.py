"""Waiting and standing ready: Delay, Dither, Brace, Take Cover, turning and luck."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from game.core.events import Kind
from game.core.map.compass import compass_point
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.play.action_points import LUCK_POINT, ONE_POINT
from game.rules.mythras.play.cover import cover_at_hand
from game.rules.mythras.play.luck import has_luck, spend_luck
from game.rules.mythras.play.rounds import new_roll, roll_again
from game.rules.mythras.play.weapons import shield_of
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Posture, Ward

_TURN = Option[None](
    "turn", "Turn to face", price=FREE, hint="Defence against a blow from behind is Formidable."
)

FACING = Decision[int]("facing", Role.FOLLOW_UP)

_DELAY = Option(
    "delay",
    "Delay",
    Intent.PASS,
    price=ONE_POINT,
    hint="Keep this point for a parry or an interrupt until your next turn.",
)
_HINDERED_DELAY = replace(
    _DELAY,
    intent=Intent.OTHER,
    hint="Keep this point for a reaction. No turn is taken, so nothing wears off.",
)
DITHERING = Option("dither", "Dither", Intent.PASS, price=ONE_POINT, hint="Waste the point.")


def _offer_delay(battle: Battle, fighter: Fighter) -> Offer:
    """For one who has turns to sit out, the way to pass is Dither."""
    return [_HINDERED_DELAY if fighter.injuries.hindrances or fighter.injuries.stunned else _DELAY]


def _delay(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.this_round.delaying = True
    battle.wearing_off = ()  # The turn is put off, and not taken.
    battle.tell(
        Kind.NOTE,
        f"{fighter.name} delays",
        "a point is kept to parry or interrupt with, until their next turn",
        fighter,
    )
    return done()


def _dither(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    battle.tell(Kind.NOTE, f"{fighter.name} dithers", actor=fighter)
    return done()


def _offer_brace(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.readiness.braced:
        return f"{fighter.name} is already braced."
    if fighter.prone or fighter.aloft or fighter.carried_by:
        return "Bracing needs both feet on the ground."
    return _bracing(bool([item for item in fighter.items if item.arms and Quality.SET in item.weapon.traits]))


@cache
def _bracing(sets: bool) -> Offer:
    hint = "Harder to knock back, bash or bear down, until you move."
    hint += " Sets the weapon against a charge." * sets
    return (Option("brace", "Brace", Intent.DEFEND, price=ONE_POINT, hint=hint),)


def _brace(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.readiness.braced = True
    battle.tell(Kind.EFFECT, f"{fighter.name} braces", actor=fighter, callout="Braced")
    return done()


def _offer_take_cover(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.posture is not Posture.STANDING or fighter.carried_by:
        return f"{fighter.name} cannot get any lower."
    return _taking_cover(cover_at_hand(battle, fighter), shield_of(fighter) is not None)


@cache
def _taking_cover(wall: bool, shield: bool) -> Offer:
    if not wall and not shield:
        return "There is neither cover at hand nor a shield."
    gains = ["the cover at hand hides more"] * wall + [
        "the shield wards twice as much in place of parrying"
    ] * shield
    hint = f"Crouch: {' and '.join(gains)}, but defence is Hard."
    return (Option("take-cover", "Take cover", Intent.DEFEND, price=ONE_POINT, hint=hint),)


def _take_cover(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.posture = Posture.CROUCHED
    if (shield := shield_of(fighter)) and not fighter.readiness.ward:
        trunk = next(name for name, place in fighter.body.locations.items() if not place.joins)
        fighter.readiness.ward = Ward(shield.id, trunk)
    battle.tell(Kind.EFFECT, f"{fighter.name} takes cover", actor=fighter, callout="Cover")
    return done()


def _offer_turn(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.prone:
        return f"{fighter.name} is prone."
    return [_TURN]


def _face(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    options = [
        Option(
            f"face:{way}",
            f"Face {compass_point(battle.board.grid, fighter.cell, cell)}",
            cell=cell,
            payload=way,
        )
        for way, cell in enumerate(battle.board.grid.neighbours(fighter.cell))
        if cell in battle.board
    ]
    if options:
        prompt = f"Which way does {fighter.name} face?"
        fighter.facing = (yield from FACING.ask(fighter, prompt, options)).payload


def _offer_luck(battle: Battle, fighter: Fighter) -> Offer:
    if not has_luck(battle, fighter):
        return f"{fighter.name} has no luck points."
    uses: list[Option] = []
    if fighter.points <= 1:
        uses.append(Option("use-luck:action-point", "Buy an action point", hint=f"{fighter.luck} luck left."))
    if (
        battle.round == 1
        and not fighter.this_round.begun
        and (again := new_roll(fighter, battle.known_foes(fighter)))
    ):
        uses.append(again)
    why_not = "Luck buys an action point only when the last is being spent."
    return [replace(use, price=LUCK_POINT) for use in uses] or why_not


def _use_luck(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    if option.id == "use-luck:initiative":
        yield from roll_again(battle, fighter)
    else:
        spend_luck(battle, fighter, "one more action point")
        fighter.points += 1


DELAY = Action(
    Verb("delay", "Delay", "timer-sand", "Keep this point for a parry or an interrupt."),
    _offer_delay,
    _delay,
)


DITHER = Action(
    Verb("dither", "Dither", "dots-horizontal", "Do nothing, and lose the point."),
    lambda *_: [DITHERING],
    _dither,
)


BRACE = Action(
    Verb("brace", "Brace", "human-handsdown", "Stand firm against charges and heavy blows.", slot=8),
    _offer_brace,
    _brace,
)


TAKE_COVER = Action(
    Verb("take-cover", "Take cover", "wall", "Crouch behind cover or a shield."),
    _offer_take_cover,
    _take_cover,
)


TURN = Action(Verb("turn", "Turn", "rotate-left", "Face another way, for free."), _offer_turn, _face)


USE_LUCK = Action(
    Verb("use-luck", "Use luck", "clover", "Spend luck on an action point, or on a new initiative."),
    _offer_luck,
    _use_luck,
)

"""Waiting and standing ready: Delay, Dither, Brace, Take Cover, Ward Location, turning and luck."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, Role, ask, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.arms import held
from game.rules.mythras.checks import has_luck, spend_luck
from game.rules.mythras.cover import cover_at_hand
from game.rules.mythras.gear import Quality
from game.rules.mythras.initiative import new_roll, roll_again
from game.rules.mythras.prices import AP, LUCK
from game.rules.mythras.state import Fight, Posture, Ward, Warrior
from game.rules.mythras.warding import set_ward, ward_option, warding_items

_DELAY = Option(
    "delay",
    "Delay",
    Intent.PASS,
    price=AP,
    hint="Keep this point for a parry or an interrupt until your next turn.",
)
DITHERING = Option("dither", "Dither", Intent.PASS, price=AP, hint="Waste the point.")


def _delay(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    warrior.delaying = True
    fight.tell(Kind.NOTE, f"{warrior.name} delays", "a point is kept for a reaction", warrior)
    return done()


def _dither(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    fight.tell(Kind.NOTE, f"{warrior.name} dithers", actor=warrior)
    return done()


def _on_its_feet(warrior: Warrior) -> bool:
    return not (warrior.prone or warrior.aloft or warrior.carried_by)


def _offer_brace(fight: Fight, warrior: Warrior) -> Offer:
    if warrior.braced or not _on_its_feet(warrior):
        return (
            f"{warrior.name} is already braced."
            if warrior.braced
            else "Bracing needs both feet on the ground."
        )
    hint = "Harder to knock back, bash or bear down, until you move."
    if any(Quality.SET in item.weapon.traits for item in held(warrior)):
        hint += " Sets the weapon against a charge."
    return [Option("brace", "Brace", Intent.DEFEND, price=AP, hint=hint)]


def _brace(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    warrior.braced = True
    fight.tell(Kind.EFFECT, f"{warrior.name} braces", actor=warrior, callout="Braced")
    return done()


def _offer_take_cover(fight: Fight, warrior: Warrior) -> Offer:
    if warrior.posture is not Posture.STANDING or warrior.carried_by:
        return f"{warrior.name} cannot get any lower."
    wall, shield = cover_at_hand(fight, warrior), any(item.weapon.shield for item in held(warrior))
    if not wall and not shield:
        return "There is neither cover at hand nor a shield."
    gains = ["the cover at hand hides more"] * wall + ["the shield wards twice as much"] * shield
    return [
        Option(
            "take-cover",
            "Take cover",
            Intent.DEFEND,
            price=AP,
            hint=f"Crouch: {' and '.join(gains)}, but defence is Hard.",
        )
    ]


def _take_cover(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    warrior.posture = Posture.CROUCHED
    shield = next((item for item in held(warrior) if item.weapon.shield), None)
    if shield and not warrior.ward:
        warrior.ward = Ward(
            shield.id, next(name for name, place in warrior.body.locations.items() if not place.joins)
        )
    fight.tell(Kind.EFFECT, f"{warrior.name} takes cover", actor=warrior, callout="Cover")
    return done()


def _offer_ward(fight: Fight, warrior: Warrior) -> Offer:
    return list(map(ward_option, warding_items(warrior))) or f"{warrior.name} holds nothing to ward with."


def _offer_turn(fight: Fight, warrior: Warrior) -> Offer:
    if warrior.prone:
        return f"{warrior.name} is prone."
    return [
        Option("turn", "Turn to face", price=FREE, hint="Defence against a blow from behind is Formidable.")
    ]


def _turn(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    options = [
        Option(f"face:{way}", f"Face {cell[0]}, {cell[1]}", cell=cell, value=way)
        for way, cell in enumerate(fight.board.grid.neighbours(warrior.cell))
        if cell in fight.board
    ]
    if options:
        prompt = f"Which way does {warrior.name} face?"
        warrior.facing = (yield from ask("facing", warrior, prompt, options, Role.FOLLOW_UP)).value


def _offer_luck(fight: Fight, warrior: Warrior) -> Offer:
    if not has_luck(fight, warrior):
        return f"{warrior.name} has no luck points."
    uses = []
    if warrior.points <= 1:
        uses.append(Option("use-luck:action-point", "Buy an action point", hint=f"{warrior.luck} luck left."))
    if fight.round == 1 and not warrior.begun and (again := new_roll(warrior, fight.known_foes(warrior))):
        uses.append(again)
    why_not = "Luck buys an action point only when the last is being spent."
    return [replace(use, price=LUCK) for use in uses] or why_not


def _use_luck(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    if option.id == "use-luck:initiative":
        yield from roll_again(fight, warrior)
    else:
        spend_luck(fight, warrior, "one more action point")
        warrior.points += 1


DELAY = Deed(
    Verb("delay", "Delay", "timer-sand", "Keep this point for a parry or an interrupt.", common=True),
    lambda *_: [_DELAY],
    _delay,
)
DITHER = Deed(
    Verb("dither", "Dither", "dots-horizontal", "Do nothing, and lose the point."),
    lambda *_: [DITHERING],
    _dither,
)
BRACE = Deed(
    Verb("brace", "Brace", "human-handsdown", "Stand firm against charges and heavy blows."),
    _offer_brace,
    _brace,
)
TAKE_COVER = Deed(
    Verb("take-cover", "Take cover", "wall", "Crouch behind cover or a shield."),
    _offer_take_cover,
    _take_cover,
)
WARD_LOCATION = Deed(
    Verb(
        "ward-location",
        "Ward",
        "shield-half-full",
        "Cover some locations with a shield or weapon, for free.",
        common=True,
    ),
    _offer_ward,
    lambda fight, warrior, option: set_ward(fight, warrior, option.value),
)
TURN = Deed(Verb("turn", "Turn", "rotate-left", "Face another way, for free."), _offer_turn, _turn)
USE_LUCK = Deed(
    Verb("use-luck", "Use luck", "clover", "Spend luck on an action point, or on a new initiative."),
    _offer_luck,
    _use_luck,
)

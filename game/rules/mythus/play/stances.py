"""Offensive and Defensive stances, which help or hinder the foe as much as oneself."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythus.play.wording import stance_effect, stance_name
from game.rules.mythus.state import Battle, Fighter, Phase

GREATEST_STANCE = 15
STANCE = Decision[int]("stance", Role.FOLLOW_UP, secret=True)

_SIZES = sorted(range(GREATEST_STANCE, 0, -1), key=lambda size: size % 5 != 0)
"""The round figures first."""
_STANDING = (15, 10, 5, 0, -5, -10, -15)


def _refusal(battle: Battle, fighter: Fighter) -> str:
    if battle.phase is not Phase.DECLARATION:
        return "A stance is chosen in the Declaration, at the start of the turn."
    # A save from before there were standing stances has only `intended_stance` to tell by.
    chosen = fighter.stance_chosen or fighter.intended_stance != fighter.standing_stance
    return "This turn’s stance is chosen." if chosen else ""


def _stance(name: str, sign: int, icon: str, hint: str, slot: int) -> Action[Battle, Fighter, int]:
    verb = Verb(name, name.capitalize(), icon, hint, slot)

    def offer(battle: Battle, fighter: Fighter) -> Offer[int]:
        option = Option(name, f"{verb.label} stance", Intent.SUPPORT, price=FREE, hint=hint, payload=sign)
        return _refusal(battle, fighter) or [option]

    return Action(verb, offer, _take_stance)


def _take_stance(battle: Battle, fighter: Fighter, option: Option[int]) -> Flow[None]:
    options = []
    for shift in (option.payload * size for size in _SIZES):
        hint = f"{stance_effect(shift)}."
        options.append(Option(f"stance:{shift:+}", stance_name(shift), hint=hint, payload=shift))
    prompt = f"How far does {fighter.name} commit?"
    _intend(battle, fighter, (yield from STANCE.ask(fighter, prompt, options)))


def _offer_standing(battle: Battle, fighter: Fighter) -> Offer[int]:
    return _refusal(battle, fighter) or [
        Option(
            f"standing-stance:{shift:+}",
            f"{stance_name(shift)} from now on",
            price=FREE,
            hint=f"{stance_effect(shift)}." if shift else "Blows given and taken are as usual.",
            payload=shift,
        )
        for shift in _STANDING
        if shift != fighter.standing_stance
    ]


def _take_standing(battle: Battle, fighter: Fighter, option: Option[int]) -> Flow[None]:
    fighter.standing_stance = option.payload
    _intend(battle, fighter, option)
    return done()


def _intend(battle: Battle, fighter: Fighter, option: Option[int]) -> None:
    fighter.intended_stance, fighter.stance_chosen = option.payload, True
    battle.tell(Kind.NOTE, f"{fighter.name} declares {option.label}", actor=fighter, only_for=fighter.side)


def show_stance(battle: Battle, fighter: Fighter) -> None:
    fighter.stance = fighter.intended_stance if fighter.holds_ground else 0
    if fighter.stance:
        name = stance_name(fighter.stance)
        detail = stance_effect(fighter.stance)
        battle.tell(Kind.EFFECT, f"{fighter.name}’s stance is {name}", detail, fighter, callout=name)


OFFENSIVE = _stance("offensive", +1, "sword_cross", "Up to +15 on your blows, and on those at you.", slot=8)
DEFENSIVE = _stance(
    "defensive", -1, "shield_half_full", "Up to −15 on blows at you, and on your attacks.", slot=5
)
STANDING_STANCE = Action(
    Verb(
        "standing-stance", "Standing stance", "pin", "Declare one stance in every turn, until you change it."
    ),
    _offer_standing,
    _take_standing,
)
STANCE_VERBS = (OFFENSIVE.verb.id, DEFENSIVE.verb.id, STANDING_STANCE.verb.id)

"""What deeds are paid with (the Action, the Exert, Reactions and Rage), and the toll in Vigor and Morale."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cached_property
from typing import TypeVar

from game.core.events import Kind
from game.core.questions import FREE, Decision, Flow, Intent, Option, Price, Role, done
from game.core.ruleset import Verb
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer

P = TypeVar("P")

RAGE_TURNS = 3
SPENT = "No Action or Exert is left."


class Effort(StrEnum):
    ACTION = "Action"
    EXERT = "Exert"
    RAGE_EXERT = "Rage Exert"
    REACTION = "Reaction"

    @cached_property
    def price(self) -> Price:
        return Price(1, self.lower().replace(" ", "-"), self.value)


NO_COST = Price(0, FREE.unit, "Free")
MOVEMENT = Price(1, "movement", "Movement")
"""Some or all of what is left of it."""
WHOLE_TURN = Price(1, "turn", "Whole turn")
PAYMENT = Decision[Effort]("effort", Role.DETAIL)


def together(*prices: Price) -> Price:
    """One of each."""
    return Price(1, "+".join(each.unit for each in prices), " + ".join(each.words for each in prices))


def exertions(fighter: Fighter, *, furious: bool) -> list[Effort]:
    """`furious` deeds, which are melee attacks and moves, may take the Rage Exert."""
    raging = furious and fighter.has_rage_exert and not fighter.broken
    return [Effort.EXERT] * fighter.has_exert + [Effort.RAGE_EXERT] * raging


def for_action(fighter: Fighter, *, furious: bool = False) -> list[Effort]:
    """What could pay for an Action now. Nobody Exerts while the Action itself is left."""
    return [Effort.ACTION] if fighter.actions else exertions(fighter, furious=furious)


def alert(fighter: Fighter) -> bool:
    return fighter.fighting and not fighter.dazed and not fighter.surprised


def for_reaction(fighter: Fighter) -> Effort | None:
    if not alert(fighter):
        return None
    return Effort.REACTION if fighter.reactions else Effort.EXERT if fighter.has_exert else None


def _toll(effort: Effort) -> str:
    match effort:
        case Effort.EXERT:
            return "Spends this turn’s free Exert."
        case Effort.RAGE_EXERT:
            return "Rage Exert: costs 1 Morale."
        case Effort.REACTION:
            return "Spends a Reaction, which then cannot defend you."
    return "Spends the Action."


def priced(hint: str, effort: Effort) -> str:
    """An option's hint, with a warning if the deed would cost Morale."""
    return f"{hint} {_toll(effort)}" if effort is Effort.RAGE_EXERT else hint


def takes_an_action(offer: Callable[[Battle, Fighter], Offer[P]]) -> Callable[[Battle, Fighter], Offer[P]]:
    """Prices what is offered at the Action, or at the Exert once that is spent."""

    def priced_offer(battle: Battle, fighter: Fighter) -> Offer[P]:
        efforts = for_action(fighter)
        options = offer(battle, fighter) if efforts else SPENT
        for option in () if isinstance(options, str) else options:
            option.price = efforts[0].price
        return options

    return priced_offer


def choose_effort(battle: Battle, fighter: Fighter, efforts: Sequence[Effort]) -> Flow[Effort]:
    """The first is the one suggested."""
    options = [
        Option(f"pay:{e.name.lower()}", e.value, price=e.price, hint=_toll(e), payload=e) for e in efforts
    ]
    return (yield from PAYMENT.ask(battle.rider_or_self(fighter), "Pay with what?", options)).payload


def spend(battle: Battle, fighter: Fighter, effort: Effort) -> None:
    match effort:
        case Effort.ACTION:
            fighter.actions -= 1
            fighter.may_speak = True
        case Effort.REACTION:
            fighter.reactions -= 1
            fighter.holding &= fighter.reactions > 0
        case Effort.EXERT:
            fighter.has_exert = False
            battle.tell(Kind.EFFECT, actor=fighter, callout="Exert")
        case Effort.RAGE_EXERT:
            fighter.has_rage_exert = False
            shift_morale(battle, fighter, -1, "Rage Exert")
    fighter.acted = True


def paying(battle: Battle, fighter: Fighter, efforts: Sequence[Effort], deed: Flow[None]) -> Flow[None]:
    """Do a deed, paid with one of these efforts."""
    effort = yield from choose_effort(battle, fighter, efforts)
    spend(battle, fighter, effort)
    yield from deed


def as_action(battle: Battle, fighter: Fighter, deed: Flow[None]) -> Flow[None]:
    return paying(battle, fighter, for_action(fighter), deed)


def lose_vigor(battle: Battle, fighter: Fighter, why: str = "") -> None:
    if fighter.vigor:
        fighter.vigor -= 1
        text = f"{fighter.name} is down to {fighter.vigor} Vigor"
        battle.tell(Kind.EFFECT, text, why, fighter, callout="−1 Vigor")


def shake(battle: Battle, witnesses: Sequence[Fighter], why: str) -> None:
    """Each loses 1 Morale. The log gives one line to all who do not break."""
    steady = [each for each in witnesses if each.morale > 1 and not each.hidden]
    for witness in witnesses:
        if witness in steady:
            witness.morale -= 1
        else:
            shift_morale(battle, witness, -1, why)
    if steady:
        figures = ", ".join(f"{each.name} {each.morale}" for each in steady)
        battle.tell(Kind.NOTE, why, f"Morale falls by 1: {figures}")


def shift_morale(battle: Battle, fighter: Fighter, change: int, why: str) -> None:
    before = fighter.morale
    fighter.morale = min(fighter.profile.morale, max(0, before + change))
    if fighter.morale == before:
        return
    if fighter.broken:
        battle.tell(Kind.EFFECT, f"{fighter.name}’s Morale breaks", why, fighter, callout="Broken")
    else:
        way = "rises" if change > 0 else "falls"
        battle.tell(Kind.NOTE, f"{fighter.name}’s Morale {way} to {fighter.morale}", why, fighter)


def _rages(_: Battle, fighter: Fighter) -> Offer:
    if fighter.has_raged or fighter.steed:
        return "A fighter can Rage once in a fight."
    if not fighter.total_wounds:
        return "Only the wounded can Rage."
    hint = f"For {RAGE_TURNS} turns: a Rage Exert and +1 to melee injuries, but no parry or block."
    return [Option("rage", "Rage", Intent.SUPPORT, price=NO_COST, hint=hint)]


def _rage(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.rage, fighter.has_raged, fighter.has_rage_exert = RAGE_TURNS, True, True
    battle.announce(fighter, "flies into a Rage", "Rage")
    return done()


RAGE = Action(
    Verb("rage", "Rage", "emoticon_angry", "Once a fight, when wounded: trade safety for blows."),
    _rages,
    _rage,
)

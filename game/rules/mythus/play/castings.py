"""Castings: slow, sure of getting past armour, and lost to any wound that comes first."""

from __future__ import annotations

from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import face
from game.rules.common.wording import counted, signed
from game.rules.mythus.content import Casting, CastingEffect
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.attack import fumble
from game.rules.mythus.play.damage import heal, wound
from game.rules.mythus.play.wording import act_label, when
from game.rules.mythus.state import Battle, Fighter

_INTENTS = {
    CastingEffect.HARM: Intent.ATTACK,
    CastingEffect.HEAL: Intent.SUPPORT,
    CastingEffect.QUICKEN: Intent.SUPPORT,
    CastingEffect.SLOW: Intent.HINDER,
}


def casting_chance(caster: Fighter) -> int:
    return chances.bounded(chances.impaired(caster, caster.profile.casting_steep) + chances.eased(caster))


def describe(casting: Casting) -> str:
    lasting = f"for {counted(casting.lasts, 'turn')}"
    around = f", and to foes within {counted(casting.spread, 'cell')}" if casting.spread else ""
    does = {
        CastingEffect.HARM: f"{casting.power} damage through armour{around}",
        CastingEffect.HEAL: f"Heals {casting.power} damage",
        CastingEffect.QUICKEN: f"Initiative −{casting.power} {lasting}",
        CastingEffect.SLOW: f"Initiative +{casting.power} {lasting}",
    }[casting.effect]
    slow = f", {casting.turns} turns to cast" if casting.turns > 1 else ""
    return f"{does}; {casting.heka} Heka{slow}."


def caught_by(battle: Battle, caster: Fighter, casting: Casting, target: Fighter) -> list[Fighter]:
    """The target, and the other foes to whom harm spreads."""
    near = (foe for foe in battle.known_foes(caster) if foe is not target)
    return [target, *(foe for foe in near if reach.within_reach(battle, target, foe, casting.spread))]


def _subjects(battle: Battle, caster: Fighter, casting: Casting) -> list[Fighter]:
    if casting.hostile:
        return battle.known_foes(caster)
    if casting.effect is CastingEffect.QUICKEN:
        return [*battle.friends(caster), caster]
    hurt = (each for each in battle.fighters.values() if each.damage and (each.fighting or each.down))
    return [each for each in hurt if not battle.hostile(caster, each)]


def _offer(battle: Battle, caster: Fighter) -> Offer[Casting]:
    if not caster.profile.castings:
        return "This persona knows no Castings."
    if why := timing.refusal(battle, caster, "cast"):
        return why
    if caster.took_damage:
        return "Damage taken in this turn has broken the caster’s concentration."
    castings = [casting for casting in caster.profile.castings if casting.heka <= caster.heka]
    if not castings:
        return "Too little Heka is left."
    price = timing.price(battle, caster, "cast")
    return [
        Option(
            option_id := f"cast:{casting.id}/{subject.id}",
            act_label(battle, caster, option_id),
            _INTENTS[casting.effect],
            subject.id,
            price=price,
            hint=describe(casting),
            payload=casting,
        )
        for casting in castings
        if casting.turns == 1 or not caster.free_action
        for subject in _subjects(battle, caster, casting)
        if reach.in_range(battle, caster, battle.cells(subject), casting.range)
    ] or "Nobody to cast on is in sight and in range."


def _cast(battle: Battle, caster: Fighter, option: Option[Casting]) -> Flow[None]:
    casting, target, chance = option.payload, battle.fighters[str(option.target)], casting_chance(caster)
    caster.heka -= casting.heka
    battle.reveal(caster)
    face(battle, caster, target)
    rolled = yield from chances.roll_under(caster, f"{caster.name}’s Casting", chances.target(chance))
    result = chances.grade(rolled, chance)
    works = chances.succeeded(result)
    battle.tell(
        Kind.CAST,
        f"{caster.name} {'casts' if works else 'fails to cast'} {casting.name} on {target.name}",
        f"{when(battle)} · {rolled} against skill {chance} (STEEP){' while dazed' if caster.dazed else ''}"
        f" · {casting.heka} Heka spent, {caster.heka} left",
        caster,
        target,
        roll=Rolled(rolled, 100, result, chance / 100),
        callout=casting.name if works else "Fizzles",
    )
    if result is Result.FUMBLE:
        fumble(battle, caster)
    elif works:
        yield from _take_effect(battle, caster, casting, target, special=result is Result.CRITICAL)


def _take_effect(
    battle: Battle, caster: Fighter, casting: Casting, target: Fighter, *, special: bool
) -> Flow[None]:
    dice = casting.power
    power = max(0, dice.maximum if special else (yield from roll_formula(dice, casting.name, caster)))
    working = f"{casting.name}: {casting.power} {power}{' (the maximum)' if special else ''}"
    if casting.effect is CastingEffect.HARM:
        for victim in caught_by(battle, caster, casting, target):
            wound(battle, victim, power, working, caster)
    elif casting.effect is CastingEffect.HEAL:
        heal(battle, caster, target, power, working)
    else:
        target.magick, state = (
            (power, "slowed") if casting.effect is CastingEffect.SLOW else (-power, "quickened")
        )
        target.magick_ends = battle.round + casting.lasts
        detail = f"Initiative {signed(target.magick)} for {counted(casting.lasts, 'turn')}"
        news = f"{target.name} is {state}"
        battle.tell(Kind.EFFECT, news, detail, caster, target, callout=state.capitalize())


CAST = Action(
    Verb(
        "cast",
        "Cast",
        "auto_fix",
        "A Casting takes the whole turn, and any damage before it spoils it.",
        slot=9,
    ),
    _offer,
    _cast,
)

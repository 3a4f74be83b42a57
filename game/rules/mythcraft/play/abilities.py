"""Abilities: the tricks that anyone can try, and the powers that give each monster its role."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, done, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import push
from game.rules.mythcraft.content import TRICKS, Ability, AbilityUse, Character, Condition
from game.rules.mythcraft.play.action_points import pay, price_of, shortfall
from game.rules.mythcraft.play.attack import strike_at
from game.rules.mythcraft.play.conditions import MARKERS, impose
from game.rules.mythcraft.play.damage import heal
from game.rules.mythcraft.play.movement import slip_away
from game.rules.mythcraft.play.reach import reaches, unsteady
from game.rules.mythcraft.play.summoning import call_up, standing
from game.rules.mythcraft.play.traps import set_trap, spring_traps, trap_sites
from game.rules.mythcraft.play.unseen import vanish
from game.rules.mythcraft.state import Battle, Fighter

"""Open to everyone, with the figures of the ability that has the same id."""

Offering = Callable[[Battle, Fighter, Ability], Offer[Ability]]
Performing = Callable[[Battle, Fighter, Ability, Fighter], Flow[None]]


def _known(battle: Battle, fighter: Fighter, use: AbilityUse) -> list[Ability]:
    own = {ability.id: ability for ability in fighter.profile.abilities if ability.use is use}
    return list(own.values()) or ([battle.setup.content.get(Ability, use)] if use in TRICKS else [])


def uses_left(fighter: Fighter, ability: Ability) -> int | None:
    return None if ability.uses is None else ability.uses - fighter.times_used.get(ability.id, 0)


def _unavailable(fighter: Fighter, ability: Ability) -> str:
    if uses_left(fighter, ability) == 0:
        return f"{ability.name} is used up for this fight."
    if ability.use not in TRICKS and ability.id in fighter.used_this_turn:
        return f"{ability.name} works once a turn."
    return shortfall(fighter, price_of(fighter, ability.apc))


def _action(verb: Verb, offering: Offering, performing: Performing) -> Action[Battle, Fighter, Ability]:
    return Action(verb, partial(_offer, AbilityUse(verb.id), offering), partial(_perform, performing))


def _offer(use: AbilityUse, offering: Offering, battle: Battle, fighter: Fighter) -> Offer[Ability]:
    options: list[Option[Ability]] = []
    reason = f"{fighter.name} has no such ability."
    for ability in _known(battle, fighter, use):
        offer = _unavailable(fighter, ability) or offering(battle, fighter, ability)
        if isinstance(offer, str):
            reason = offer
        else:
            options += offer
    return options or reason


def _perform(performing: Performing, battle: Battle, fighter: Fighter, option: Option[Ability]) -> Flow[None]:
    ability = option.payload
    pay(fighter, option)
    fighter.times_used[ability.id] = fighter.times_used.get(ability.id, 0) + 1
    fighter.used_this_turn.append(ability.id)
    return performing(battle, fighter, ability, battle.fighters[option.target or fighter.id])


def _option(
    fighter: Fighter, ability: Ability, intent: Intent, hint: str, target: Fighter | None = None
) -> Option[Ability]:
    left = uses_left(fighter, ability)
    return Option(
        f"{ability.use}:{ability.id}" + (f"/{target.id}" if target else ""),
        f"{ability.name}: {target.name}" if target else ability.name,
        intent,
        target.id if target else None,
        price=price_of(fighter, ability.apc),
        hint=hint if left is None else f"{hint} {left} left.",
        payload=ability,
    )


def _offer_hindrance(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    foes = [f for f in battle.targets(fighter) if reaches(battle, fighter, ability, battle.cells(f))]
    if not foes:
        return "No foe is near enough."
    if ability.use in (AbilityUse.SHOVE, AbilityUse.TRIP):
        foes = [foe for foe in foes if foe.size <= fighter.size]
    effect = "pushes it one cell."
    if ability.inflicts:
        foes = [foe for foe in foes if not foe.has(ability.inflicts)]
        effect = f"{ability.inflicts.label}. {MARKERS[ability.inflicts].hint}"
    damage = f"{ability.damage} damage, and " if ability.damage else ""
    rolled = ability.attribute.word if ability.attribute else "d20"
    hint = f"{rolled} against {ability.against.label}: {damage}{effect}"
    options = [_option(fighter, ability, Intent.HINDER, hint, foe) for foe in foes]
    return options or "Every foe in reach is too large or suffers that already."


def _offer_sand(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    if not any("sand" in battle.board[cell].name.split() for cell in battle.cells(fighter)):
        return "There is no sand underfoot."
    return _offer_hindrance(battle, fighter, ability)


def _hinder(battle: Battle, fighter: Fighter, ability: Ability, target: Fighter) -> Flow[None]:
    yield from strike_at(battle, fighter, ability, target)


def _shove(battle: Battle, fighter: Fighter, ability: Ability, target: Fighter) -> Flow[None]:
    if not (yield from strike_at(battle, fighter, ability, target)) or not target.fighting:
        return
    if (yield from push(battle, fighter, target, 1)):
        battle.tell(Kind.NOTE, f"{target.name} has no room to give way", actor=target)
        return
    battle.tell(Kind.NOTE, f"{target.name} is pushed back", actor=target)
    yield from spring_traps(battle, target)
    if unsteady(battle, target):
        impose(battle, target, Condition.PRONE, fighter)


def _offer_vanish(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    if fighter.hidden:
        return f"{fighter.name} is already Unseen."
    if fighter.carried_by:
        return "A rider cannot vanish."
    hint = "Foes lose track of you until you attack or are found."
    return [_option(fighter, ability, Intent.SUPPORT, hint)]


def _vanish(battle: Battle, fighter: Fighter, ability: Ability, _: Fighter) -> Flow[None]:
    vanish(battle, fighter)
    return slip_away(battle, fighter, ability.amount)


def _offer_trap(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    if not trap_sites(battle, fighter, ability):
        return "There is no free ground for a trap."
    hint = f"Hide a trap within {ability.reach} cells: {ability.bonus:+} against {ability.against.label}."
    return [_option(fighter, ability, Intent.HINDER, hint)]


def _set_trap(battle: Battle, fighter: Fighter, ability: Ability, _: Fighter) -> Flow[None]:
    return set_trap(battle, fighter, ability)


def _offer_summon(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    assert fighter.profile.summons
    if 0 < ability.amount <= standing(battle, fighter.id):
        return f"{fighter.name} can command only {ability.amount} at once."
    hint = f"Calls up a {fighter.profile.summons.name.lower()}, which rolls its own initiative."
    return [_option(fighter, ability, Intent.SUPPORT, hint)]


def _summon(battle: Battle, fighter: Fighter, ability: Ability, _: Fighter) -> Flow[None]:
    minion = fighter.profile.summons
    assert isinstance(minion, Character)
    battle.tell(Kind.EFFECT, f"{fighter.name} uses {ability.name}", actor=fighter, callout=ability.name)
    return call_up(battle, minion, fighter.side, fighter.cell, fighter.id)


def _allies_in_range(battle: Battle, fighter: Fighter, ability: Ability) -> list[Fighter]:
    allies = (ally for ally in battle.fighters.values() if ally.exposed and not battle.hostile(fighter, ally))
    return [ally for ally in allies if reaches(battle, fighter, ability, battle.cells(ally))]


def _offer_bolster(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    assert ability.grants
    hint = f"{ability.grants.label} until your next turn: {MARKERS[ability.grants].hint}"
    return [
        _option(fighter, ability, Intent.SUPPORT, hint, ally)
        for ally in _allies_in_range(battle, fighter, ability)
        if ally is not fighter and ally.fighting and not ally.has(ability.grants)
    ] or "No ally in range needs it."


def _cast_on(battle: Battle, fighter: Fighter, ability: Ability, ally: Fighter) -> None:
    secret = fighter.side if fighter.hidden or ally.hidden else None
    text = f"{fighter.name} uses {ability.name} on {ally.name}"
    battle.tell(Kind.CAST, text, actor=fighter, target=ally, only_for=secret)


def _bolster(battle: Battle, fighter: Fighter, ability: Ability, ally: Fighter) -> Flow[None]:
    assert ability.grants
    _cast_on(battle, fighter, ability, ally)
    impose(battle, ally, ability.grants, fighter)
    return done()


def _offer_heal(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    hint = f"Restores {ability.heals} hit points, and wakes the unconscious."
    return [
        _option(fighter, ability, Intent.SUPPORT, hint, ally)
        for ally in _allies_in_range(battle, fighter, ability)
        if ally.damage
    ] or "Nobody in range is hurt."


def _heal(battle: Battle, fighter: Fighter, ability: Ability, ally: Fighter) -> Flow[None]:
    assert ability.heals
    battle.reveal(fighter, "It tends a wound")
    _cast_on(battle, fighter, ability, ally)
    amount = yield from roll_formula(ability.heals, ability.name, fighter)
    heal(battle, fighter, ally, amount, f"{ability.heals} = {amount}")


def _offer_rage(battle: Battle, fighter: Fighter, ability: Ability) -> Offer[Ability]:
    if fighter.special_points:
        return "Special action points come from one source at a time."
    hint = f"Gain {ability.amount} special action points for this turn’s melee attacks."
    return [_option(fighter, ability, Intent.SUPPORT, hint)]


def _rage(battle: Battle, fighter: Fighter, ability: Ability, _: Fighter) -> Flow[None]:
    fighter.special_points = ability.amount
    detail = f"{ability.amount} special action points for melee attacks this turn"
    battle.tell(Kind.EFFECT, f"{fighter.name} uses {ability.name}", detail, fighter, callout=ability.name)
    return done()


VANISH = _action(
    Verb("vanish", "Vanish", "ghost", "Turn invisible until you attack."), _offer_vanish, _vanish
)
SUMMON = _action(
    Verb("summon", "Summon", "account_multiple_plus", "Call up a minion."), _offer_summon, _summon
)
SET_TRAP = _action(
    Verb("set-trap", "Set trap", "alert_octagon", "Lay a trap that the other side does not see."),
    _offer_trap,
    _set_trap,
)
HINDER = _action(
    Verb("hinder", "Hinder", "spider_web", "Use an ability that leaves a foe with a condition."),
    _offer_hindrance,
    _hinder,
)
BOLSTER = _action(
    Verb("bolster", "Bolster", "bullhorn", "Make an ally tougher or deadlier for a round."),
    _offer_bolster,
    _bolster,
)
HEAL = _action(
    Verb("heal", "Heal", "heart_plus", "Restore hit points, and wake the fallen."), _offer_heal, _heal
)
RAGE = _action(
    Verb("rage", "Rage", "lightning_bolt", "Gain special action points for melee attacks."),
    _offer_rage,
    _rage,
)
KICK_SAND = _action(
    Verb("kick-sand", "Kick sand", "weather_dust", "Blind a foe until it rinses its eyes.", slot=6),
    _offer_sand,
    _hinder,
)
SHOVE = _action(
    Verb(
        "shove",
        "Shove",
        "hand_front_right",
        "Push a foe one cell: off a ledge, into a fire or over roots.",
        slot=7,
    ),
    _offer_hindrance,
    _shove,
)
TRIP = _action(
    Verb("trip", "Trip", "hook", "Knock a foe Prone. It is easier among roots or rubble.", slot=8),
    _offer_hindrance,
    _hinder,
)
MENACE = _action(Verb("menace", "Menace", "emoticon_angry", "Leave a foe Shaken."), _offer_hindrance, _hinder)
ABILITIES = (VANISH, SUMMON, SET_TRAP, HINDER, BOLSTER, HEAL, RAGE, KICK_SAND, SHOVE, TRIP, MENACE)

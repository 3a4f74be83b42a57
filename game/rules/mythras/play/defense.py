"""Parrying and evading, chosen after seeing the attack roll."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.dice import D100
from game.core.events import Kind
from game.core.map.grid import Arc
from game.core.map.terrain import Footing
from game.core.questions import Decision, Flow, Intent, Option, Price, Role, roll
from game.core.room import anchors_over
from game.rules.mythras.content.characters import Ability, SkillName, Trait
from game.rules.mythras.content.gear import Quality, Weapon
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.play.action_points import (
    LUCK_POINT,
    ONE_POINT,
    can_contest,
    can_react,
    has_point,
    spend_reaction,
)
from game.rules.mythras.play.checks import (
    account,
    attempt,
    passes,
    report,
    resisting_cut,
    resists,
    target_of,
    why_it_failed,
)
from game.rules.mythras.play.damage import NO_BLOCK, after_block, location_odds, shortfall, stops, wound_odds
from game.rules.mythras.play.engagement import crowding, levels_above
from game.rules.mythras.play.exchange import Defense, Exchange
from game.rules.mythras.play.luck import Gamble, can_call_on_luck, spend_luck, warning, worth_asking
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.rolls import Check, Difficulty, Level, chance_to_withstand
from game.rules.mythras.play.skills import combat_skill, melee_difficulties, skill
from game.rules.mythras.play.weapons import blocking_size, melee_items, wards_with
from game.rules.mythras.play.wording import one
from game.rules.mythras.play.wounds import Wound, knock_down
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Item, Posture, Restraint

DEFEND = Decision[Defense | None, Exchange]("defense", Role.REACTION)
"""An option carries a parry or an evasion."""
Dive = Decision[float, Defense]
"""Whether to dive from something that cannot be parried. Each answer carries its chance to get clear."""
_NEWS = {
    Level.FUMBLE: "fumbles against",
    Level.FAILURE: "misses",
    Level.SUCCESS: "hits",
    Level.CRITICAL: "lands a critical on",
}
_PARRIES = {
    Level.FUMBLE: "fumbles the parry",
    Level.FAILURE: "fails to parry",
    Level.SUCCESS: "parries",
    Level.CRITICAL: "parries with a critical",
}
_TAKE_THE_BLOW = Option[None](
    "no-defense", "Take the blow", Intent.PASS, hint="Concedes a special effect or more."
)
_LET_IT_PASS = Option[None]("no-defense", "Let it pass", Intent.PASS, hint="Keep the action point.")
_PERIL = 0.2
"""The chance of a Serious wound at which a blow is worth a fighter’s last luck point."""


def from_behind(battle: Battle, defender: Fighter, attacker: Fighter) -> bool:
    if defender.size > 1 or attacker.size > 1:
        nearest = min(battle.cells(attacker), key=lambda cell: battle.board.grid.span(cell, defender.cell))
        origin = min(battle.cells(defender), key=lambda cell: battle.board.grid.span(cell, nearest))
        return battle.board.grid.arc(origin, defender.facing, nearest) is Arc.BACK
    return battle.board.grid.arc(defender.cell, defender.facing, attacker.cell) is Arc.BACK


def parries(battle: Battle, blow: Blow) -> list[Defense]:
    """Each parry that the defender could try if it had a point, the best first."""
    defender = blow.defender
    difficulties = list(_difficulties(battle, defender, blow.attacker, from_afar=blow.missile is not None))
    cautious = defender.profile.has(Trait.DEFENSIVE_MINDED) and not defender.this_round.attacked
    found = []
    for item in melee_items(defender):
        if _can_parry(battle, blow, item):
            rating = combat_skill(battle, defender, item.weapon, difficulties)
            size = blocking_size(defender, item).shift(cautious)
            found.append(Defense(rating, item, shortfall(blow, item, size)))

    def worth(parry: Defense) -> tuple[float, bool]:
        assert parry.item
        return parry.skill.value * (3 - after_block(2, parry.shortfall)), parry.item.weapon.shield

    found = sorted((parry for parry in found if parry.skill.possible), key=worth, reverse=True)
    if not defender.parries_with:
        return found
    return [each for each in found if each.item and each.item.weapon.id == defender.parries_with] or found


def made_to_parry(weapon: Weapon) -> bool:
    traits = weapon.traits
    return weapon.damage is not None and Quality.NO_PARRY not in traits and Quality.MOUNT not in traits


def _can_parry(battle: Battle, blow: Blow, item: Item) -> bool:
    weapon, profile = item.weapon, blow.defender.profile
    if wards_with(blow.defender, item):
        return False
    if blow.missile:
        return weapon.shield
    if not made_to_parry(weapon):
        return False
    if weapon.natural and profile.has(Ability.BEAST):
        return profile.has(Ability.FORMIDABLE_NATURAL_WEAPONS)
    return not crowding(battle, blow.defender, weapon, blow.attacker)


def evasion(battle: Battle, blow: Blow) -> Defense | None:
    name: SkillName = _dodging_skill(blow.defender) if blow.target is blow.defender else "ride"
    return _evasion(battle, blow.defender, blow.attacker, name, from_afar=blow.missile is not None)


def dive(battle: Battle, victim: Fighter, source: Fighter) -> Defense | None:
    """The evasion of a spell or of flames, if it could be paid for."""
    return (
        _evasion(battle, victim, source, _dodging_skill(victim), from_afar=True)
        if can_contest(victim)
        else None
    )


def _evasion(
    battle: Battle, defender: Fighter, attacker: Fighter, name: SkillName, *, from_afar: bool
) -> Defense | None:
    if any(hold.grasp in (Grasp.GRAPPLE, Grasp.BENEATH) for hold in defender.melee.holds):
        return None
    difficulties = list(_difficulties(battle, defender, attacker, from_afar=from_afar))
    if _cornered(battle, defender):
        difficulties.append((Grade.HARD, "no room"))
    if any(
        hold.grasp is Grasp.ENTANGLE and not _on_the_body(defender, hold) for hold in defender.melee.holds
    ):
        difficulties.append((Grade.HARD, "entangled"))
    daring = defender.profile.has(Trait.DAREDEVIL) and not from_afar and not defender.carried_by
    rating = skill(battle, defender, name, difficulties)
    falls = name == "evade" and not daring and not defender.aloft
    return Defense(rating, falls=falls) if rating.possible else None


def _dodging_skill(defender: Fighter) -> SkillName:
    """Fly or Acrobatics stands in for Evade when it is as good."""
    nimbler: SkillName = "fly" if defender.aloft else "acrobatics"
    as_good = defender.profile.skill(nimbler) >= max(1, defender.profile.skill("evade"))
    return nimbler if as_good and not defender.carried_by else "evade"


def _cornered(battle: Battle, defender: Fighter) -> bool:
    if defender.aloft:
        return False
    if battle.board[defender.cell].footing is Footing.CRAMPED:
        return True
    # Ruling: the hidden crowd nobody, or the attacker's odds would give them away.
    crowd = (f for f in battle.fighters.values() if f.holds_ground and not f.hidden and f is not defender)
    barred = anchors_over(battle, defender, (cell for each in crowd for cell in battle.cells(each)))
    return all(cell in barred for cell, _, _ in battle.board.steps(defender.cell, defender.size))


def _on_the_body(victim: Fighter, hold: Restraint) -> bool:
    """Such a hold already hinders every skill."""
    return victim.body.locations[hold.location].vital


def _difficulties(
    battle: Battle, defender: Fighter, attacker: Fighter, *, from_afar: bool
) -> Iterator[Difficulty]:
    yield from melee_difficulties(battle, defender, defender if from_afar else attacker)
    if defender.posture is Posture.CROUCHED:
        yield Grade.HARD, "crouched"
    if from_behind(battle, defender, attacker):
        yield Grade.FORMIDABLE, "from behind"
    if from_afar:
        return
    if attacker.carried_by and not defender.carried_by:
        yield Grade.HARD, "against a rider"
    if levels_above(battle, attacker, defender) > 0:
        yield Grade.HARD, "lower ground"


def defend(exchange: Exchange) -> Flow[None]:
    battle, defender = exchange.battle, exchange.blow.defender
    while (defense := (choice := (yield from _choose_defense(exchange))).payload) is None:
        if choice.intent is Intent.PASS:
            _note_no_defense(exchange)
            return
        yield from _force_reroll(exchange)
    if not has_point(defender):
        spend_luck(battle, defender, "one more action point")
        defender.points += 1
    spend_reaction(battle, defender)
    yield from (_parry(exchange, defense, defense.item) if defense.item else _evade(exchange, defense))


def forcing_a_reroll(attack: Check) -> Gamble:
    """The defender's chances: of a miss, and of a critical in place of a plain hit."""
    critical = attack.skill.odds().get(Level.CRITICAL, 0.0)
    return Gamble(1 - attack.skill.chance(), critical * (attack.level is not Level.CRITICAL))


def _force_reroll(exchange: Exchange) -> Flow[None]:
    battle, attacker = exchange.battle, exchange.blow.attacker
    spend_luck(battle, exchange.blow.defender, f"{attacker.name} must roll again")
    target = target_of(exchange.attack.skill, exchange.attack.cut)
    die = yield from roll(D100, f"{attacker.name}: attack again", attacker, target)
    exchange.attack = replace(exchange.attack, die=die)
    report(battle, attacker, exchange.attack, f"rolls again: a {exchange.attack.level}")


def _note_no_defense(exchange: Exchange) -> None:
    """Say why a hit goes unanswered, for that is where the attacker's special effect comes from."""
    defender = exchange.blow.defender
    if exchange.attack.succeeded and defender.active:
        why = "by choice" if has_point(defender) else "no action points"
        if not can_react(defender):
            why = "flat-footed" if defender.this_round.flat_footed else "stunned"
        text = f"{defender.name} makes no defence: {why}"
        exchange.battle.tell(Kind.NOTE, text, "counts as a failure", defender)


def _perilous(exchange: Exchange) -> bool:
    blow, chance = exchange.blow, 0.0
    for location, share in location_odds(blow).items():
        odds = wound_odds(blow, location, exchange.protection(location), NO_BLOCK)
        chance += share * (odds[Wound.SERIOUS] + odds[Wound.MAJOR])
    return exchange.attack.level is Level.CRITICAL or chance >= _PERIL


def _choose_defense(exchange: Exchange) -> Flow[Option[Defense | None]]:
    battle, blow, attack = exchange.battle, exchange.blow, exchange.attack
    defender = blow.defender
    lucky = attack.succeeded and can_call_on_luck(battle, defender)
    lucky = lucky and worth_asking(battle, defender, 1.0, grave=_perilous(exchange))
    options: list[Option[Defense | None]] = []
    if can_react(defender) and (has_point(defender) or lucky):
        price = ONE_POINT if has_point(defender) else LUCK_POINT
        options = [_parry_option(exchange, parry, price) for parry in parries(battle, blow)]
        # Diving away from a plain miss is only worth asking about if it leaves one standing.
        if (dodge := evasion(battle, blow)) and (attack.level is not Level.FAILURE or not dodge.falls):
            options.append(_evade_option(exchange, dodge, price))
    if lucky and attack.skill.rolled:
        misses, worse = forcing_a_reroll(attack)
        hint = f"{misses:.0%} that it misses.{warning(worse, 'a critical')}"
        hint += f" You may still defend. {defender.luck} luck left."
        options.append(Option("use-luck:foe-rerolls", "Make them roll again", price=LUCK_POINT, hint=hint))
    options.append(_TAKE_THE_BLOW if attack.succeeded else _LET_IT_PASS)
    weapon = f"{blow.item.name}: {'force' if blow.missile else 'size'} {blow.size}, damage {blow.total}"
    figures = f"rolled {attack.die:02} vs skill {attack.skill.value}; {weapon}"
    prompt = f"{blow.attacker.name} {_NEWS[attack.level]} {blow.target.name} ({figures})"
    return (yield from DEFEND.ask(defender, prompt, options, exchange))


def _parry_option(exchange: Exchange, parry: Defense, price: Price) -> Option[Defense]:
    assert parry.item
    chance = parry.skill.chance(exchange.attack.facing(parry.skill).cut)
    if not exchange.attack.succeeded:
        gain = "win a special effect"
    elif stops(parry.shortfall) == "none":
        gain = "deny a special effect, but it is too small to stop any damage"
    else:
        gain = f"stop {stops(parry.shortfall)} of the damage"
    label = f"Parry with the {parry.item.name}" if not parry.item.weapon.natural else "Parry unarmed"
    hint = f"{chance:.0%} to {gain}."
    return Option(f"parry:{parry.item.id}", label, Intent.DEFEND, price=price, hint=hint, payload=parry)


def chance_to_get_clear(exchange: Exchange, dodge: Defense) -> float:
    """Of an evasion beating the attack roll."""
    battle, blow, attack = exchange.battle, exchange.blow, exchange.attack.facing(dodge.skill)
    chance = chance_to_withstand(dodge.skill, attack, attack.cut)
    if exchange.attack.succeeded and not attack.succeeded:
        chance = 1.0
    return chance * chance_to_notice(battle, blow)


def chance_to_notice(battle: Battle, blow: Blow) -> float:
    """A blow from behind has to be noticed before it can be evaded."""
    behind = from_behind(battle, blow.defender, blow.attacker)
    return skill(battle, blow.defender, "perception").chance() if behind else 1.0


def _evade_option(exchange: Exchange, dodge: Defense, price: Price) -> Option[Defense]:
    gain = "get clear" if exchange.attack.succeeded else "win a special effect"
    hint = f"{chance_to_get_clear(exchange, dodge):.0%} to {gain}"
    hint += "; ends prone either way." if dodge.falls else "."
    return Option("evade", "Evade", Intent.DEFEND, price=price, hint=hint, payload=dodge)


def _roll_defense(exchange: Exchange, defense: Defense) -> Flow[Check]:
    """The defender's roll. A skill over 100 on either side lowers both, and may change the attack's level."""
    battle, blow, before = exchange.battle, exchange.blow, exchange.attack.level
    attack = exchange.attack = exchange.attack.facing(defense.skill)
    if attack.level is not before:
        report(battle, blow.attacker, attack, f"now has a {attack.level}")

    def enough(check: Check) -> bool:
        return not attack.succeeded or (check.succeeded if defense.item else not attack.beats(check))

    purpose = "parry" if defense.item else "evade"
    grave = can_call_on_luck(battle, blow.defender) and _perilous(exchange)
    exchange.defense = defense
    exchange.answer = yield from attempt(
        battle,
        blow.defender,
        defense.skill,
        purpose,
        cut=attack.cut,
        enough=enough,
        grave=grave,
        differential=True,
    )
    return exchange.answer


def _parry(exchange: Exchange, parry: Defense, item: Item) -> Flow[None]:
    blow, defender = exchange.blow, exchange.blow.defender
    answer = yield from _roll_defense(exchange, parry)
    detail = str(answer) if item.name == answer.skill.name.lower() else f"{answer} · {item.name}"
    if answer.succeeded and exchange.attack.succeeded:
        threat = f"{blow.size} force" if blow.missile else one(f"{blow.size} blow")
        detail += f" against {threat}: stops {stops(parry.shortfall)}"
    text = f"{defender.name} {_PARRIES[answer.level]}{why_it_failed(answer)}"
    if answer.succeeded and exchange.attack.succeeded and parry.shortfall > 0:
        text += f", but the {item.name} is too small and stops {stops(parry.shortfall)}"
    exchange.battle.tell(Kind.PARRY, text, detail, defender, blow.attacker, roll=answer.shown)


def _evade(exchange: Exchange, dodge: Defense) -> Flow[None]:
    battle, attacker, defender = exchange.battle, exchange.blow.attacker, exchange.blow.defender
    if from_behind(battle, defender, attacker):
        perception = skill(battle, defender, "perception")
        if not (yield from passes(battle, defender, perception, "see the blow coming")):
            return
    answer = yield from _roll_defense(exchange, dodge)
    text = f"{defender.name} evades"
    if exchange.hits:
        text = f"{defender.name} fails to evade{why_it_failed(answer, exchange.attack)}"
    detail, shown = account(answer, exchange.attack), answer.shown_against(exchange.attack)
    battle.tell(Kind.DODGE, text, detail, defender, attacker, roll=shown)
    _land(battle, defender, dodge, deftly=answer.succeeded)


def _land(battle: Battle, defender: Fighter, dodge: Defense, *, deftly: bool) -> None:
    lands_well = deftly and defender.profile.has(Trait.DAREDEVIL) and not defender.carried_by
    if dodge.falls and not lands_well:
        knock_down(battle, defender, "from evading")


def dives_clear(
    battle: Battle, victim: Fighter, source: Fighter, against: Check, decision: Dive, prompt: str, gain: str
) -> Flow[bool]:
    """Offer a `dive`, and roll it. `gain` completes "a chance to ..."."""
    if not (dodge := dive(battle, victim, source)):
        return False
    chance = chance_to_withstand(dodge.skill, against, resisting_cut(against))
    hint = f"{chance:.0%} to {gain}{'; ends prone either way' * dodge.falls}."
    options = [
        Option("evade", "Evade", Intent.DEFEND, price=ONE_POINT, hint=hint, payload=chance),
        Option(
            "no-defense", "Take it", Intent.PASS, hint="Keep the action point, and your feet.", payload=0.0
        ),
    ]
    if (yield from decision.ask(victim, prompt, options, dodge)).intent is Intent.PASS:
        return False
    spend_reaction(battle, victim)
    clear = yield from resists(battle, victim, dodge.skill, against, "dive clear", grave=True)
    _land(battle, victim, dodge, deftly=clear)
    return clear

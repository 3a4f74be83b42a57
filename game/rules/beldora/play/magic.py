"""Simple, weak and risky spells. The text has no magic rules of its own, so all of this is a house rule."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.content import Power
from game.core.events import Kind
from game.core.questions import UNPRICED, Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.beldora.content import Skill, Spell
from game.rules.beldora.play import effort, healing
from game.rules.beldora.play.attack import backlash, make_attack
from game.rules.beldora.play.checks import describe_check, roll_check, roll_with
from game.rules.beldora.play.damage import end_ward
from game.rules.beldora.play.effort import WHOLE_TURN
from game.rules.beldora.play.modifiers import PossibleAttack, possible_attack
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.actions import Action, Offer
from game.rules.common.modifiers import Modifiers
from game.rules.common.powers import NO_POWERS, USE_POWER, aim, leave_to_referee, power_options

_RISK = "A natural 1 burns you."
_POWER_DC = 10


@dataclass(frozen=True, slots=True)
class Blessing:
    spell: Spell
    ally: Fighter


Casting = PossibleAttack | Blessing


def _castings(battle: Battle, caster: Fighter) -> Offer[Casting]:
    if not caster.profile.spells or caster.rage:
        return "Nobody casts in a Rage." if caster.rage else "You know no spells."
    if not effort.for_action(caster):
        return effort.SPENT
    options = [option for spell in caster.profile.spells for option in _uses(battle, caster, spell)]
    return options or "No spell has a target."


def _uses(battle: Battle, caster: Fighter, spell: Spell) -> list[Option[Casting]]:
    paid, foes = effort.for_action(caster)[0], healing.laid_open_to(battle, caster)
    price = WHOLE_TURN if spell.healing else paid.price

    def use(on: Fighter, intent: Intent, hint: str, casting: Casting) -> Option[Casting]:
        name, label = f"cast:{spell.id}/{on.id}", f"{spell.name}: {on.name}"
        hint = f"{hint} {_RISK}"
        return Option(name, label, intent, on.id, None, price, hint, payload=casting, provokes=foes)

    if spell.bolt:
        arms = [Armament(spell.bolt)]
        bolts = (possible_attack(battle, caster, foe, arms) for foe in battle.opponents(caster))
        return [use(bolt.target, Intent.ATTACK, "An attack with Will.", bolt) for bolt in bolts if bolt]
    allies = [ally for ally in healing.patients(battle, caster, spell.reach) if not ally.carrying]
    if spell.healing:
        gift = f"heals {spell.healing.wounds} a round for {spell.healing.rounds}"
        allies = [each for each in allies if healing.needs_healing(each) and healing.turn_is_whole(caster)]
    else:
        gift = f"+{spell.ward} armour class while you sustain it"
        allies = [each for each in allies if each.fighting and not each.ward]
    hint = f"{describe_check(caster, Skill.WILL, spell.dc)}: {gift}."
    return [use(ally, Intent.SUPPORT, hint, Blessing(spell, ally)) for ally in allies]


def _cast(battle: Battle, caster: Fighter, option: Option[Casting]) -> Flow[None]:
    use = option.payload
    if isinstance(use, Blessing) and use.spell.healing:
        if (yield from healing.give_whole_turn(battle, caster, "begins a spell")):
            yield from _bless(battle, caster, use)
    else:
        yield from effort.as_action(battle, caster, _cast_quickly(battle, caster, use))


def _cast_quickly(battle: Battle, caster: Fighter, use: Casting) -> Flow[None]:
    yield from healing.lay_open(battle, caster, "begins a spell")
    if not caster.fighting:
        return
    if isinstance(use, Blessing):
        yield from _bless(battle, caster, use)
    elif use.target.fighting and (bolt := possible_attack(battle, caster, use.target, use.armaments)):
        yield from make_attack(battle, bolt)


def _bless(battle: Battle, caster: Fighter, blessing: Blessing) -> Flow[None]:
    spell, ally = blessing.spell, blessing.ally
    casting = yield from roll_check(battle, caster, Skill.WILL, spell.dc, f"cast {spell.name}")
    if casting.natural == 1:
        yield from backlash(battle, caster)
    elif casting.total >= spell.dc:
        battle.tell(Kind.CAST, actor=caster, target=ally)
        if spell.healing:
            healing.start_healing(battle, ally, spell.healing)
        else:
            end_ward(battle, caster)
            caster.warding, caster.sustained, ally.ward = ally.id, True, spell.ward
            battle.announce(ally, f"gains {spell.ward} armour class (AC)", "Warded", spell.name)


@effort.takes_an_action
def _sustainings(_: Battle, caster: Fighter) -> Offer:
    if not caster.warding or caster.sustained:
        return "No spell needs sustaining."
    hint = "Otherwise the ward ends with this turn."
    return [Option("sustain", "Sustain the ward", Intent.SUPPORT, hint=hint)]


def _sustain(battle: Battle, caster: Fighter, _: Option) -> Flow[None]:
    caster.sustained = True
    battle.tell(Kind.NOTE, f"{caster.name} sustains the ward", actor=caster)
    return effort.as_action(battle, caster, done())


@effort.takes_an_action
def _powers(battle: Battle, fighter: Fighter) -> Offer[Power]:
    def terms(power: Power) -> str:
        return f"d20{_power_bonus(fighter, power)} against {_POWER_DC}"

    powers = [power for power in fighter.profile.powers if not (power.spell and fighter.rage)]
    options = power_options(powers, lambda _: UNPRICED, terms)
    return options or ("Nobody casts in a Rage." if fighter.profile.powers else NO_POWERS)


def _power_bonus(fighter: Fighter, power: Power) -> Modifiers:
    return Modifiers(fighter.skill(Skill.WILL) if power.skill is None else (power.name, power.skill))


def _try_power(battle: Battle, fighter: Fighter, power: Power) -> Flow[None]:
    aimed = yield from aim(battle, fighter, power)
    battle.reveal(fighter)
    thrown = yield from roll_with(
        battle, fighter, power.name, _power_bonus(fighter, power), _POWER_DC, aimed.deed
    )
    if thrown.total >= _POWER_DC:
        leave_to_referee(battle, fighter, aimed)


def _use_power(battle: Battle, fighter: Fighter, option: Option[Power]) -> Flow[None]:
    return effort.as_action(battle, fighter, _try_power(battle, fighter, option.payload))


POWERS = Action(USE_POWER, _powers, _use_power)
CAST = Action(
    Verb("cast", "Cast", "fire", "Cast a spell. Foes who threaten you may attack first.", slot=9),
    _castings,
    _cast,
)
SUSTAIN = Action(
    Verb("sustain", "Sustain", "shield_sync", "Keep a ward up for another round."), _sustainings, _sustain
)

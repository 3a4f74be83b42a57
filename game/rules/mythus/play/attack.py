"""An attack from the roll to the wound, with the parry between."""

from __future__ import annotations

from game.core.dice import D100
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, roll, roll_formula
from game.rules.common.movement import face
from game.rules.common.wording import counted, number, signed
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import wound
from game.rules.mythus.state import Battle, Fighter, Phase

_VERDICTS = {
    Result.CRITICAL: ("{} lands a special hit on {}", "Special hit"),
    Result.SUCCESS: ("{} hits {}", ""),
    Result.FAILURE: ("{} misses {}", "Miss"),
    Result.FUMBLE: ("{} fumbles an attack on {}", "Fumble"),
}


def when(battle: Battle) -> str:
    """The start of a log line's detail."""
    return f"Count {number(battle.beats[-1].count)}" if battle.phase is Phase.COUNT else "Free action"


def strike(battle: Battle, attack: Attack) -> Flow[None]:
    attacker, target, weapon = attack.attacker, attack.target, attack.weapon
    attacker.spent[attack.hand] += 1
    attacker.strikes += 1
    face(battle, attacker, target)
    if reach.free_to_turn(battle, target, attacker):
        face(battle, target, attacker)
    battle.reveal(attacker)
    rolled = yield from roll(D100, f"{attacker.name}’s attack, against FAC {attack.fac}", attacker)
    result = chances.grade(rolled, attack.fac)
    news, callout = _VERDICTS[result]
    battle.tell(
        Kind.STRIKE if weapon.melee else Kind.SHOOT,
        news.format(attacker.name, target.name),
        f"{when(battle)} · {weapon.name} · {rolled} against {attack.working}",
        attacker,
        target,
        roll=Rolled(rolled, 100, result, attack.fac / 100),
        callout=callout,
    )
    if result is Result.FUMBLE:
        fumble(battle, attacker)
    elif chances.succeeded(result) and not (yield from parry(battle, attack, result)):
        yield from land(battle, attack, special=result is Result.CRITICAL)


def fumble(battle: Battle, fighter: Fighter) -> None:
    fighter.actions, fighter.order, fighter.declared = 0, None, True
    fighter.off_balance = battle.round + 1
    why = f"No more actions in this turn, and initiative +{timing.FUMBLE_DELAY} in the next"
    battle.tell(Kind.NOTE, f"{fighter.name} is off balance", why, fighter)


def parry(battle: Battle, attack: Attack, result: Result) -> Flow[bool]:
    """It costs one of the weapon's attacks and no action. Returns whether the hit is stopped."""
    defender = attack.target
    hand = yield from _choose_parry(battle, attack, result)
    if hand is None:
        return False
    defender.spent[hand] += 1
    chance = chances.parry_chance(defender, hand)
    needs = chances.parry_needs(chance, result)
    rolled = yield from roll(D100, f"{defender.name}’s parry, needing {needs} or less", defender)
    stopped = rolled <= needs
    special = f", needing a special ({needs})" if result is Result.CRITICAL else ""
    left = counted(timing.attacks_left(battle, defender, hand), "attack")
    battle.tell(
        Kind.PARRY,
        f"{defender.name} {'parries' if stopped else 'fails to parry'}",
        f"{defender.held[hand].name} · {rolled} against BAC {chance}{special} · {left} left",
        defender,
        attack.attacker,
        roll=Rolled(rolled, 100, chances.grade(rolled, chance) if stopped else Result.FAILURE, needs / 100),
        callout="Parried" if stopped else "",
    )
    return stopped


def _choose_parry(battle: Battle, attack: Attack, result: Result) -> Flow[int | None]:
    defender, hands = attack.target, chances.parrying_hands(battle, attack)
    if isinstance(hands, str):
        return None
    if _no_use_saving(battle, attack, result, hands[0]):
        return hands[0]
    options = [_parry_option(battle, defender, hand) for hand in hands]
    options.append(Option("take-hit", "Take the hit", Intent.PASS, hint="Keep your attacks for later."))
    blow = "A special hit" if result is Result.CRITICAL else "A hit"
    prompt = f"{blow} from {attack.attacker.name}’s {attack.weapon.name.lower()}. Does {defender.name} parry?"
    chosen = yield from ask("parry", defender, prompt, options, Role.REACTION, context=(attack, result))
    hand: int | None = chosen.value
    return hand


def _no_use_saving(battle: Battle, attack: Attack, result: Result, hand: int) -> bool:
    """Whether this parry could serve for nothing better later in the turn, so that nobody need be asked."""
    if timing.time_is_up(battle):
        return True
    alone = reach.engagers(battle, attack.target) == [attack.attacker]
    return alone and result is Result.SUCCESS and timing.attacks_to_spare(battle, attack.target, hand) > 0


def _parry_option(battle: Battle, defender: Fighter, hand: int) -> Option:
    left = counted(timing.attacks_left(battle, defender, hand), "attack")
    spare = timing.attacks_to_spare(battle, defender, hand)
    return Option(
        f"parry:{hand}",
        f"Parry: {defender.held[hand].name.lower()}",
        Intent.DEFEND,
        hint=f"Uses 1 of {left}, {'with one to spare' if spare else 'and may cost you a blow'}.",
        value=hand,
    )


def land(battle: Battle, attack: Attack, *, special: bool) -> Flow[None]:
    attacker, target, weapon = attack.attacker, attack.target, attack.weapon
    if special:
        dice = weapon.damage.maximum
    else:
        dice = yield from roll_formula(weapon.damage, f"{weapon.name} damage", attacker)
    kind = chances.damage_type(weapon, target)
    working = [f"{weapon.damage} {kind.value} {dice}{' (the maximum)' if special else ''}"]
    if bonus := chances.damage_bonus(attacker, weapon):
        working.append(f"PMPow {signed(bonus)}")
    if armor := target.profile.armor.against(kind):
        working.append(f"armour {signed(-armor)}")
    damage = 0
    if dice + attack.shift > 0:
        rolled = yield from roll(D100, "Strike location", attacker)
        location = next(place for place in chances.LOCATIONS if rolled in place.rolls)
        working.append(f"location {rolled}: {location.name} ×{location.multiplier}")
        damage = chances.physical_damage(dice, attack.shift, location)
    wound(battle, target, damage, ", ".join(working), attacker)


def parting_blow(battle: Battle, foe: Fighter, mover: Fighter) -> Flow[None]:
    """One unused attack, for no action, at someone who leaves the foe's reach."""
    attacks = [
        chances.aim(battle, foe, mover, hand)
        for hand, weapon in enumerate(foe.held)
        if timing.may_strike(battle, foe, hand) and reach.within_reach(battle, foe, mover, weapon.reach)
    ]
    options = [
        Option(
            f"parting-blow:{attack.hand}",
            f"Strike: {attack.weapon.name.lower()}",
            Intent.ATTACK,
            mover.id,
            hint=f"No action, but 1 of {counted(timing.attacks_left(battle, foe, attack.hand), 'attack')}.",
            value=attack,
        )
        for attack in attacks
    ]
    options.append(
        Option("let-go", "Let them go", Intent.PASS, hint="Keep the attack for a blow or a parry.")
    )
    prompt = f"{mover.name} is leaving {foe.name}’s reach. Strike?"
    chosen = yield from ask("parting-blow", foe, prompt, options, Role.REACTION)
    if chosen.value:
        battle.tell(
            Kind.EFFECT, f"{foe.name} strikes as {mover.name} leaves", "", foe, callout="Parting blow"
        )
        yield from strike(battle, chosen.value)

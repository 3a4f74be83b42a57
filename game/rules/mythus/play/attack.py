"""An attack from the roll to the wound, and the parting blow."""

from __future__ import annotations

from game.core.dice import D100
from game.core.events import Kind, Result, Rolled
from game.core.questions import Decision, Flow, Intent, Option, Price, Role, roll, roll_formula
from game.rules.common.movement import face
from game.rules.common.wording import counted, signed
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import LOCATIONS, damage_bonus, damage_type, physical_damage, wound
from game.rules.mythus.play.defense import Hit, parry
from game.rules.mythus.play.wording import when
from game.rules.mythus.state import Battle, Fighter

PARTING_BLOW = Decision[Attack | None]("parting-blow", Role.REACTION)

_VERDICTS = {
    Result.CRITICAL: ("{} lands a special hit on {}", "Special hit"),
    Result.SUCCESS: ("{} hits {}", ""),
    Result.FAILURE: ("{} misses {}", "Miss"),
    Result.FUMBLE: ("{} fumbles an attack on {}", "Fumble"),
}


def strike(battle: Battle, attack: Attack) -> Flow[None]:
    attacker, target, weapon = attack.attacker, attack.target, attack.weapon
    attacker.attacks_spent[attack.hand] += 1
    attacker.strikes += 1
    face(battle, attacker, target)
    if reach.free_to_turn(battle, target, attacker):
        face(battle, target, attacker)
    battle.reveal(attacker)
    rolled = yield from chances.roll_under(attacker, f"{attacker.name}’s attack", chances.target(attack.fac))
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
    elif chances.succeeded(result):
        hit = Hit(attack, special=result is Result.CRITICAL)
        if not (yield from parry(battle, hit)):
            yield from _land(battle, hit)


def fumble(battle: Battle, fighter: Fighter) -> None:
    fighter.actions, fighter.next_act, fighter.declared = 0, None, True
    fighter.off_balance = battle.round + 1
    why = f"No more actions in this turn, and initiative +{timing.FUMBLE_DELAY} in the next"
    battle.tell(Kind.NOTE, f"{fighter.name} is off balance", why, fighter)


def _land(battle: Battle, hit: Hit) -> Flow[None]:
    attack, special = hit.attack, hit.special
    attacker, target, weapon = attack.attacker, attack.target, attack.weapon
    if special:
        dice = weapon.damage.maximum
    else:
        dice = yield from roll_formula(weapon.damage, f"{weapon.name} damage", attacker)
    kind = damage_type(weapon, target)
    working = [f"{weapon.damage} {kind.value} {dice}{' (the maximum)' if special else ''}"]
    if bonus := damage_bonus(attacker, weapon):
        working.append(f"strength {signed(bonus)} (PMPow)")
    if armor := target.profile.armor.against(kind):
        working.append(f"armour {signed(-armor)}")
    damage = 0
    if dice + attack.shift > 0:
        rolled = yield from roll(D100, "Strike location", attacker)
        location = next(place for place in LOCATIONS if rolled in place.rolls)
        working.append(f"location {rolled}: {location.name} ×{location.multiplier}")
        damage = physical_damage(dice, attack.shift, location)
    wound(battle, target, damage, ", ".join(working), attacker)


def needs_every_action(fighter: Fighter) -> bool:
    return fighter.next_act is not None and fighter.next_act.actions == fighter.actions


def parting_blow(battle: Battle, foe: Fighter, mover: Fighter) -> Flow[None]:
    """One unused attack at someone who leaves the foe's reach. It costs an action, and no time."""
    attacks = [
        chances.aim(battle, foe, mover, hand)
        for hand, weapon in enumerate(foe.held)
        if timing.may_strike_parting(battle, foe, hand)
        and reach.within_reach(battle, foe, mover, weapon.reach)
    ]
    loses = " The act that you declared is then lost." if needs_every_action(foe) else ""
    options: list[Option[Attack | None]] = [
        Option(
            f"parting-blow:{attack.hand}",
            f"Strike: {attack.weapon.name.lower()}",
            Intent.ATTACK,
            mover.id,
            price=Price(1, "action", "1 action"),
            hint=f"Uses 1 of {counted(timing.attacks_left(battle, foe, attack.hand), 'attack')}.{loses}",
            payload=attack,
        )
        for attack in attacks
    ]
    hint = "Keep the attack for a blow or a parry."
    options.append(Option("let-go", "Let them go", Intent.PASS, hint=hint))
    prompt = f"{mover.name} is leaving {foe.name}’s reach. Strike?"
    if chosen := (yield from PARTING_BLOW.ask(foe, prompt, options)).payload:
        foe.actions -= 1
        news = f"{foe.name} strikes as {mover.name} leaves"
        battle.tell(Kind.EFFECT, news, "", foe, callout="Parting blow")
        yield from strike(battle, chosen)

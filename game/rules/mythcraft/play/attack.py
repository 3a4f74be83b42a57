"""Making an attack, from the d20 to whatever a hit inflicts, and the Attack and Swap weapon actions."""

from __future__ import annotations

from game.core.events import Kind, Result, Rolled
from game.core.questions import Decision, Flow, Intent, Option, Price, Role, TheField, done, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import face
from game.rules.common.wording import counted
from game.rules.mythcraft.content import Strike, Weapon
from game.rules.mythcraft.play.action_points import at_price, in_points, pay, price_of, weapon_apc
from game.rules.mythcraft.play.attack_roll import Attack, Grade, aim, unaimed
from game.rules.mythcraft.play.conditions import impose
from game.rules.mythcraft.play.damage import wound
from game.rules.mythcraft.play.defense import dodges
from game.rules.mythcraft.play.reach import reaches, wields
from game.rules.mythcraft.state import Battle, Fighter

SWAP_APC = 1

WEAPON = Decision[Weapon]("weapon", Role.DETAIL)


def strike_at(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Flow[bool]:
    """Make an attack that has been paid for. Returns whether it hit."""
    attack = aim(battle, attacker, strike, target)
    battle.reveal(attacker, "It attacks")
    face(battle, attacker, target)
    return (yield from _resolve(battle, attacker, attack, target))


def strike_unaimed(battle: Battle, strike: Strike, target: Fighter) -> Flow[bool]:
    """Make the attack of a trap or a hazard. Returns whether it hit."""
    battle.reveal(target, f"{strike.name} gives it away")
    return (yield from _resolve(battle, None, unaimed(strike, target), target))


def _resolve(battle: Battle, attacker: Fighter | None, attack: Attack, target: Fighter) -> Flow[bool]:
    purpose, roller = f"{attack.strike.name} against {target.name}", attacker or TheField(target)
    natural, sum_ = yield from attack.d20.make(purpose, roller, attack.to_hit.target)
    grade = attack.to_hit.grade(natural)
    _announce(battle, attacker, attack, target, natural, sum_)
    if grade is Grade.MISS:
        return False
    if grade is Grade.DODGEABLE and (yield from dodges(battle, target, attack.guard, attack.damage.formula)):
        return False
    if attack.damage.formula:
        yield from _deal_damage(battle, attacker, attack, target, critical=grade is Grade.CRITICAL)
    if attack.strike.inflicts:
        impose(battle, target, attack.strike.inflicts, attacker)
    return True


def _announce(
    battle: Battle, attacker: Fighter | None, attack: Attack, target: Fighter, natural: int, sum_: str
) -> None:
    strike = attack.strike
    result, verdict, callout = {
        Grade.MISS: (Result.FUMBLE if natural == 1 else Result.FAILURE, "misses", "Miss"),
        Grade.CRITICAL: (Result.CRITICAL, "critically hits", "Critical"),
    }.get(attack.to_hit.grade(natural), (Result.SUCCESS, "hits", ""))
    if attacker is None:
        kind, text = Kind.EFFECT, f"{strike.name} {verdict} {target.name}"
        callout = callout or strike.name
    else:
        kind = Kind.CAST if strike.magic else Kind.SHOOT if strike.range else Kind.STRIKE
        text = f"{attacker.name} {verdict} {target.name} ({strike.name.lower()})"
    note = {1: "; a natural 1 always misses", 20: "; a natural 20 always hits"}.get(natural, "")
    rolled = Rolled(natural, 20, result, attack.hit_chance)
    detail = f"{sum_} against {attack.guard}{note}"
    battle.tell(kind, text, detail, attacker, target, roll=rolled, callout=callout)


def _deal_damage(
    battle: Battle, attacker: Fighter | None, attack: Attack, target: Fighter, *, critical: bool
) -> Flow[None]:
    strike, damage = attack.strike, attack.damage
    dice = damage.dice(critical=critical)
    rolled = yield from roll_formula(dice, f"{strike.name} damage", attacker or TheField(target))
    how = attack.damage_sources or str(dice)
    if critical:
        again = f"+{rolled - dice.bonus} on the dice again" + (f" +{damage.luck} LUCK" if damage.luck else "")
        how = f"the most of {how} is {dice.bonus - damage.luck}, {again}"
    reduced = f", less {damage.reduction} damage reduction (DR)" if damage.reduction else ""
    how = f"{how} = {rolled} {strike.type or 'damage'}{reduced}"
    wound(battle, target, damage.dealt(rolled), how, attacker)


def _swap_cost(fighter: Fighter, weapon: Weapon) -> int:
    return 0 if fighter.monster or weapon is fighter.weapon or weapon.magic else SWAP_APC


def attack_price(fighter: Fighter, weapon: Weapon) -> Price:
    """What one attack costs, drawing the weapon included."""
    blow = price_of(fighter, weapon_apc(fighter, weapon))
    return in_points(fighter, blow.amount + _swap_cost(fighter, weapon))


def _ordinary_share(fighter: Fighter, weapon: Weapon) -> int:
    """What is left of that to pay once special action points have paid for a melee blow."""
    price = attack_price(fighter, weapon).amount
    return price if weapon.range else max(price - fighter.special_points, _swap_cost(fighter, weapon))


def can_afford(fighter: Fighter, weapon: Weapon) -> bool:
    return _ordinary_share(fighter, weapon) <= fighter.points


def weapons_in_reach(battle: Battle, fighter: Fighter, target: Fighter) -> list[Weapon]:
    """Those that could strike the target, the most damaging for its price first."""
    cells = battle.cells(target)
    weapons = [
        w for w in fighter.profile.weapons if wields(fighter, w) and reaches(battle, fighter, w, cells)
    ]
    if len(weapons) > 1:
        weapons.sort(
            key=lambda w: -aim(battle, fighter, w, target).expected_damage / attack_price(fighter, w).amount
        )
    return weapons


def attack_option(key: str, label: str, fighter: Fighter, weapon: Weapon, target: Fighter) -> Option[Weapon]:
    drawn = f", drawn for {counted(SWAP_APC, 'action point')}" if _swap_cost(fighter, weapon) else ""
    price, hint = (
        attack_price(fighter, weapon),
        f"{weapon.name}{drawn}: {weapon.attribute.word} against {weapon.against.label}.",
    )
    return Option(key, label, Intent.ATTACK, target.id, price=price, hint=hint, payload=weapon)


def _offer_attack(battle: Battle, fighter: Fighter) -> Offer[Weapon]:
    options, prices = [], []
    for target in battle.targets(fighter):
        for weapon in weapons_in_reach(battle, fighter, target):
            if can_afford(fighter, weapon):
                options.append(
                    attack_option(f"attack:{target.id}", f"Attack {target.name}", fighter, weapon, target)
                )
                break
            prices.append(attack_price(fighter, weapon))
    if options:
        return options
    if cheapest := min(prices, key=lambda price: price.amount, default=None):
        return f"An attack takes {cheapest.words}, and {fighter.name} has {fighter.points}."
    if not any(wields(fighter, weapon) for weapon in fighter.profile.weapons):
        return "A two-handed weapon cannot be used while Prone."
    return "No foe is within reach or range."


def _attack(battle: Battle, fighter: Fighter, option: Option[Weapon]) -> Flow[None]:
    target = battle.fighters[str(option.target)]
    choices = [
        attack_option(f"weapon:{weapon.id}", weapon.name, fighter, weapon, target)
        for weapon in dict.fromkeys(weapons_in_reach(battle, fighter, target))
        if can_afford(fighter, weapon)
    ]
    choice = yield from WEAPON.ask(fighter, "With which weapon?", choices)
    ordinary = _ordinary_share(fighter, choice.payload)
    fighter.points -= ordinary
    fighter.special_points -= choice.price.amount - ordinary
    if fighter.monster or not choice.payload.magic:
        _take_up(battle, fighter, choice.payload)
    yield from strike_at(battle, fighter, choice.payload, target)


def _offer_swap(battle: Battle, fighter: Fighter) -> Offer[Weapon]:
    if fighter.monster:
        return "A monster has all of its attacks ready."
    hint = "Only a melee weapon in hand can flank or Exploit."
    others = dict.fromkeys(weapon for weapon in fighter.profile.weapons if _swap_cost(fighter, weapon))
    options = [
        Option(f"swap-weapon:{w.id}", f"Draw the {w.name.lower()}", hint=hint, payload=w) for w in others
    ]
    return at_price(fighter, SWAP_APC, *options) or "There is no other weapon to draw."


def _swap(battle: Battle, fighter: Fighter, option: Option[Weapon]) -> Flow[None]:
    pay(fighter, option)
    _take_up(battle, fighter, option.payload)
    return done()


def _take_up(battle: Battle, fighter: Fighter, weapon: Weapon) -> None:
    if _swap_cost(fighter, weapon):
        battle.tell(Kind.NOTE, f"{fighter.name} draws the {weapon.name.lower()}", actor=fighter)
    fighter.in_hand = fighter.profile.weapons.index(weapon)


ATTACK = Action(
    Verb(
        "attack", "Attack", "sword", "Roll d20 + an attribute against a defence, usually Armour (AR).", slot=1
    ),
    _offer_attack,
    _attack,
)
SWAP = Action(
    Verb("swap-weapon", "Swap weapon", "swap_horizontal", "Take up another weapon.", slot=4),
    _offer_swap,
    _swap,
)

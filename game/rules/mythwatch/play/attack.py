"""The Attack action, and the free attacks that the Sentinel and Cleave talents give."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import FREE, Decision, Flow, Intent, Option, Price, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.modifiers import Modifier
from game.rules.common.movement import face
from game.rules.mythwatch.content import Characteristic, Talent, Weapon
from game.rules.mythwatch.play.dice_pools import Check, Tally, hit_odds, pool, roll_pool
from game.rules.mythwatch.play.reach import cover_from, flanks, melee_weapons, reaches, threatens, touches
from game.rules.mythwatch.play.resolve import lose_resolve
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter

UNARMOURED_DEFENCE = 2
STRONG_HIT_MARGIN = 2
HEAVY_ATTACKS = 2


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: Fighter
    target: Fighter
    weapon: Weapon
    check: Check
    protection: int
    shielded: bool
    """Whether a shield adds to the Defence."""

    def damage(self, hits: int) -> Tally | None:
        """What that many hits deal; None is a miss."""
        margin = hits - self.check.threshold.total
        if margin < 0:
            return None
        return Tally(
            (self.weapon.name, self.weapon.damage),
            ("strong hit", int(margin >= STRONG_HIT_MARGIN)),
            ("Protection", -self.protection),
        )

    @property
    def losses(self) -> dict[int, float]:
        """The chance of each loss of Resolve; 0 is a miss."""
        losses: dict[int, float] = {}
        for hits, chance in hit_odds(self.check.pool.total).items():
            loss = damage.total if (damage := self.damage(hits)) else 0
            losses[loss] = losses.get(loss, 0.0) + chance
        return losses

    @property
    def expected(self) -> float:
        return sum(loss * chance for loss, chance in self.losses.items())


WEAPON = Decision[Attack]("weapon", Role.DETAIL)
CLEAVE = Decision[Attack]("cleave")
SENTINEL = Decision[Attack | None]("sentinel", Role.REACTION)


def plan(battle: Battle, attacker: Fighter, target: Fighter, weapon: Weapon, *, free: bool = False) -> Attack:
    """An attack as it would be rolled now. A free one stands outside the count of a turn's attacks."""
    earlier = 0 if free else battle.attacks_made(attacker)
    repeats = max(0, earlier - attacker.benefits(weapon, Characteristic.QUICK))
    shooting = weapon.range > 0
    crowded = shooting and any(
        foe.able and touches(battle, foe, battle.cells(attacker)) for foe in battle.known_foes(attacker)
    )
    dice = pool(
        attacker,
        weapon.stat,
        ("untrained", -(not attacker.masters(weapon))),
        ("repeated attack", -repeats),
        ("flanking", int(not shooting and flanks(battle, attacker, target))),
        ("higher ground", int(battle.height(attacker) > battle.height(target))),
        ("ambush", int(attacker.hidden)),
        ("enemy adjacent", -crowded),
    )
    shield = not free and not earlier and shielded(battle, target)
    threshold = defence(
        target,
        ("shield", int(shield)),
        ("cover", int(shooting and bool(cover_from(battle, attacker, battle.cells(target))))),
    )
    stopped = 0 if attacker.benefits(weapon, Characteristic.BLUNT) else protection(target)
    return Attack(attacker, target, weapon, Check(dice, threshold, "Defence"), stopped, shield)


def armoured(fighter: Fighter) -> bool:
    """Without training, armour counts as simple clothing."""
    return fighter.trained or fighter.profile.armour.simple or fighter.profile.natural_armour


def defence(fighter: Fighter, *modifiers: Modifier) -> Tally:
    armour = fighter.profile.armour
    base = (armour.name.lower(), armour.defence) if armoured(fighter) else ("untrained", UNARMOURED_DEFENCE)
    return Tally(base, ("Prone", -fighter.prone), *modifiers)


def protection(fighter: Fighter) -> int:
    return fighter.profile.armour.protection if armoured(fighter) else 0


def shielded(battle: Battle, fighter: Fighter) -> bool:
    return (fighter.profile.shield and fighter.trained) or any(
        ally.has(Talent.BULWARK) and ally.profile.shield and ally.able and battle.gap(fighter, ally) == 1
        for ally in battle.friends(fighter)
        if not ally.hidden
    )


def ways_to_attack(
    battle: Battle, attacker: Fighter, target: Fighter, weapons: Iterable[Weapon], *, free: bool = False
) -> list[Attack]:
    """One for each of these weapons that reaches the target, the best first."""
    cells = battle.cells(target)
    attacks = [
        plan(battle, attacker, target, w, free=free) for w in weapons if reaches(battle, attacker, w, cells)
    ]
    return sorted(attacks, key=lambda attack: -attack.expected) if len(attacks) > 1 else attacks


def ready_weapons(battle: Battle, fighter: Fighter) -> list[Weapon]:
    """Heavy is no advantage, so it binds the untrained too."""
    tired = battle.attacks_made(fighter) >= HEAVY_ATTACKS
    return [w for w in fighter.profile.weapons if not (tired and w.characteristic is Characteristic.HEAVY)]


def strike(battle: Battle, attack: Attack) -> Flow[None]:
    attacker, target, weapon, check = attack.attacker, attack.target, attack.weapon, attack.check
    battle.reveal(attacker)
    face(battle, attacker, target)
    attacker.in_hand = attacker.profile.weapons.index(weapon)
    purpose = f"{attacker.name} attacks {target.name}"
    throw = yield from roll_pool(attacker, check.pool, purpose, check.threshold.total, against_foe=True)
    damage = attack.damage(throw.hits)
    battle.tell(
        Kind.SHOOT if weapon.range else Kind.STRIKE,
        f"{attacker.name} {'hits' if damage else 'misses'} {target.name} with {weapon.name.lower()}",
        f"{throw} · {check}",
        attacker,
        target,
        roll=check.shown(throw),
    )
    if damage:
        yield from lose_resolve(battle, target, damage.total, str(damage))
    elif throw.hits == check.threshold.total - 1 and attack.shielded:
        battle.tell(Kind.PARRY, actor=target, target=attacker, callout="Shield")
    else:
        battle.tell(Kind.DODGE, actor=target, target=attacker, callout="Miss")


def _option(option_id: str, label: str, attack: Attack, price: Price) -> Option[Attack]:
    hint = f"{attack.weapon.name}: {attack.check.brief}, damage {attack.weapon.damage}"
    return Option(option_id, label, Intent.ATTACK, attack.target.id, price=price, hint=hint, payload=attack)


def _offer(battle: Battle, fighter: Fighter) -> Offer[Attack]:
    if fighter.broken:
        return "The Broken may not attack."
    if not battle.points(fighter):
        return NO_POINTS
    weapons = ready_weapons(battle, fighter)
    if not weapons:
        return f"A Heavy weapon attacks at most {HEAVY_ATTACKS} times a turn."
    options = [
        _option(f"attack:{foe.id}", f"Attack {foe.name}", ways[0], ONE_POINT)
        for foe in battle.known_foes(fighter)
        if (ways := ways_to_attack(battle, fighter, foe, weapons))
    ]
    return options or "No enemy who is a threat is in reach and in sight."


def _attack(battle: Battle, attacker: Fighter, option: Option[Attack]) -> Flow[None]:
    target = option.payload.target
    weapons = [
        _option(f"weapon:{way.weapon.id}", way.weapon.name, way, ONE_POINT)
        for way in ways_to_attack(battle, attacker, target, ready_weapons(battle, attacker))
    ]
    attack = (yield from WEAPON.ask(attacker, "With which weapon?", weapons)).payload
    battle.spend_point()
    battle.turn.attacks += 1
    yield from strike(battle, attack)
    if target.broken and not attack.weapon.range:
        yield from _cleave(battle, attacker, attack.weapon)


def _cleave(battle: Battle, attacker: Fighter, weapon: Weapon) -> Flow[None]:
    if not attacker.has(Talent.CLEAVE) or battle.turn.cleaved:
        return
    options = [
        _option(f"cleave:{foe.id}", f"Cleave into {foe.name}", attack, FREE)
        for foe in battle.known_foes(attacker)
        for attack in ways_to_attack(battle, attacker, foe, [weapon], free=True)
    ]
    if options:
        chosen = yield from CLEAVE.ask(attacker, "Cleave into whom?", options)
        battle.turn.cleaved = True
        battle.tell(Kind.EFFECT, f"{attacker.name} cleaves on", "A free attack", attacker, callout="Cleave")
        yield from strike(battle, chosen.payload)


def watches(fighter: Fighter) -> bool:
    return fighter.has(Talent.SENTINEL) and fighter.on_watch and fighter.able


def sentinels_watching(battle: Battle, mover: Fighter) -> list[Fighter]:
    """Those that it knows of who would strike if it left their reach."""
    return list(filter(watches, battle.known_foes(mover))) if mover.threat and not mover.hidden else []


def pass_sentinels(battle: Battle, mover: Fighter, to: Cell | None) -> Flow[None]:
    """Each Sentinel whose reach this step would leave may attack first. None is a step off the map."""
    for sentinel in filter(watches, battle.foes(mover)):
        if not mover.threat or mover.hidden or (to and threatens(battle, sentinel, mover, to)):
            continue
        if ways := ways_to_attack(battle, sentinel, mover, melee_weapons(sentinel), free=True):
            options: list[Option[Attack | None]] = [
                _option(f"sentinel:{mover.id}", f"Strike {mover.name}", ways[0], FREE),
                Option("pass", "Let them go", Intent.PASS, hint="Keep this round’s free attack for another."),
            ]
            prompt = f"{mover.name} is leaving {sentinel.name}’s reach"
            chosen = yield from SENTINEL.ask(sentinel, prompt, options)
            if chosen.payload:
                sentinel.on_watch = False
                battle.reveal(sentinel)
                battle.tell(Kind.EFFECT, prompt, "Sentinel: a free attack", sentinel, callout="Sentinel")
                yield from strike(battle, chosen.payload)


ATTACK = Action(
    Verb(
        "attack", "Attack", "sword", "Roll hits to meet Defence. Each repeat in a turn loses a die.", slot=1
    ),
    _offer,
    _attack,
)

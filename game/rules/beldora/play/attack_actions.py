"""The attack actions: targeted, reckless, the charge, blows by and at mounts, aiming and smashing cover."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from game.core.dice import Dice, Formula
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Flow, Intent, Option, done, roll_formula
from game.core.ruleset import Verb
from game.core.storage import clone
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort, motion
from game.rules.beldora.play.attack import declare_attack, make_attack, resolve_attack
from game.rules.beldora.play.effort import MOVEMENT, Effort, together
from game.rules.beldora.play.modifiers import Manner, PossibleAttack, possible_attack
from game.rules.beldora.play.reach import (
    Obstacle,
    in_reach,
    obstacles_beside,
    reveal_the_seen,
    threat_range,
    threats_to,
)
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.actions import Action, Offer

CHARGE_TILES = 3
FLIMSY = 4
"""The greatest toughness of cover that can be smashed in a fight."""
NOBODY_IN_REACH = "No foe is in reach."

_HINTS = {
    Manner.TARGETED: "Name the part and the kind of blow.",
    Manner.RECKLESS: "Advantage to hit and to injure, but a random part, and worse defences until next turn.",
}


def _in_melee(attacker: Fighter) -> list[Armament]:
    return [armament for armament in attacker.usable if not armament.weapon.ranged]


def _offers(
    battle: Battle, attacker: Fighter, verb: str, manner: Manner, targets: list[Fighter]
) -> Offer[PossibleAttack]:
    efforts = effort.for_action(attacker, furious=True)
    if not efforts:
        return effort.SPENT
    armaments = _in_melee(attacker) if efforts == [Effort.RAGE_EXERT] else attacker.usable
    hint = effort.priced(_HINTS[manner], efforts[0])
    deed = "Recklessly attack" if manner is Manner.RECKLESS else "Attack"
    return [
        Option(f"{verb}:{foe.id}", label, Intent.ATTACK, shown, None, efforts[0].price, hint, payload=each)
        for foe in targets
        if (each := possible_attack(battle, attacker, foe, armaments, manner))
        for label, shown in [(f"{deed} {foe.name}", battle.rider_or_self(foe).id)]
    ] or NOBODY_IN_REACH


def _attacks(verb: str, manner: Manner, battle: Battle, attacker: Fighter) -> Offer[PossibleAttack]:
    return _offers(battle, attacker, verb, manner, battle.opponents(attacker))


def _attacks_on_mounts(battle: Battle, attacker: Fighter) -> Offer[PossibleAttack]:
    steeds = [foe for foe in battle.known_foes(attacker) if foe.carrying]
    if seen := [steed for steed in steeds if not battle.rider_or_self(steed).hidden]:
        return _offers(battle, attacker, "attack-mount", Manner.TARGETED, seen)
    return "No foe is mounted."


def _tramplings(battle: Battle, rider: Fighter) -> Offer[PossibleAttack]:
    steed = battle.mount_or_self(rider)
    if steed is rider or not steed.profile.trained:
        return "It takes a trained mount under you."
    return _offers(battle, steed, "trample", Manner.TARGETED, battle.opponents(rider))


def _attack(battle: Battle, _: Fighter, option: Option[PossibleAttack]) -> Flow[None]:
    possible = option.payload
    declared = yield from declare_attack(battle, possible)
    efforts = effort.for_action(possible.attacker, furious=not declared.attack.weapon.ranged)
    yield from effort.paying(battle, possible.attacker, efforts, resolve_attack(declared))


@dataclass(frozen=True, slots=True)
class Charge:
    charger: Fighter
    target: Fighter
    reached: Routes
    cell: Cell

    def arrived(self, battle: Battle) -> tuple[Battle, PossibleAttack]:
        """A copy of the battle as it will be if nothing stops the run."""
        supposed = clone(battle)
        charger, target = supposed.fighters[self.charger.id], supposed.fighters[self.target.id]
        charger.motion = motion.motion_after(battle, self.charger, len(self.reached.path(self.cell)))
        supposed.place(charger, self.cell)
        reveal_the_seen(supposed)
        possible = possible_attack(supposed, charger, target, _in_melee(charger), Manner.CHARGE)
        assert possible
        return supposed, possible


def charges(battle: Battle, charger: Fighter) -> Offer[Charge]:
    efforts, reach = effort.for_action(charger, furious=True), threat_range(charger)
    if not efforts:
        return effort.SPENT
    if not reach or charger.prone or threats_to(battle, charger):
        return "It takes a melee weapon in hand, and no foe upon you."
    farthest = charger.movement + reach
    foes = [foe for foe in battle.opponents(charger) if reach < battle.gap(charger, foe) <= farthest]
    reason = f"No foe is a straight run of {CHARGE_TILES} tiles or more away."
    if not foes:
        return reason
    cells, reached = motion.moves(battle, charger, charger.movement)
    hint = f"Run in and attack, adding your Tactics ({charger.rating(Skill.TACTICS)})."
    hint, price = effort.priced(hint, efforts[0]), together(efforts[0].price, MOVEMENT)
    options, perils = [], motion.Perils(battle, charger, reached)
    for foe in foes:
        ends = (cell for cell in cells if in_reach(battle, charger, foe, reach, cell))
        runs = (cell for cell in ends if len(reached.path(cell)) >= CHARGE_TILES)
        if cell := next((cell for cell in runs if motion.straight(battle, charger, reached, cell)), None):
            name, label, run = f"charge:{foe.id}", f"Charge {foe.name}", Charge(charger, foe, reached, cell)
            options.append(Option(name, label, Intent.ATTACK, foe.id, None, price, hint, payload=run))
            perils.mark(options[-1], cell)
    return options or reason


def _charge(battle: Battle, charger: Fighter, option: Option[Charge]) -> Flow[None]:
    run = option.payload
    battle.announce(charger, f"charges {run.target.name}", "Charge")
    yield from motion.travel(battle, charger, run.reached, run.cell)
    efforts = effort.for_action(charger, furious=True)
    arrived = charger.fighting and charger.cell == run.cell and not charger.broken
    possible = possible_attack(battle, charger, run.target, _in_melee(charger), Manner.CHARGE)
    if efforts and arrived and run.target.fighting and possible:
        charger.movement = 0
        yield from effort.paying(battle, charger, efforts, make_attack(battle, possible))


def _aims(battle: Battle, archer: Fighter) -> Offer:
    weapon = archer.wielded.weapon
    if not weapon.ranged:
        return "It takes a ranged weapon in hand."
    if archer.walked or not archer.movement:
        return "It takes all of your Movement."
    hint = "Threaten this foe until your next turn: if it moves, a Reaction lets you shoot."
    return [
        Option(f"aim:{foe.id}", f"Aim at {foe.name}", Intent.HINDER, foe.id, price=MOVEMENT, hint=hint)
        for foe in battle.opponents(archer)
        if in_reach(battle, archer, foe, weapon.reach)
    ] or NOBODY_IN_REACH


def _aim(battle: Battle, archer: Fighter, option: Option) -> Flow[None]:
    archer.aiming_at, archer.movement = option.target, 0
    battle.announce(archer, f"takes aim at {battle.fighters[str(option.target)].name}", "Aims")
    return done()


def object_damage(fighter: Fighter) -> Formula:
    """House rule: against an object, 1d8 and the best injury modifier of a melee weapon, and the size."""
    heft = max(max(armament.weapon.damage.values()) for armament in _in_melee(fighter))
    return Formula((Dice(1, 8),), bonus=heft + fighter.rank)


@effort.takes_an_action
def _smashes(battle: Battle, fighter: Fighter) -> Offer[Obstacle]:
    options = []
    for obstacle in obstacles_beside(battle, fighter):
        cover, cell, between = obstacle
        if cover.cover and cover.toughness <= FLIMSY:
            place = "/".join(f"{x},{y}" for x, y in between or [cell])
            label, hint = (
                f"Smash the {cover.name}",
                f"Roll {cover.toughness} or more on {object_damage(fighter)}.",
            )
            options.append(Option(f"smash:{place}", label, cell=cell, hint=hint, payload=obstacle))
    return options or "There is no flimsy cover beside you."


def _smash(battle: Battle, fighter: Fighter, obstacle: Obstacle) -> Flow[None]:
    cover, cell, between = obstacle
    force = yield from roll_formula(object_damage(fighter), f"Smash the {cover.name}", fighter)
    detail = f"{object_damage(fighter)} gives {force} against toughness {cover.toughness}"
    if force < cover.toughness:
        battle.tell(Kind.NOTE, f"The {cover.name} stands up to {fighter.name}", detail, fighter)
        return
    battle.features = {
        key: each for key, each in battle.features.items() if (each.border or each.cell) != (between or cell)
    }
    if between:
        battle.breached_borders.append(between)
    else:
        battle.breaches.append(cell)
    battle.lay_ground()
    battle.tell(Kind.REVEAL, f"{fighter.name} smashes the {cover.name}", detail, fighter, callout="Smashed")


def _smash_cover(battle: Battle, fighter: Fighter, option: Option[Obstacle]) -> Flow[None]:
    return effort.as_action(battle, fighter, _smash(battle, fighter, option.payload))


ATTACKS = (
    Action(
        Verb("attack", "Attack", "sword", "Strike or shoot at a part of your choice.", slot=1),
        partial(_attacks, "attack", Manner.TARGETED),
        _attack,
    ),
    Action(
        Verb("reckless-attack", "Reckless", "axe_battle", _HINTS[Manner.RECKLESS]),
        partial(_attacks, "reckless-attack", Manner.RECKLESS),
        _attack,
    ),
    Action(
        Verb("charge", "Charge", "chevron_triple_right", "Run at a foe and strike, adding Tactics.", slot=6),
        charges,
        _charge,
    ),
    Action(
        Verb("trample", "Trample", "horseshoe", "Your mount attacks, with its own Action."),
        _tramplings,
        _attack,
    ),
    Action(
        Verb("attack-mount", "Attack mount", "horse_variant", "Bring a mount down, and its rider with it."),
        _attacks_on_mounts,
        _attack,
    ),
)
AIM = Action(
    Verb("aim", "Aim", "bullseye_arrow", "Stand and threaten one foe with a ranged weapon."), _aims, _aim
)
SMASH = Action(
    Verb("smash", "Smash", "hammer", "Break down a door, a fence or planks."), _smashes, _smash_cover
)

"""What blows are worth, given and taken, once the parries that would meet them are allowed for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.core.dice import Distribution
from game.core.map.grid import Cell
from game.core.victory.judging import time_favours
from game.rules.mythus import odds
from game.rules.mythus.content import CastingEffect
from game.rules.mythus.play import chances, movement, reach, timing
from game.rules.mythus.play.castings import casting_chance
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import damage_bonus
from game.rules.mythus.play.defense import parry_chance, parrying_hands
from game.rules.mythus.play.weapon_actions import ATTACK, CHARGE, planned
from game.rules.mythus.state import Battle, Fighter, Phase
from game.rules.mythus.tactics.tempo import Tempo

NEXT_TURN = 0.25
"""What a place counts for in the next turn, by when foes may have turned, moved or fallen."""
_MOUNT = 0.4
_DEAR_PARRY = 0.2
"""How much a parry counts against a blow if it costs the foe a blow of its own."""
_USUAL_SLOWEST = 10
"""The Speed Factor that ends most turns."""
_MEAN_LOCATION = 1.75
_NO_CONTEST = 0.35


def might(fighter: Fighter) -> float:
    """The PD that it deals in a turn, before armour and strike location."""

    def dealt(hand: int) -> float:
        weapon = fighter.held[hand]
        time_for = 1 + weapon.melee * max(0, _USUAL_SLOWEST - weapon.speed) / (2 + weapon.speed)
        blows = min(timing.attack_rate(fighter, hand), time_for)
        return blows * chances.bac(fighter, hand) / 100 * (weapon.damage.mean + damage_bonus(fighter, weapon))

    castings = (
        casting_chance(fighter) / 100 * casting.power.mean / casting.turns / _MEAN_LOCATION
        for casting in fighter.profile.castings
        if casting.effect is not CastingEffect.QUICKEN and casting.heka <= fighter.heka
    )
    return max([1.0, *map(dealt, range(len(fighter.held))), *castings])


def share(damage: Distribution, target: Fighter) -> float:
    left = target.damage_to_fall
    felled = sum(chance * min(1.0, amount / left) for amount, chance in damage.items())
    return felled * (_MOUNT if target.steed else 1)


class Menace(NamedTuple):
    """The blows that one foe may yet aim at a fighter in this turn."""

    attack: Attack
    blows: float


class Exchanges:
    """The melee as one fighter sees it."""

    def __init__(self, battle: Battle, fighter: Fighter) -> None:
        self.battle, self.fighter, self.foes = battle, fighter, battle.known_foes(fighter)
        self.tempo = Tempo(battle, fighter.side)
        self._parries: dict[tuple[Fighter, Fighter], float] = {}
        self._lures: dict[Fighter, float] = {}

    @cached_property
    def _usual_might(self) -> float:
        return sum(map(might, self.foes)) / len(self.foes) if self.foes else 1.0

    @cached_property
    def is_settled(self) -> bool:
        """Whether one side is so much the stronger that caution only draws out a fight with no clock."""
        if any(time_favours(self.battle, side.id) for side in self.battle.setup.sides):
            return False
        sides = ([self.fighter, *self.battle.friends(self.fighter)], self.foes)
        weaker, stronger = sorted(sum(might(each) * each.damage_to_fall for each in side) for side in sides)
        return weaker < _NO_CONTEST * stronger

    def stake(self, anyone: Fighter) -> float:
        """What its fall is worth, where that of the average foe is 1."""
        return might(anyone) / self._usual_might

    def blow(self, attack: Attack) -> float:
        """As a share of felling its target."""
        hands = parrying_hands(self.battle, attack)
        parry = 0
        if not isinstance(hands, str):
            parry = round(parry_chance(attack.target, hands[0]) * self._parried(attack, hands))
        return share(
            odds.odds_of(attack.fac, parry, attack.weapon.damage, attack.shift).damage, attack.target
        )

    def _parried(self, attack: Attack, hands: list[int]) -> float:
        """Attacks that the target has no time to strike with are free parries, until hits use them up."""
        battle, attacker, target = self.battle, attack.attacker, attack.target
        if (attacker, target) not in self._parries:
            if battle.phase is Phase.COUNT:
                spare: float = sum(timing.attacks_seemingly_spare(battle, target, hand) for hand in hands)
            else:
                left = sum(timing.attacks_left(battle, target, hand) for hand in hands)
                spare = max(0, left - self.tempo.blows_a_turn(target))
            upon = dict.fromkeys([attacker, *reach.engagers(battle, target)])
            hits = sum(self.tempo.blows_a_turn(f) * chances.bac(f, 0) / 100 for f in upon)
            self._parries[attacker, target] = max(_DEAR_PARRY, min(1.0, spare / (hits + 0.5)))
        return self._parries[attacker, target]

    def plain_attack(self, attacker: Fighter, target: Fighter) -> Attack:
        """With the first weapon, and only the stance that everyone can see."""
        return chances.aim(self.battle, attacker, target, 0, stance=attacker.stance)

    def victims(self, attacker: Fighter) -> list[Fighter]:
        """Those within its reach."""
        battle = self.battle
        return [each for each in battle.known_foes(attacker) if reach.threatens(battle, attacker, each)]

    def could_charge(self, foe: Fighter) -> bool:
        battle = self.battle
        lunge = movement.allowance(battle, foe, "charge") + reach.longest_reach(foe)
        return battle.gap(foe, self.fighter) <= lunge and not reach.in_melee(battle, foe)

    @cached_property
    def menaces(self) -> list[Menace]:
        return list(self._menaces())

    def _menaces(self) -> Iterator[Menace]:
        battle, fighter = self.battle, self.fighter
        for foe in self.foes:
            if not foe.holds_ground or not foe.held or not foe.held[0].melee:
                continue
            blows = self.blows_to_come(foe)
            if reach.threatens(battle, foe, fighter):
                marks = {each: self._pull(foe, each) for each in (fighter, *self.victims(foe))}
                blows *= marks[fighter] / sum(marks.values())
            elif battle.phase is Phase.DECLARATION and self.could_charge(foe):
                blows = 1 / (1 + len(battle.friends(fighter)))
            else:
                continue
            yield Menace(self.plain_attack(foe, fighter), blows)

    def per_point(self, attack: Attack) -> float:
        """What a point of FAC on this blow is worth."""
        return self.blow(attack) / attack.fac * self.stake(attack.target)

    @cached_property
    def given_per_point(self) -> float:
        """The same for the blows that the fighter may strike in this turn."""
        battle, fighter = self.battle, self.fighter
        offers = (action.offer(battle, fighter) for action in (ATTACK, CHARGE))
        return max(
            (
                self.per_point(attack) * (1 + self.tempo.blows_after(fighter, attack.hand, option.verb))
                for offer in offers
                if not isinstance(offer, str)
                for option in offer
                for attack in [planned(battle, fighter, option)]
            ),
            default=0.0,
        )

    @cached_property
    def taken_per_point(self) -> float:
        """And for those that may be struck at it."""
        return sum(self.per_point(attack) * blows for attack, blows in self.menaces)

    def blows_to_come(self, foe: Fighter) -> float:
        blows = self.tempo.blows_a_turn(foe)
        if self.battle.phase is not Phase.COUNT:
            return blows
        if not foe.held or (not foe.next_act and foe.declared):
            return 0.0
        return min(max(1.0, blows - foe.strikes), foe.actions, timing.attacks_left(self.battle, foe, 0))

    def _pull(self, foe: Fighter, mark: Fighter) -> float:
        """How much the foe is drawn to one mark among several."""
        return 1e-9 + self.blow(self.plain_attack(foe, mark)) ** 2

    def peril(self, cell: Cell, verb: str) -> float:
        """What the side stands to lose by the fighter's being there, once it has carried out this act."""
        battle, fighter, tempo = self.battle, self.fighter, self.tempo
        return sum(
            self._lure(foe)
            * (
                tempo.blows_later_than(foe, self.blows_to_come(foe), fighter, verb)
                + NEXT_TURN * tempo.blows_a_turn(foe)
            )
            for foe in self.foes
            if reach.threatens(battle, foe, fighter, cell)
        )

    def _lure(self, foe: Fighter) -> float:
        """How much more a blow of this foe's does to the fighter than to anyone else in its reach."""
        if foe not in self._lures:
            harm = {
                mark: self.blow(self.plain_attack(foe, mark)) * self.stake(mark)
                for mark in (self.fighter, *self.victims(foe))
            }
            self._lures[foe] = max(0, harm.pop(self.fighter) - max(harm.values(), default=0))
        return self._lures[foe]

    def worth_of_a_parry(self, hand: int, kept: int) -> float:
        """What the last of so many attacks saves by being kept back."""
        battle, fighter = self.battle, self.fighter
        hits, saved, counts = 0.0, 0.0, [1.0]
        for attack, blows in self.menaces:
            hands = parrying_hands(battle, attack)
            if isinstance(hands, str) or hand not in hands:
                continue
            damage = odds.damage_of(attack.weapon.damage, attack.shift, special=False)
            hits += blows * attack.fac / 100
            saved += blows * attack.fac / 100 * share(damage, fighter) * parry_chance(fighter, hand) / 100
            while blows > 0:
                hit, blows = min(1.0, blows) * attack.fac / 100, blows - 1
                counts = [a * (1 - hit) + b * hit for a, b in zip([*counts, 0], [0, *counts], strict=True)]
        needed = sum(counts[kept:])
        return needed * saved / hits * self.stake(fighter) if hits else 0.0

    @cached_property
    def blows_in_hand(self) -> list[tuple[Fighter, float]]:
        """For everyone with an enemy in reach, what its best blow is worth to this fighter's side."""
        battle, fighter = self.battle, self.fighter
        return [
            (each, sign * max(self.blow(self.plain_attack(each, v)) * self.stake(v) for v in victims))
            for sign, side in ((1, battle.friends(fighter)), (-1, self.foes))
            for each in side
            if (victims := self.victims(each))
        ]

"""What the master judges a Mythus act by: the blow that it strikes, and where it leaves the persona.

Harm is a share of felling someone, times what that one is worth. The weights are learned from self-play.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.core.map.grid import Arc, Cell
from game.core.questions import Option, Question
from game.core.tactics import Traits
from game.rules.mythus import odds
from game.rules.mythus.play import movement, reach, timing
from game.rules.mythus.play.declaration import DECLARE, NEXT_ACT
from game.rules.mythus.play.weapon_actions import ATTACK, CHARGE, SHOOT, SHORTEST_CHARGE, Swing, planned
from game.rules.mythus.state import Battle, Fighter, Phase
from game.rules.mythus.tactics.exchanges import Exchanges, share

_STEPS = ("move", "withdraw")
_VERBS = ("attack", "charge", "shoot", "await", "dodge", "wait", *_STEPS)
_NEAREST = 8
"""So many foes count, and so many friends."""


def traits(battle: Battle, question: Question) -> Iterator[tuple[Option, Traits]]:
    if not (DECLARE.matches(question) or NEXT_ACT.matches(question)):
        return
    fighter = battle.fighters[str(question.fighter)]
    if fighter.held and not fighter.next_act and battle.known_foes(fighter):
        prospects = _Prospects(battle, fighter)
        yield from ((o, prospects.of(o)) for o in question.options if o.verb in _VERBS and not o.hazard)


class _Prospects(Exchanges):
    """Friends are taken to be where they have declared that they will go, and foes where they stand."""

    def __init__(self, battle: Battle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.counting, self.length = battle.phase is Phase.COUNT, reach.longest_reach(fighter)
        self.near, self.friends = (
            sorted((f for f in side if f.held and not f.steed), key=lambda f: battle.gap(fighter, f))[
                :_NEAREST
            ]
            for side in (self.foes, battle.friends(fighter))
        )
        self.bound_for = {f: (f.next_act and f.next_act.cell) or f.cell for f in self.friends}
        places = self.bound_for.items()
        self.marks = {e: [f for f, at in places if reach.threatens(battle, e, f, at)] for e in self.near}
        """For each foe, the friends in its reach."""
        self.upon = {e: [f for f, at in places if self._strikes(f, e, at)] for e in self.near}
        """And those who have it in theirs."""
        self.rate, self.to_come = cache(self.tempo.blows_a_turn), cache(self.blows_to_come)
        self.harm, self.place, self.later = cache(self._harm), cache(self._place), cache(self._later)

    def of(self, option: Option) -> Traits:
        cell, verb = option.cell or self.fighter.cell, option.verb
        found = defaultdict(float, self.place(cell), **{verb: 1.0})
        found["parting_blows"] = sum(
            self.harm(self.battle.fighters[foe], self.fighter, False) for foe in option.provokes
        )
        for foe in self.near:
            if reach.threatens(self.battle, foe, self.fighter, cell):
                harm, marks = self.harm(foe, self.fighter, False), self.marks[foe]
                blows = self.later(foe, verb) if verb in (*_STEPS, "dodge") else self.to_come(foe)
                found["dodged"] += (verb == "dodge") * harm * blows / (1 + len(marks))
                if self.counting:
                    found["taken_in_this_turn"] += self._extra_harm(foe, False) * blows
                    found["only_mark"] += harm * blows * (not marks)
        if verb in (*_STEPS, "dodge") and found["given"]:
            blows = self.tempo.blows_after(self.fighter, 0, "dodge" if verb == "dodge" else "move")
            found[f"blows_after_a_{verb}"] = blows * found["given"] / self.rate(self.fighter)
        if verb == "dodge":
            shots = (
                self.harm(e, self.fighter, False) * self.to_come(e) for e in self.near if e.held[0].range
            )
            found["shots_dodged"], found["chargers_dodged"] = sum(shots), found["chargers"]
        elif verb == "await":
            found["awaited"] = found["chargers"] + found["could_be_walked_up_to"]
        elif ATTACK.matches(option) or CHARGE.matches(option) or SHOOT.matches(option):
            found.update(self._blow(option, found["taken_in_this_turn"]))
        return {name: figure for name, figure in found.items() if figure}

    def _blow(self, option: Option[Swing], peril: float) -> Traits:
        battle, attack = self.battle, planned(self.battle, self.fighter, option)
        target, stake = attack.target, self.stake(attack.target)
        bare = share(odds.odds_of(attack.fac, 0, attack.weapon.damage, attack.shift).damage, target)
        acts = ((f, f.next_act) for f in self.friends if f.next_act and f.next_act.hand is not None)
        found = {
            "harm": self.blow(attack) * stake,
            "harm_unparried": bare * stake,
            "at_the_hurt": target.damage / target.profile.critical_level,
            "at_the_dazed": float(target.dazed),
            "with_friends": sum(self.rate(f) for f, act in acts if act.option.endswith(f":{target.id}")) / 4,
            "at_the_beset": len(self.upon.get(target, ())) / 2,
            "forestalls": self.counting * self.to_come(target) * stake * self.blow(attack),
        }
        if not attack.weapon.melee:
            return {f"shot_{name}": figure for name, figure in found.items()}
        last = self.counting and timing.all_attacks_left(battle, self.fighter) == 1
        return {
            **{f"blow_{name}": figure for name, figure in found.items()},
            "last_parry_spent": last * peril,
        }

    def _place(self, cell: Cell) -> Traits:
        battle, fighter, grid = self.battle, self.fighter, self.battle.board.grid
        gaps = {foe: battle.gap(fighter, foe, cell) for foe in self.near}
        engagers = [foe for foe in gaps if reach.threatens(battle, foe, fighter, cell)]
        victims = {
            e: self.harm(fighter, e, self._is_behind(e, cell))
            for e in gaps
            if self._strikes(fighter, e, cell)
        }
        found = (
            self._offence(cell, victims, engaged=bool(engagers))
            if victims
            else self._openings(gaps, engagers)
        )
        faced = max(victims, key=victims.__getitem__, default=None) or min(
            gaps, key=gaps.__getitem__, default=None
        )
        arcs = (
            {e: grid.arc(cell, grid.direction(cell, faced.cell), e.cell) for e in engagers} if faced else {}
        )
        for foe, arc in arcs.items():
            behind = arc is Arc.BACK and Arc.FRONT in arcs.values()
            found["taken"] += self._extra_harm(foe, behind) * self.rate(foe)
            found["back_turned"] += behind / 2
        found["two_foes"] = (len(engagers) > 1) / 2
        found["bow_engaged"] = float(bool(engagers) and not self.length)
        for foe, gap in gaps.items():
            if foe not in engagers and foe.held[0].melee:
                self._add_comer(found, foe, gap - reach.longest_reach(foe))
        return found

    def _offence(
        self, cell: Cell, victims: dict[Fighter, float], *, engaged: bool
    ) -> defaultdict[str, float]:
        fighter, grid = self.fighter, self.battle.board.grid
        best = max(victims, key=victims.__getitem__)
        pincers = (
            sum(self.harm(each, foe, True) * self.rate(each) for each in (fighter, friend))
            for foe in victims
            for friend in self.upon[foe]
            if grid.arc(foe.cell, grid.direction(foe.cell, self.bound_for[friend]), cell) is Arc.BACK
        )
        return defaultdict(
            float,
            given=victims[best] * self.rate(fighter),
            in_melee=0.5,
            outreaches=(not engaged) / 2,
            upon_a_shooter=any(foe.held[0].range for foe in victims) / 2,
            ganging_up=len(self.upon[best]) / 2,
            pincer=max(pincers, default=0.0),
        )

    def _openings(self, gaps: dict[Fighter, int], engagers: list[Fighter]) -> defaultdict[str, float]:
        """What it could do next, with nobody in its reach."""
        found = defaultdict[str, float](float)
        for foe, gap in gaps.items() if self.length else ():
            harm, steps = self.harm(self.fighter, foe, False), gap - self.length
            if not engagers and self._is_a_run_up(self.fighter, steps):
                found["could_charge"] = max(found["could_charge"], harm)
            if steps <= movement.allowance(self.battle, self.fighter, "move"):
                found["could_walk_up"] = max(found["could_walk_up"], harm)
        found["held_off"] = bool(engagers and self.length) / 2
        return found

    def _add_comer(self, found: defaultdict[str, float], foe: Fighter, steps: int) -> None:
        """What a foe who is so many steps short of reaching the place could do about it."""
        harm, stride = self.harm(foe, self.fighter, False), movement.allowance(self.battle, foe, "move")
        if not (self.marks[foe] or self.upon[foe]) and self._is_a_run_up(foe, steps):
            found["chargers"] += harm
        elif steps <= stride:
            found["walkers" if self.counting else "could_be_walked_up_to"] += harm * (self.rate(foe) - 0.5)
        moving = (
            self.counting and foe.next_act and foe.next_act.penalty == timing.penalty(self.battle, "move")
        )
        if moving and steps <= stride:
            found["foes_on_the_move"] += harm

    def _is_a_run_up(self, charger: Fighter, steps: int) -> bool:
        return SHORTEST_CHARGE <= steps <= movement.allowance(self.battle, charger, "charge")

    def _strikes(self, striker: Fighter, foe: Fighter, cell: Cell) -> bool:
        return reach.within_reach(self.battle, striker, foe, reach.longest_reach(striker), cell)

    def _is_behind(self, foe: Fighter, cell: Cell) -> bool:
        """Whether the place is at the back of a foe who has a friend to watch."""
        arc = self.battle.board.grid.arc
        watched = (arc(foe.cell, foe.facing, self.bound_for[friend]) for friend in self.upon[foe])
        return arc(foe.cell, foe.facing, cell) is Arc.BACK and Arc.FRONT in watched

    def _harm(self, attacker: Fighter, target: Fighter, behind: bool) -> float:
        attack = replace(self.plain_attack(attacker, target), arc=Arc.BACK if behind else Arc.FRONT)
        return self.blow(attack) * self.stake(target)

    def _extra_harm(self, foe: Fighter, behind: bool) -> float:
        """How much more the foe's blow does to the fighter than to any friend in its reach."""
        otherwise = max((self.harm(foe, mark, False) for mark in self.marks[foe]), default=0.0)
        return max(0.0, self.harm(foe, self.fighter, behind) - otherwise)

    def _later(self, foe: Fighter, verb: str) -> float:
        return self.tempo.blows_later_than(foe, self.to_come(foe), self.fighter, verb)

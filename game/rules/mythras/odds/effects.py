"""What each special effect is worth here, as a share of putting the foe out of the fight.

The picker shows this figure, and the veteran goes by it. The rule of thumb weighs a plain `Bout` instead.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from game.core.dice import Distribution
from game.core.questions import Option
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.odds import setbacks
from game.rules.mythras.odds.bout import USUAL_EFFECT, Bout, share, until
from game.rules.mythras.odds.fray import Fray
from game.rules.mythras.odds.wounds import hit_worth, wound_worth
from game.rules.mythras.play.checks import resisting_cut
from game.rules.mythras.play.damage import WOUNDS, WeaponDice, damage_odds, location_odds
from game.rules.mythras.play.effects.bystanders import within_a_stray_blow
from game.rules.mythras.play.effects.catalogue import EFFECTS, chance_to_take_hold
from game.rules.mythras.play.effects.damage import open_locations
from game.rules.mythras.play.engagement import crowding
from game.rules.mythras.play.exchange import Exchange, Pick
from game.rules.mythras.play.melee import Aim, melee_blow, modifier_of
from game.rules.mythras.play.ranged import ready_to_shoot, shot, standing_behind
from game.rules.mythras.play.rolls import chance_to_withstand
from game.rules.mythras.play.skills import footing_skill, skill
from game.rules.mythras.play.weapons import held, main_item
from game.rules.mythras.play.wounds import Wound, thresholds
from game.rules.mythras.state.fighter import Fighter, Grasp, Impalement, Posture, Restraint

_GUESSED_RIGHT = 0.2
"""How often the effect that a foe picks is the one that was prepared for."""


class Prospects:
    """One side's choice of effects in an exchange. What several effects share is worked out once."""

    def __init__(self, exchange: Exchange, *, attacking: bool, weighing: type[Bout] = Fray) -> None:
        self.exchange, side = exchange, Pick(exchange, attacking)
        self.bout = weighing(exchange.battle, side.chooser, side.foe)
        self._afflictions: dict[Hashable, float] = {}

    def worth(self, pick: Pick) -> float:
        """Below 0 if it would do the chooser more harm than good."""
        gain = 0.0
        if pick.effect in _SHAPING:
            gain = (self._blow(_with(pick)) - self.blow) * (1 if pick.attacking else -1)
        if pick.effect in _AFTERWARDS:
            left = 1.0 if pick.effect in _INSTEAD_OF_THE_BLOW else 1 - self.blow
            gain += left * chance_to_take_hold(pick) * _AFTERWARDS[pick.effect](self, pick)
        return gain

    @cached_property
    def blow(self) -> float:
        """What the blow will come to, with the effects that are already picked."""
        return self._blow(self.exchange)

    def at(self, location: str) -> float:
        """The same, should it land there."""
        return self._landing(self.exchange, _damage(self.exchange), location)

    @cached_property
    def _collapse(self) -> float:
        exchange = self.exchange
        endurance = skill(exchange.battle, exchange.blow.target, "endurance")
        return 1 - chance_to_withstand(endurance, exchange.attack, resisting_cut(exchange.attack))

    @cached_property
    def _tether(self) -> float:
        blow = self.exchange.blow
        in_hand = not (blow.missile or blow.item.weapon.natural)
        return self.bout.stuck_in_the_fallen() if in_hand and blow.attacker is self.bout.me else 0.0

    def _blow(self, exchange: Exchange) -> float:
        if not exchange.strikes_body or exchange.parry_shortfall <= 0:
            return 0.0
        blow, damage = exchange.blow, _damage(exchange)
        worths = {name: self._landing(exchange, damage, name) for name in blow.target.body.locations}
        if exchange.times("choose-location"):
            return max(worths[name] for name in open_locations(blow))
        if exchange.times("marksman"):
            near = blow.target.body.adjoining
            worths = {name: max(worths[each] for each in (name, *near(name))) for name in worths}
        return sum(chance * worths[name] for name, chance in location_odds(blow).items())

    def _landing(self, exchange: Exchange, damage: Distribution, location: str) -> float:
        """The wound, and then whatever effects were waiting for one."""
        victim, protection = exchange.blow.target, exchange.protection(location)
        if exchange.times("sunder"):
            protection = protection._replace(armor=protection.armor + victim.armor(location))
        limits, parry = thresholds(victim, location), exchange.parry_shortfall
        odds, lost = dict.fromkeys(WOUNDS, 0.0), 0.0
        for rolled, chance in damage.items():
            injury = protection.passes(rolled, parry)
            odds[limits.wound(injury)] += chance
            lost += chance * injury
        collapse = 1.0 if exchange.times("kill-silently") else self._collapse
        worth, wounds = wound_worth(victim, location, odds, collapse), 1 - odds[Wound.NONE]
        for pick in exchange.picks if lost else ():
            if pick.attacking and pick.effect in _IF_IT_WOUNDS:
                affliction = self._affliction(pick, location, lost / wounds)
                tethered = worth * self._tether if pick.effect == "impale" else 0.0
                worth += (wounds - worth) * chance_to_take_hold(pick) * affliction - tethered
        return worth

    def _affliction(self, pick: Pick, location: str, injury: float) -> float:
        key = (pick.effect, location, injury) if pick.effect == "stun-location" else pick.effect
        if key not in self._afflictions:
            bout = self.bout if pick.chooser is self.bout.me else self.bout.turned
            if pick.victim is not bout.foe:
                bout = bout.between(pick.chooser, pick.victim)
            self._afflictions[key] = _IF_IT_WOUNDS[pick.effect](bout, pick, location, injury)
        return self._afflictions[key]


def worths(
    options: Sequence[Option[Pick | None]], weighing: type[Bout] = Fray
) -> list[tuple[Option[Pick | None], float]]:
    """Each option of a choice of effects, with its worth."""
    first = next(option.payload for option in options if option.payload)
    prospects = Prospects(first.exchange, attacking=first.attacking, weighing=weighing)
    return [(option, prospects.worth(option.payload) if option.payload else 0.0) for option in options]


def _with(pick: Pick) -> Exchange:
    """The exchange as it would stand with this effect picked."""
    exchange = replace(pick.exchange, picks=[*pick.exchange.picks, pick])
    if pick.effect == "bypass-armor":
        profile = pick.victim.profile
        layers = {
            "worn": sum(each.points for each in profile.worn.values()),
            "natural": sum(profile.hide.values()),
        }
        left = (layer for layer in layers if layer not in exchange.bypassed)
        exchange.bypassed = [*exchange.bypassed, max(left, key=layers.__getitem__)]
    return exchange


def _damage(exchange: Exchange) -> Distribution:
    maximized, twice = exchange.times("maximize-damage"), bool(exchange.times("impale"))
    return (
        WeaponDice(exchange.blow, maximized, twice).odds if maximized or twice else damage_odds(exchange.blow)
    )


def _impale(bout: Bout, pick: Pick, location: str, _: float) -> float:
    blow, item = pick.blow, pick.blow.item
    if item.weapon.natural:
        return 0.0
    size = blow.missile.impale_size if blow.missile else item.weapon.size
    stuck = Impalement(item.name, size, location, blow.damage, barbed=False, item=None)
    return setbacks.impaled(bout, stuck, None if blow.missile else item)


_IF_IT_WOUNDS: Mapping[str, Callable[[Bout, Pick, str, float], float]] = {
    "bleed": lambda bout, *_: setbacks.bleeding(bout),
    "drop-foe": lambda *_: 1.0,
    "impale": _impale,
    "stun-location": lambda bout, _, location, injury: setbacks.stunned(bout, location, injury),
}
"""Given the location and the hit points lost there."""
_INSTEAD_OF_THE_BLOW = ("compel-surrender", "damage-weapon", "force-failure")
_SHAPING = {
    *_IF_IT_WOUNDS,
    *("bypass-armor", "choose-location", "circumvent-parry", "enhance-parry", "kill-silently"),
    *("marksman", "maximize-damage", "sunder", "compel-surrender", "damage-weapon"),
}
"""The effects that change what the blow itself comes to."""


def _trip(prospects: Prospects, pick: Pick) -> float:
    return setbacks.floored(prospects.bout)


def _arise(prospects: Prospects, pick: Pick) -> float:
    upright = replace(pick.chooser, posture=Posture.STANDING)
    return setbacks.floored(prospects.bout.between(pick.foe, upright))


def _stand_fast(prospects: Prospects, pick: Pick) -> float:
    size = pick.chooser.profile.stats.SIZ
    hurled = sum(chance for rolled, chance in damage_odds(pick.blow).items() if rolled > size)
    if not hurled or pick.chooser.prone:
        return 0.0
    falls = 1 - footing_skill(pick.battle, pick.chooser, -1, 0).chance()
    return hurled * falls * setbacks.floored(prospects.bout.turned)


def _disarm(prospects: Prospects, pick: Pick) -> float:
    item, flung = pick.foes_weapon, modifier_of(pick.chooser).mean > pick.battle.board.metres_per_cell
    return setbacks.disarmed(prospects.bout, item, within_reach=not flung) if item else 0.0


def _take_weapon(prospects: Prospects, pick: Pick) -> float:
    if (item := pick.foes_weapon) is None:
        return 0.0
    loss = setbacks.disarmed(prospects.bout, item)
    return loss + (1 - loss) * setbacks.armed_with(prospects.bout, item)


def _damage_weapon(prospects: Prospects, pick: Pick) -> float:
    """A weapon that is only damaged counts for the square of the share that it has lost."""
    mine, theirs = pick.item, pick.foes_item
    if not (mine and theirs and mine.weapon.damage):
        return 0.0
    blow = pick.blow if pick.attacking else melee_blow(pick.battle, pick.chooser, pick.foe, mine, Aim.WEAPON)
    broken = sum(
        chance * min(1.0, max(0, rolled - theirs.weapon.armor) / theirs.hit_points) ** 2
        for rolled, chance in damage_odds(blow).items()
    )
    return broken * setbacks.disarmed(prospects.bout, theirs) if broken else 0.0


def _pin_weapon(prospects: Prospects, pick: Pick) -> float:
    item = pick.foes_item if pick.foes_item and pick.foes_item.arms else main_item(pick.foe)
    hold = Restraint(Grasp.PIN, pick.chooser.id, item=item.id if item else "")
    return setbacks.restrained(prospects.bout, hold)


def _entangle(prospects: Prospects, pick: Pick) -> float:
    if pick.victim is not pick.foe:
        return 0.0
    holder = None if pick.blow.missile else pick.chooser.id
    return sum(
        chance * setbacks.restrained(prospects.bout, Restraint(Grasp.ENTANGLE, holder, name))
        for name, chance in location_odds(pick.blow).items()
    )


def _slip_free(prospects: Prospects, pick: Pick) -> float:
    me = pick.chooser
    bout = prospects.bout.between(pick.foe, replace(me, melee=replace(me.melee, holds=())))
    return max(setbacks.restrained(bout, hold) for hold in me.melee.holds)


def _reaches(pick: Pick) -> list[Reach]:
    return sorted((pick.chooser.reach, pick.foe.reach))


def _grip(prospects: Prospects, pick: Pick) -> float:
    """It keeps a foe whose weapon is crowded from opening the range again."""
    if not any(crowding(pick.battle, pick.foe, item.weapon, pick.chooser) for item in held(pick.foe)):
        return 0.0
    return -setbacks.moved_to(prospects.bout, pick.foe.reach) / 2


def _bash(prospects: Prospects, pick: Pick) -> float:
    """Whoever is driven off comes back at the longer reach."""
    return (
        setbacks.moved_to(prospects.bout, _reaches(pick)[1]) if pick.foe.id in pick.chooser.engaged else 0.0
    )


def _withdraw(prospects: Prospects, pick: Pick) -> float:
    """A turn's respite, after which the two meet at the longer reach."""
    bout = prospects.bout
    return (bout.theirs.usual - bout.mine.usual) / 2 + _bash(prospects, pick)


def _ban(prospects: Prospects, pick: Pick) -> float:
    return setbacks.banned(prospects.bout, pick.exchange.times(pick.effect))


def _remise(prospects: Prospects, pick: Pick) -> float:
    """The foe loses a turn but keeps its point, and the follow-up has to be paid for."""
    return setbacks.banned(prospects.bout) / 2 if pick.chooser.points or not pick.foe.points else 0.0


def _flurry(prospects: Prospects, pick: Pick) -> float:
    """The attack comes before the foe's turn, and perhaps before it has a point to parry with."""
    mine = prospects.bout.mine
    return (mine.opposed if pick.foe.points else mine.unopposed) - mine.usual / 2


def _prepare_counter(prospects: Prospects, pick: Pick) -> float:
    """One effect is denied and another gained, if the foe wins one and the guess is right."""
    if any(counter.foe == pick.foe.id for counter in pick.chooser.melee.counters):
        return 0.0
    return share(prospects.bout.theirs.usual * until()) * _GUESSED_RIGHT * 2 * USUAL_EFFECT


def _force_failure(prospects: Prospects, pick: Pick) -> float:
    picks = pick.exchange.picks
    first = next((p for p in picks if p.attacking == pick.attacking and EFFECTS[p.effect].resistance), None)
    if first is None:
        return 0.0
    before = replace(pick.exchange, picks=[each for each in picks if each is not first])
    afresh = Prospects(before, attacking=pick.attacking, weighing=type(prospects.bout))
    again = replace(first, exchange=before)
    return afresh.worth(replace(again, irresistible=True)) - afresh.worth(again)


def _astray(pick: Pick, victim: Fighter) -> float:
    worth = hit_worth(pick.battle, pick.blow.astray(pick.battle, victim))
    return worth if pick.battle.hostile(pick.chooser, victim) else -worth


def _select_target(_: Prospects, pick: Pick) -> float:
    return max(_astray(pick, each) for each in within_a_stray_blow(pick))


def _overpenetration(prospects: Prospects, pick: Pick) -> float:
    behind = standing_behind(pick.battle, pick.chooser, pick.foe)
    return prospects.blow * _astray(pick, behind) if behind else 0.0


def _next_shot(prospects: Prospects, pick: Pick) -> float:
    """The foe's, if it has one ready."""
    bows = [item for item in held(pick.foe) if ready_to_shoot(pick.foe, item)]
    return prospects.bout.threat_of(shot(pick.battle, pick.foe, pick.chooser, bows[0])).usual if bows else 0.0


def _turn_of_shooting(prospects: Prospects, pick: Pick) -> float:
    """What the shooter of this exchange does in a turn, reloading counted."""
    missile = pick.blow.missile
    return prospects.bout.threat_of(pick.blow).usual / (1 + missile.load) if missile else 0.0


_AFTERWARDS: Mapping[str, Callable[[Prospects, Pick], float]] = {
    "accidental-injury": lambda _, pick: _astray(pick, pick.foe),
    "arise": _arise,
    "bash": _bash,
    "blind-opponent": lambda prospects, _: setbacks.blinded(prospects.bout),
    "close-range": lambda prospects, pick: setbacks.moved_to(prospects.bout, _reaches(pick)[0]),
    "compel-surrender": lambda *_: 1.0,
    "damage-weapon": _damage_weapon,
    "disarm-opponent": _disarm,
    "duck-back": lambda prospects, pick: _next_shot(prospects, pick) / 2,
    "entangle": _entangle,
    "flurry": _flurry,
    "force-failure": _force_failure,
    "grip": _grip,
    "open-range": lambda prospects, pick: setbacks.moved_to(prospects.bout, _reaches(pick)[1]),
    "overextend-opponent": _ban,
    "overpenetration": _overpenetration,
    "pin-down": _next_shot,
    "pin-weapon": _pin_weapon,
    "prepare-counter": _prepare_counter,
    "press-advantage": _ban,
    "rapid-reload": _turn_of_shooting,
    "remise": _remise,
    "select-target": _select_target,
    "slip-free": _slip_free,
    "stand-fast": _stand_fast,
    "take-weapon": _take_weapon,
    "trip-opponent": _trip,
    "weapon-malfunction": lambda prospects, pick: share(_turn_of_shooting(prospects, pick) * until()),
    "withdraw": _withdraw,
}
"""What the rest do once they have taken hold, to a foe whom the blow leaves fighting."""

"""The timeline, the character sheet and the figure."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from game.core.display.view import Condition, Figure, Mark, Sheet, Slot, Stance, Tone, Track, WeaponView
from game.core.fighter import Status
from game.core.ruleset import Panels
from game.rules.common.engagements import engagements
from game.rules.common.powers import power_facts
from game.rules.common.wording import counted, number, signed
from game.rules.mythus.content import WeaponUse, Weather
from game.rules.mythus.play import castings, chances, timing
from game.rules.mythus.play.actions import ACTIONS
from game.rules.mythus.play.damage import damage_bonus
from game.rules.mythus.play.surprise import CONCEDES
from game.rules.mythus.play.wording import (
    act_label,
    declared_label,
    kit_name,
    stance_effect,
    stance_name,
    worked_out,
)
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase

CUT_OFF = "Cut-off"
HEALED_DAILY = 3


def _trusted(battle: Battle, fighter: Fighter, side: str | None) -> bool:
    return battle.setup.confides(fighter.side, side)


def _act_is_known(battle: Battle, fighter: Fighter, side: str | None) -> bool:
    return fighter.next_act is not None and (not fighter.next_act.secret or _trusted(battle, fighter, side))


def order(battle: Battle, side: str | None) -> list[Slot]:
    standing = [fighter for fighter in battle.fighters.values() if fighter.holds_ground]
    standing.sort(key=lambda fighter: timing.bim(battle, fighter).total)
    if battle.phase is not Phase.COUNT:
        return [*(_before_the_dice(battle, p, side) for p in standing), Slot(None, CUT_OFF, "?")]
    queue, end = timing.queue(battle), timing.cut_off(battle)
    resolving = any(fighter.id == battle.acting for fighter in queue)
    slots = []
    for index, past in enumerate(battle.beats, 1):
        current = index == len(battle.beats) and past.fighter == battle.acting and not resolving
        slots.append(Slot(past.fighter, _verb_label(past.verb), number(past.count), current, not current))
    late = [p for p in queue if not battle.free_turn and (end is None or timing.due(p) > end)]
    slots += [_on_the_count(battle, fighter, side) for fighter in queue if fighter not in late]
    if not battle.free_turn and (end is not None or battle.beats):
        slots.append(Slot(None, CUT_OFF, number(battle.beats[-1].count if end is None else end)))
    slots += [_on_the_count(battle, fighter, side, late=True) for fighter in late]
    return slots + [Slot(p.id, note="–", spent=True) for p in standing if not p.acted and not p.next_act]


def _verb_label(verb: str) -> str:
    return ACTIONS.actions[verb].verb.label


def _before_the_dice(battle: Battle, fighter: Fighter, side: str | None) -> Slot:
    """Its BIM, with the penalty of its first act once that is declared and if it may be known."""
    bim, label, current = timing.bim(battle, fighter).total, "", fighter.id == battle.acting
    note = number(bim)
    if fighter.next_act and _act_is_known(battle, fighter, side):
        note, label = f"{note}+{fighter.next_act.penalty}", _verb_label(fighter.next_act.verb)
    elif fighter.declared and fighter.actions and not _trusted(battle, fighter, side):
        note += "+?"
    return Slot(fighter.id, label, note, current, spent=not fighter.actions)


def _on_the_count(battle: Battle, fighter: Fighter, side: str | None, *, late: bool = False) -> Slot:
    assert fighter.next_act
    label = _verb_label(fighter.next_act.verb) if _act_is_known(battle, fighter, side) else ""
    return Slot(fighter.id, label, number(timing.due(fighter)), fighter.id == battle.acting, late)


def marks(battle: Battle, side: str | None) -> Iterator[Mark]:
    """Where declared moves are bound."""
    for fighter in battle.fighters.values():
        act = fighter.next_act
        if act and act.cell and _act_is_known(battle, fighter, side) and battle.visible(fighter, side):
            yield Mark(f"{fighter.name} is bound here", (act.cell,), icon="shoe_print")


def sheet(battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
    profile = fighter.profile
    left = max(0, profile.physical - fighter.damage)
    tracks = [Track("Physical", left, profile.physical)]
    for hand, weapon in enumerate(fighter.held):
        label = "Shield parry" if weapon.use is WeaponUse.SHIELD else f"{weapon.name} attacks"
        allowed = timing.attacks_allowed(battle, fighter, hand)
        tracks.append(Track(label, timing.attacks_left(battle, fighter, hand), allowed))
    if profile.heka:
        tracks.append(Track("Heka", fighter.heka, profile.heka))
    return Sheet(
        summary=f"{kit_name(fighter.held).capitalize() or 'Nothing drawn'} · {profile.armor.name.lower()}",
        health=left / profile.physical,
        points=Track("Actions", fighter.actions, ACTIONS_PER_TURN),
        tracks=tuple(tracks),
        conditions=tuple(_conditions(battle, fighter, side)) if fighter.fighting else (),
        facts=tuple(_facts(battle, fighter)),
        weapons=tuple(_weapons(fighter)),
    )


def _weapons(fighter: Fighter) -> Iterator[WeaponView]:
    """Those in hand first. A shield never strikes, and is left out."""
    stowed = Counter(fighter.profile.weapons + fighter.profile.spare) - Counter(fighter.held)
    for ready, weapons in ((True, fighter.held), (False, tuple(stowed.elements()))):
        for weapon in weapons:
            if weapon.use is not WeaponUse.SHIELD:
                yield WeaponView(weapon.name, weapon.range or weapon.reach, ready, not weapon.melee)


def _intentions(battle: Battle, fighter: Fighter, side: str | None) -> Iterator[Condition]:
    if stance := fighter.intended_stance if _trusted(battle, fighter, side) else fighter.stance:
        key, icon = ("offensive", "sword_cross") if stance > 0 else ("defensive", "shield_half_full")
        stands = stance == fighter.standing_stance and _trusted(battle, fighter, side)
        hint = f"{stance_effect(stance)}.{' It stands until you change it.' * stands}"
        yield Condition(stance_name(stance), icon, hint, Tone.NEUTRAL, id=f"{key}-stance")
    if fighter.next_act and _act_is_known(battle, fighter, side):
        label = declared_label(battle, fighter, fighter.next_act)
        when = f"At count {number(timing.due(fighter))}." if battle.phase is Phase.COUNT else "Declared."
        icon = ACTIONS.actions[fighter.next_act.verb].verb.icon
        yield Condition(label, icon, when, Tone.NEUTRAL, id="declared")
    if fighter.unfinished_casting:
        label = act_label(battle, fighter, fighter.unfinished_casting.option)
        yield Condition(label, "auto_fix", "The Casting goes on next turn.", Tone.NEUTRAL, id="casting")


def _conditions(battle: Battle, fighter: Fighter, side: str | None) -> Iterator[Condition]:
    yield from _intentions(battle, fighter, side)
    if fighter.surprise in CONCEDES:
        hint = f"Concedes {CONCEDES[fighter.surprise]}; no parries, and +{chances.HELPLESS} to be hit (FAC)."
        yield Condition("Surprised", "alert_decagram", hint, Tone.BAD, id="surprised")
    if fighter.dazed:
        hint = f"¾ of the chance to hit or parry (BAC), initiative +{timing.DAZED_DELAY}, half movement."
        yield Condition("Dazed", "head_alert", hint, Tone.BAD, id="dazed")
    if fighter.prone:
        hint = f"Cannot move; +{chances.HELPLESS} to be hit (FAC)."
        yield Condition("Prone", "arrow_collapse_down", hint, id="prone")
    if fighter.off_balance is not None and battle.round <= fighter.off_balance:
        hint = f"Initiative +{timing.FUMBLE_DELAY} in turn {fighter.off_balance}, after a fumble."
        yield Condition("Off balance", "scale_unbalanced", hint, id="off-balance")
    if fighter.dodging:
        hint = f"{signed(timing.act(battle, 'dodge').fac)} to be hit (FAC) in this turn."
        yield Condition("Dodging", "swap_horizontal", hint, Tone.GOOD, id="dodging")
    if fighter.running:
        yield Condition("Running", "run_fast", "No parries for the rest of the turn.", id="running")
    if fighter.magick and battle.round <= fighter.magick_ends:
        hint = f"Initiative {signed(fighter.magick)} through turn {fighter.magick_ends}."
        if fighter.magick < 0:
            yield Condition("Quickened", "rabbit", hint, Tone.GOOD, id="quickened")
        else:
            yield Condition("Slowed", "snail", hint, id="slowed")


def _facts(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, str]]:
    profile, armor = fighter.profile, fighter.profile.armor
    levels = f"dazed {profile.wound_level}, out {profile.critical_level}, dead {profile.physical}"
    yield "Damage (PD)", f"{fighter.damage} · {levels}"
    yield "Initiative (BIM)", worked_out(timing.bim(battle, fighter))
    for hand, weapon in enumerate(fighter.held):
        figures = f"chance {chances.bac(fighter, hand)} (BAC)"
        if weapon.use is not WeaponUse.SHIELD:
            damage = weapon.damage + damage_bonus(fighter, weapon)
            figures += (
                f" · {damage} · delay {weapon.speed} (SF) · {timing.attack_rate(fighter, hand):g} a turn"
            )
        yield weapon.name, figures
    for stowed in profile.kits.values():
        if stowed and stowed != fighter.held:
            yield "Can draw", kit_name(stowed).capitalize()
    yield armor.name, f"pierce {armor.pierce} · cut {armor.cut} · blunt {armor.blunt}"
    for name, category in (("Muscular", profile.muscular), ("Neural", profile.neural)):
        yield name, f"capacity {category.cap} · power {category.pow} · speed {category.spd}"
    skill, chance = profile.alertness
    yield skill, str(chance)
    if profile.pace:
        yield "Pace", f"{counted(profile.pace, 'extra cell')}"
    if profile.castings:
        yield "Casting skill (STEEP)", str(castings.casting_chance(fighter))
    for casting in profile.castings:
        yield casting.name, castings.describe(casting)
    yield from power_facts(profile.powers)


def figure(fighter: Fighter) -> Figure:
    guarding = fighter.dodging or fighter.stance < 0
    stance = Stance.PRONE if fighter.prone else Stance.GUARDING if guarding else Stance.STANDING
    return Figure(fighter.profile.appearance, tuple(w.art for w in fighter.held if w.art != "none"), stance)


def surroundings(battle: Battle) -> Iterator[Condition]:
    if battle.dark:
        hint = f"{signed(chances.DARKNESS)} to hit (FAC) anyone not in the light."
        yield Condition("Darkness", "weather_night", hint, id="darkness")
    if (weather := battle.situation.weather) is not Weather.CLEAR:
        icon = "weather_pouring" if weather is Weather.RAIN else "weather_fog"
        hint = f"{signed(chances.WEATHER[weather])} to hit (FAC) with missiles."
        yield Condition(weather.value.capitalize(), icon, hint, id=weather.value)


def aftermath(battle: Battle, fighter: Fighter) -> list[str]:
    if fighter.status is Status.DEAD:
        return [f"Died of {fighter.damage} damage (PD), against a Physical of {fighter.profile.physical}."]
    lines = []
    if fighter.damage:
        days = counted(math.ceil(fighter.damage / HEALED_DAILY), "day")
        lines.append(f"{fighter.damage} damage (PD) will heal in {days} of rest.")
    if fighter.dazed:
        days = counted((fighter.damage - fighter.profile.wound_level) // HEALED_DAILY + 1, "day")
        lines.append(f"Dazed for the first {days}.")
    if spent := fighter.profile.heka - fighter.heka:
        lines.append(f"A night’s sleep restores {spent} Heka.")
    return lines


PANELS = Panels(
    order=order,
    sheet=sheet,
    figure=figure,
    aftermath=aftermath,
    engagements=engagements,
    marks=marks,
    surroundings=surroundings,
)

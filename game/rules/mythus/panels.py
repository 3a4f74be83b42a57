"""The timeline, the character sheet and the figure."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.view import Condition, Figure, Mark, Sheet, Slot, Stance, Tone, Track
from game.rules.common.wording import counted, number, signed
from game.rules.mythus import castings, chances, timing
from game.rules.mythus.acts import ACTS, kit_name
from game.rules.mythus.schema import Use, Weather
from game.rules.mythus.state import ACTIONS_PER_TURN, Combat, Persona, Phase
from game.rules.mythus.surprise import CONCEDES
from game.rules.mythus.wording import listed, stance_name

CUT_OFF = "Cut-off"


def _trusted(battle: Combat, persona: Persona, side: str | None) -> bool:
    return side in battle.setup.camps[persona.side]


def _order_is_known(battle: Combat, persona: Persona, side: str | None) -> bool:
    return persona.order is not None and (not persona.order.secret or _trusted(battle, persona, side))


def timeline(battle: Combat, side: str | None) -> list[Slot]:
    standing = [persona for persona in battle.fighters.values() if persona.takes_part]
    standing.sort(key=lambda persona: timing.bim(battle, persona))
    if battle.phase is not Phase.COUNT:
        return [*(_before_the_dice(battle, p, side) for p in standing), Slot(None, CUT_OFF, "?")]
    queue, end = timing.queue(battle), timing.cut_off(battle)
    resolving = any(persona.id == battle.acting for persona in queue)
    slots = []
    for index, beat in enumerate(battle.beats, 1):
        current = index == len(battle.beats) and beat.fighter == battle.acting and not resolving
        slots.append(Slot(beat.fighter, _verb_label(beat.verb), number(beat.count), current, not current))
    late = [p for p in queue if not battle.free_turn and (end is None or timing.due(p) > end)]
    slots += [_on_the_count(battle, persona, side) for persona in queue if persona not in late]
    if not battle.free_turn and (end is not None or battle.beats):
        slots.append(Slot(None, CUT_OFF, number(battle.beats[-1].count if end is None else end)))
    slots += [_on_the_count(battle, persona, side, late=True) for persona in late]
    return slots + [Slot(p.id, note="–", spent=True) for p in standing if not p.acted and not p.order]


def _verb_label(verb: str) -> str:
    return ACTS.actions[verb].verb.label


def _before_the_dice(battle: Combat, persona: Persona, side: str | None) -> Slot:
    """Its BIM, with the penalty of its first act once that is declared and if it may be known."""
    bim, label, current = timing.bim(battle, persona), "", persona.id == battle.acting
    note = number(bim)
    if persona.order and _order_is_known(battle, persona, side):
        note, label = f"{note}+{persona.order.penalty}", _verb_label(persona.order.verb)
    elif persona.declared and persona.actions and not _trusted(battle, persona, side):
        note += "+?"
    return Slot(persona.id, label, note, current, spent=not persona.actions)


def _on_the_count(battle: Combat, persona: Persona, side: str | None, *, late: bool = False) -> Slot:
    assert persona.order
    label = _verb_label(persona.order.verb) if _order_is_known(battle, persona, side) else ""
    return Slot(persona.id, label, number(timing.due(persona)), persona.id == battle.acting, late)


def marks(battle: Combat, side: str | None) -> Iterator[Mark]:
    """Where declared moves are bound."""
    for persona in battle.fighters.values():
        order = persona.order
        if order and order.cell and _order_is_known(battle, persona, side) and battle.visible(persona, side):
            yield Mark(f"{persona.name} is bound here", (order.cell,), icon="shoe_print")


def sheet(battle: Combat, persona: Persona, side: str | None) -> Sheet:
    profile = persona.profile
    left = max(0, profile.physical - persona.damage)
    tracks = [Track("Physical", left, profile.physical)]
    for hand, weapon in enumerate(persona.held):
        label = "Shield parry" if weapon.use is Use.SHIELD else f"{weapon.name} attacks"
        allowed = timing.attacks_allowed(battle, persona, hand)
        tracks.append(Track(label, timing.attacks_left(battle, persona, hand), allowed))
    if profile.heka:
        tracks.append(Track("Heka", persona.heka, profile.heka))
    return Sheet(
        summary=f"{kit_name(persona.held).capitalize() or 'Nothing drawn'} · {profile.armor.name.lower()}",
        health=left / profile.physical,
        points=Track("Actions", persona.actions, ACTIONS_PER_TURN),
        tracks=tuple(tracks),
        conditions=tuple(_conditions(battle, persona, side)) if persona.fighting else (),
        facts=tuple(_facts(battle, persona)),
    )


def _conditions(battle: Combat, persona: Persona, side: str | None) -> Iterator[Condition]:
    if stance := persona.intended_stance if _trusted(battle, persona, side) else persona.stance:
        icon = "sword_cross" if stance > 0 else "shield_half_full"
        yield Condition(
            stance_name(stance), icon, f"Melee FAC {signed(stance)}, given and taken.", Tone.NEUTRAL
        )
    if persona.order and _order_is_known(battle, persona, side):
        when = f"At count {number(timing.due(persona))}." if battle.phase is Phase.COUNT else "Declared."
        yield Condition(persona.order.label, ACTS.actions[persona.order.verb].verb.icon, when, Tone.NEUTRAL)
    if persona.unfinished:
        yield Condition(persona.unfinished.label, "auto_fix", "The Casting goes on next turn.", Tone.NEUTRAL)
    if persona.surprise in CONCEDES:
        hint = f"Concedes {CONCEDES[persona.surprise]}; no parries, and FAC +{chances.HELPLESS} to be hit."
        yield Condition("Surprised", "alert_decagram", hint, Tone.BAD)
    if persona.dazed:
        hint = f"BAC × ¾, initiative +{timing.DAZED_DELAY}, half movement."
        yield Condition("Dazed", "head_alert", hint, Tone.BAD)
    if persona.prone:
        yield Condition("Prone", "arrow_collapse_down", f"Cannot move; FAC +{chances.HELPLESS} to be hit.")
    if persona.off_balance is not None and battle.round <= persona.off_balance:
        hint = f"Initiative +{timing.FUMBLE_DELAY} in turn {persona.off_balance}, after a fumble."
        yield Condition("Off balance", "scale_unbalanced", hint)
    if persona.dodging:
        hint = f"FAC {signed(timing.act(battle, 'dodge').fac)} to be hit in this turn."
        yield Condition("Dodging", "swap_horizontal", hint, Tone.GOOD)
    if persona.running:
        yield Condition("Running", "run_fast", "No parries for the rest of the turn.")
    if persona.magick and battle.round <= persona.magick_ends:
        hint = f"Initiative {signed(persona.magick)} through turn {persona.magick_ends}."
        quick = persona.magick < 0
        yield (
            Condition("Quickened", "rabbit", hint, Tone.GOOD) if quick else Condition("Slowed", "snail", hint)
        )


def _facts(battle: Combat, persona: Persona) -> Iterator[tuple[str, str]]:
    profile, armor = persona.profile, persona.profile.armor
    levels = f"dazed {profile.wound_level}, out {profile.critical_level}, dead {profile.physical}"
    yield "PD", f"{persona.damage} · {levels}"
    yield (
        "BIM",
        f"{number(timing.bim(battle, persona))} ({', '.join(listed(timing.bim_parts(battle, persona)))})",
    )
    for hand, weapon in enumerate(persona.held):
        figures = f"BAC {chances.bac(persona, hand)}"
        if weapon.use is not Use.SHIELD:
            damage = weapon.damage + chances.damage_bonus(persona, weapon)
            figures += f" · {damage} · SF {weapon.speed} · {timing.attack_rate(persona, hand):g} a turn"
        yield weapon.name, figures
    for stowed in (profile.weapons, profile.spare):
        if stowed and stowed != persona.held:
            yield "Can draw", kit_name(stowed).capitalize()
    yield armor.name, f"pierce {armor.pierce} · cut {armor.cut} · blunt {armor.blunt}"
    for name, category in (("Muscular", profile.muscular), ("Neural", profile.neural)):
        yield name, f"Cap {category.cap} · Pow {category.pow} · Spd {category.spd}"
    yield (
        ("Perception", str(profile.perception))
        if profile.perception
        else ("Intuition", str(profile.intuition))
    )
    if profile.pace:
        yield "Pace", f"{counted(profile.pace, 'extra cell')}"
    if profile.castings:
        yield "Casting STEEP", str(castings.casting_chance(persona))
    for casting in profile.castings:
        yield casting.name, castings.describe(casting)


def figure(persona: Persona) -> Figure:
    guarding = persona.dodging or persona.stance < 0
    stance = Stance.PRONE if persona.prone else Stance.GUARDING if guarding else Stance.STANDING
    return Figure(persona.profile.look, tuple(w.art for w in persona.held if w.art != "none"), stance)


def surroundings(battle: Combat) -> Iterator[Condition]:
    scene = battle.scene
    if scene.dark:
        yield Condition(
            "Darkness", "weather_night", f"FAC {signed(chances.DARKNESS)} at anyone not in the light."
        )
    if scene.weather is not Weather.CLEAR:
        icon = "weather_pouring" if scene.weather is Weather.RAIN else "weather_fog"
        hint = f"FAC {signed(chances.WEATHER[scene.weather])} for missiles."
        yield Condition(scene.weather.value.capitalize(), icon, hint)

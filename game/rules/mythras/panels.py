"""A fighter as the screen shows it: sheet, figure, place in the order, and the days after."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.battle import Status
from game.core.view import Condition, Figure, Injury, Mark, Part, Sheet, Slot, Stance, Tone, Track
from game.rules.mythras.arms import held, warded
from game.rules.mythras.blows import modifier_of
from game.rules.mythras.bodies import spoken
from game.rules.mythras.characters import Rank
from game.rules.mythras.effects.catalogue import EFFECTS
from game.rules.mythras.ladders import Grade, divide
from game.rules.mythras.skills import full_points, impaled_grade, move_metres
from game.rules.mythras.state import Fight, Gait, Posture, Trouble, Warrior
from game.rules.mythras.turns import has_turn, initiative, next_up
from game.rules.mythras.wounds import Wound, wound_at

_INJURIES = dict(zip(Wound, Injury, strict=True))
_STANCES = {Posture.CROUCHED: Stance.CROUCHED, Posture.PRONE: Stance.PRONE, Posture.ALOFT: Stance.FLYING}
_HEALING_SPANS = {Wound.MINOR: "day", Wound.SERIOUS: "week", Wound.MAJOR: "month"}
_REST_HOURS = (0, 0.25, 3, 6, 12, 18, 24, 36, 48)
_TROUBLES = {
    Trouble.SHOCKED: ("lightning-bolt", "Cannot attack"),
    Trouble.PRESSED: ("arrow-collapse-left", "Cannot attack"),
    Trouble.OVEREXTENDED: ("arrow-expand-right", "Cannot attack"),
    Trouble.PINNED_DOWN: ("arrow-down-bold", "Cannot shoot"),
    Trouble.BLINDED: ("eye-off", "Fights at Herculean"),
}


def order(fight: Fight) -> Iterator[Slot]:
    current = fight.fighters.get(fight.turn or "") or (next_up(fight) if fight.round else None)
    for warrior in sorted(fight.fighters.values(), key=lambda each: -initiative(fight, each)):
        if warrior.active:
            note = str(initiative(fight, warrior)) if fight.round else ""
            yield Slot(
                warrior.id,
                note=note,
                current=warrior is current,
                spent=warrior is not current and not has_turn(warrior),
            )


def figure(warrior: Warrior) -> Figure:
    items = sorted(held(warrior), key=lambda item: item.weapon.shield)
    guarding = Stance.GUARDING if warrior.braced or warrior.delaying else Stance.STANDING
    return Figure(
        warrior.profile.look,
        tuple(item.weapon.art for item in items),
        _STANCES.get(warrior.posture, guarding),
    )


def sheet(fight: Fight, warrior: Warrior, side: str | None) -> Sheet:
    profile, covered = warrior.profile, warded(fight, warrior)[0]
    parts = tuple(
        Part(
            name,
            spoken(name).capitalize(),
            warrior.hit_points(name),
            full,
            warrior.armor(name),
            _INJURIES[wound_at(warrior, name)],
            name in covered,
        )
        for name, full in profile.full_hit_points.items()
    )
    in_hand = [item.name for item in held(warrior)] or [
        item.name for item in warrior.items if item.weapon.natural
    ][:2]
    worn = [
        piece.name.lower() for name, piece in profile.worn.items() if not warrior.body.locations[name].joins
    ]
    points = warrior.points + warrior.delaying
    tracks = [Track("Luck", warrior.luck, luck_points(warrior))] if luck_points(warrior) else []
    if profile.spells:
        tracks.append(Track("Magic", warrior.magic, profile.magic_points or profile.stats.POW))
    tracks += [
        Track("Shots", i.ammunition, i.weapon.missile.ammunition)
        for i in warrior.items
        if i.weapon.shoots and i.weapon.missile
    ]
    return Sheet(
        summary=" · ".join([", ".join(in_hand).capitalize() or "Unarmed", *worn[:1]]),
        health=_health(warrior),
        points=None if warrior.steed else Track("AP", points, max(points, full_points(fight, warrior))),
        tracks=tuple(tracks),
        body=warrior.body.diagram,
        parts=parts,
        conditions=tuple(_conditions(fight, warrior, own=side in fight.setup.camps[warrior.side])),
        facts=tuple(_facts(fight, warrior)),
    )


def luck_points(warrior: Warrior) -> int:
    stated = warrior.profile.luck_points
    return divide(warrior.profile.stats.POW, 6) * warrior.hero if stated is None else stated


def _health(warrior: Warrior) -> float:
    """Mostly the worst location, since one wound can end a fight."""
    if warrior.status in (Status.DEAD, Status.DOWN):
        return 0.0
    full = warrior.profile.full_hit_points
    hurts = [
        lost / full[name] / (1.3 if warrior.body.locations[name].vital else 2)
        for name, lost in warrior.lost.items()
    ]
    return max(0.05, 1 - max(hurts) - (sum(hurts) - max(hurts)) / 3) if hurts else 1.0


def _conditions(fight: Fight, warrior: Warrior, *, own: bool) -> Iterator[Condition]:
    if warrior.dies_in is not None and warrior.status is not Status.DEAD:
        yield Condition("Dying", "heart-pulse", f"Dies in {warrior.dies_in} rounds unless treated.", Tone.BAD)
    if warrior.status not in (Status.FIGHTING, Status.DOWN):
        return
    if warrior.bleeding:
        yield Condition("Bleeding", "water", "A level of fatigue each round.", Tone.BAD)
    if fatigue := fight.fatigue(warrior):
        yield Condition(str(fatigue), "sleep", f"All skills are {fatigue.grade}.")
    for stuck in warrior.impalements[:1]:
        grade = impaled_grade(warrior)
        yield Condition(
            "Impaled",
            "spear",
            f"By the {stuck.name}: {'incapacitated' if grade is Grade.HOPELESS else f'all skills are {grade}'}.",
            Tone.BAD,
        )
    if not warrior.fighting:
        return
    for trouble, turns in warrior.troubles.items():
        icon, effect = _TROUBLES[trouble]
        yield Condition(trouble.capitalize(), icon, f"{effect} for {turns} turn{'s' * (turns > 1)}.")
    for location, turns in warrior.stunned.items():
        yield Condition(
            "Stunned", "star-four-points", f"The {spoken(location)}, for {turns} turns.", Tone.BAD
        )
    for location in warrior.useless:
        yield Condition(f"Useless {spoken(location)}", "bone", "Until it is above 0 hit points.", Tone.BAD)
    for hold in warrior.holds:
        yield Condition(
            hold.grasp.capitalize(), "link-variant", f"By {fight.fighters[hold.by].name}." if hold.by else ""
        )
    yield from _circumstances(warrior)
    for enchantment in fight.enchantments:
        if enchantment.subject == warrior.id and not enchantment.cells:
            friendly = not fight.hostile(warrior, fight.fighters[enchantment.caster])
            yield Condition(
                enchantment.spell.name,
                "creation",
                enchantment.spell.summary,
                Tone.GOOD if friendly else Tone.BAD,
            )
    for counter in warrior.counters:
        against = EFFECTS[counter.effect].name if own else "a secret effect"
        yield Condition(
            "Counter", "incognito", f"Ready for {against} from {fight.fighters[counter.foe].name}.", Tone.GOOD
        )


def _circumstances(warrior: Warrior) -> Iterator[Condition]:
    loading = next((item for item in held(warrior) if item.loading and item.ammunition), None)
    for present, name, icon, hint, tone in (
        (warrior.prone, "Prone", "arrow-down-box", "Melee is Formidable.", Tone.WARNING),
        (warrior.flat_footed, "Flat-footed", "alert", "Cannot defend until its first turn.", Tone.BAD),
        (warrior.surprised, "Surprised", "alert-circle", "Cannot attack this round.", Tone.WARNING),
        (warrior.cowed, "Cowed", "emoticon-frown", "Cannot attack this round.", Tone.WARNING),
        (
            warrior.outmaneuvered_by,
            "Outmaneuvered",
            "swap-horizontal-variant",
            "Cannot attack that foe this round.",
            Tone.WARNING,
        ),
        (loading, "Unloaded", "bow-arrow", "Needs Ready Weapon before it can shoot.", Tone.NEUTRAL),
        (
            warrior.gait is not Gait.WALK,
            "Running",
            "run",
            "Harder to shoot; may charge next round.",
            Tone.NEUTRAL,
        ),
        (
            warrior.posture is Posture.CROUCHED,
            "In cover",
            "wall",
            "More is hidden, but defence is Hard.",
            Tone.NEUTRAL,
        ),
        (
            warrior.delaying,
            "Delaying",
            "timer-sand",
            "A point is kept for a parry or an interrupt.",
            Tone.GOOD,
        ),
        (warrior.braced, "Braced", "human-handsdown", "Hard to knock back.", Tone.GOOD),
        (warrior.aim, "Aimed", "target", "The next shot is a grade less hard.", Tone.GOOD),
        (warrior.held_spell, "Holding a spell", "auto-fix", "May release it at any moment.", Tone.GOOD),
    ):
        if present:
            yield Condition(name, icon, hint, tone)


def _facts(fight: Fight, warrior: Warrior) -> Iterator[tuple[str, str]]:
    profile = warrior.profile
    for name, style in profile.styles.items():
        yield name, ", ".join([f"{style.skill}%", *(spoken(trait) for trait in style.traits)])
    for item in warrior.items:
        weapon = item.weapon
        if item.weapon.shoots and weapon.missile:
            text = f"{weapon.missile.damage}, {weapon.missile.force} force, {'/'.join(map(str, weapon.missile.range))} m"
        else:
            text = f"{weapon.damage}, {weapon.size}, {weapon.reach} reach" if weapon.damage else "thrown"
        worn = f", {item.hit_points}/{weapon.hit_points} HP" * (item.hit_points < weapon.hit_points)
        yield weapon.name + " (stowed)" * (not item.arms and not weapon.natural), text + worn
    yield "Damage modifier", str(modifier_of(warrior))
    yield "Move", f"{move_metres(fight, warrior)} m"
    for each in ("evade", "endurance", "brawn", "willpower"):
        yield each.capitalize(), f"{profile.skill(each)}%"
    yield "Characteristics", " ".join(f"{name} {score}" for name, score in profile.stats)
    if profile.abilities:
        yield "Abilities", ", ".join(map(spoken, profile.abilities))
    if profile.spells:
        yield f"Magic {profile.skill('magic')}%", ", ".join(spell.name for spell in profile.spells)
    if profile.rank is not Rank.FULL:
        yield profile.rank.capitalize(), f"one pool of {profile.base_hit_points} hit points"


def marks(fight: Fight) -> Iterator[Mark]:
    for item in fight.loose:
        if item.cell:
            yield Mark(item.weapon.name, (item.cell,), item.weapon.art)
    for enchantment in fight.enchantments:
        if enchantment.cells:
            yield Mark(enchantment.spell.name, enchantment.cells, icon="weather-night")


def surroundings(fight: Fight) -> Iterator[Condition]:
    circumstances = fight.circumstances
    if circumstances.light:
        yield Condition(
            f"{circumstances.light} light", "weather-night", "Everything is harder outside the firelight."
        )
    if circumstances.wind:
        yield Condition(
            f"{circumstances.wind} wind", "weather-windy", f"Missiles are {Grade(circumstances.wind.value)}."
        )
    if circumstances.fog:
        yield Condition("Fog", "weather-fog", "Melee and missiles are Hard.")


def aftermath(fight: Fight, warrior: Warrior) -> Iterator[str]:
    if warrior.status is Status.DEAD:
        return
    rate = warrior.profile.healing_rate
    if warrior.dies_in is not None:
        yield f"Will die in {warrior.dies_in} rounds without First Aid."
    if warrior.scars:
        yield f"Scarred for life: {', '.join(map(spoken, warrior.scars))}."
    if warrior.lost:
        location = max(warrior.lost, key=lambda name: (wound_at(warrior, name), warrior.lost[name]))
        level = wound_at(warrior, location)
        surgery = ", after a Healing roll" * (level is Wound.MAJOR)
        yield f"{level.name.title()} wound to the {spoken(location)}: heals in {healing_time(warrior, location)}{surgery}."
    if warrior.blood_loss:
        yield f"Blood loss: {warrior.blood_loss} day{'s' * (warrior.blood_loss > 1)} of rest."
    if warrior.exertion:
        yield f"Fatigue: {_REST_HOURS[min(warrior.exertion, 8)] / rate:.2g} hours of rest."
    for item in warrior.items:
        if item.jammed or item.hit_points < item.weapon.hit_points:
            yield f"The {item.name} needs repair."
    if warrior.sundered:
        yield "The armour needs repair."


def healing_time(warrior: Warrior, location: str) -> str:
    """The healing rate comes back each month while the wound is Major, each week while Serious, then daily."""
    full, left, spans = warrior.profile.full_hit_points[location], warrior.hit_points(location), []
    for level, until in ((Wound.MAJOR, 1 - full), (Wound.SERIOUS, 1), (Wound.MINOR, full)):
        count = divide(max(0, until - left), warrior.profile.healing_rate)
        left += count * warrior.profile.healing_rate
        spans += [f"{count} {_HEALING_SPANS[level]}{'s' * (count > 1)}"] * (count > 0)
    return ", ".join(spans)

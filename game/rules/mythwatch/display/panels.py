"""What the screen shows of a fighter: the sheet, the figure, the turn strip and the aftermath."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.view import Condition, Figure, Mark, Sheet, Slot, Stance, Tone, Track, WeaponView
from game.core.fighter import Status
from game.core.looks import WeaponArt
from game.core.ruleset import Panels
from game.rules.common.engagements import engagements
from game.rules.common.powers import power_facts
from game.rules.mythwatch.content import Characteristic, Stat, Talent, Weapon, titled
from game.rules.mythwatch.play.attack import HEAVY_ATTACKS, armoured, defence, protection, shielded, watches
from game.rules.mythwatch.play.reach import LONG_REACH, reach_of
from game.rules.mythwatch.play.resolve import LAST_SETBACK, MAJOR_SETBACKS
from game.rules.mythwatch.state import ACTION_POINTS, FLEET_MOVE, WORN_ACTION_POINTS, Battle, Fighter

_TALENTS = {
    Talent.TRAINED_WARRIOR: "Martial weapons, armour and shields",
    Talent.FLEET: f"Moves {FLEET_MOVE} squares",
    Talent.SENTINEL: "Strikes a foe who leaves reach",
    Talent.INSPIRING: "Rally restores more",
    Talent.TRICKSTER: "+1 die on Stunts against foes",
    Talent.CLEAVE: "Breaking a foe gives a free attack",
    Talent.BULWARK: "Adjacent allies share the shield",
}
_CHARACTERISTICS = {
    Characteristic.QUICK: "second attack loses no die",
    Characteristic.BLUNT: "ignores Protection",
    Characteristic.ONE_HANDED: "allows a shield",
    Characteristic.REACH: f"{LONG_REACH} squares",
    Characteristic.HEAVY: f"{HEAVY_ATTACKS} attacks a turn",
}


def order(battle: Battle, side: str | None) -> Iterator[Slot]:
    gone = bool(battle.turn.fighter)
    for name in battle.order:
        fighter = battle.fighters[name]
        gone &= not battle.acts(fighter)
        if fighter.fighting and not fighter.carrying:
            yield Slot(name, note=str(fighter.initiative), current=battle.acts(fighter), spent=gone)


def sheet(battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
    profile = fighter.profile
    gear = [weapon.name for weapon in profile.weapons] + [profile.armour.name] + ["shield"] * profile.shield
    tracks = [Track("Resolve", fighter.resolve, profile.resolve)]
    if squares := battle.squares(fighter):
        tracks.append(Track("Squares left", squares, fighter.speed))
    return Sheet(
        summary=", ".join(gear).capitalize(),
        health=fighter.resolve / profile.resolve,
        points=Track("Action Points", battle.points(fighter) if fighter.fighting else 0, ACTION_POINTS),
        tracks=tuple(tracks),
        conditions=tuple(_conditions(battle, fighter)),
        facts=tuple(_facts(fighter)),
        weapons=tuple(WeaponView(w.name, reach_of(fighter, w), True, w.range > 0) for w in profile.weapons),
    )


def _conditions(battle: Battle, fighter: Fighter) -> Iterator[Condition]:
    for stat in fighter.major_setbacks:
        yield Condition(
            MAJOR_SETBACKS[stat],
            "bandage",
            f"Major Setback: −1 die on {titled(stat)}",
            Tone.BAD,
            id="major-setback",
        )
    if not fighter.fighting:
        return
    if fighter.broken:
        yield Condition("Broken", "heart_broken", "May not attack, but may Recover", Tone.BAD, id="broken")
    if fighter.defiant:
        yield Condition(
            "Still a threat",
            "target",
            "Enemies may attack; any loss Breaks them again",
            Tone.BAD,
            id="defiant",
        )
    if fighter.worn:
        yield Condition(
            "Worn", "heart_half_full", f"Only {WORN_ACTION_POINTS} Action Points a turn", id="worn"
        )
    if fighter.prone:
        yield Condition("Prone", "arrow_collapse_down", "−1 Defence; must stand up to move", id="prone")
    if fighter.dazzled:
        yield Condition("Dazzled", "eye_off", "−2 dice on the next roll", id="dazzled")
    if fighter.rallied:
        yield Condition(
            "Rallied", "bullhorn", "Cannot be rallied again in this fight", Tone.NEUTRAL, id="rallied"
        )
    if watches(fighter):
        yield Condition(
            "Sentinel", "eye", "May strike a foe who leaves reach this round", Tone.GOOD, id="sentinel"
        )
    if not fighter.profile.shield and shielded(battle, fighter):
        yield Condition(
            "Shielded", "shield_account", "Shares the shield of a Bulwark", Tone.GOOD, id="shielded"
        )


def _facts(fighter: Fighter) -> Iterator[tuple[str, str]]:
    profile = fighter.profile
    yield "Role", "Mythmaker" if fighter.hero else "Gives up at 0 Resolve"
    for stat in Stat:
        yield titled(stat), str(profile.rating(stat))
    shield = ", +1 against a turn’s first attack" if profile.shield and fighter.trained else ""
    yield "Defence", f"{defence(fighter).total}{shield}{'' if armoured(fighter) else ' (untrained)'}"
    yield "Protection", str(protection(fighter))
    yield "Move", f"{fighter.speed} squares"
    for weapon in profile.weapons:
        yield weapon.name, _weapon_line(fighter, weapon)
    for talent in profile.talents:
        yield titled(talent), _TALENTS[talent]
    yield from power_facts(profile.powers)


def _weapon_line(fighter: Fighter, weapon: Weapon) -> str:
    words = ["Martial" if weapon.martial else "Simple", titled(weapon.stat), f"damage {weapon.damage}"]
    if weapon.range:
        words.append(f"range {reach_of(fighter, weapon)}")
    if not fighter.masters(weapon):
        words.append("untrained")
    elif weapon.characteristic in _CHARACTERISTICS:
        words.append(f"{titled(weapon.characteristic)}: {_CHARACTERISTICS[weapon.characteristic]}")
    return ", ".join(words)


def figure(fighter: Fighter) -> Figure:
    profile = fighter.profile
    held: tuple[WeaponArt, ...] = (profile.weapons[fighter.in_hand].art,)
    if profile.shield:
        held += ("round-shield",)
    stance = Stance.PRONE if fighter.prone else Stance.CROUCHED if fighter.broken else Stance.STANDING
    return Figure(profile.appearance, held, stance)


def aftermath(battle: Battle, fighter: Fighter) -> Iterator[str]:
    for stat in fighter.major_setbacks:
        yield f"{MAJOR_SETBACKS[stat]}: a Major Setback that remains, at −1 die on {titled(stat)}."
    if len(fighter.major_setbacks) >= LAST_SETBACK:
        yield "With a second Major Setback, this Mythmaker’s story has ended."
    elif fighter.broken and fighter.hero:
        yield "Recovers in peace, now that the fight is over, and is no longer Broken."
    elif fighter.status is Status.SURRENDERED:
        yield "Gave up, and lives."
    elif fighter.status is Status.FLED:
        yield "Got away."
    elif fighter.worn and not fighter.broken:
        yield f"Stays Worn until Resolve is back to {fighter.profile.resolve // 2 + 1}."
    elif not fighter.major_setbacks:
        yield "Comes through with no Setback."


def marks(battle: Battle, side: str | None) -> list[Mark]:
    return [Mark("Slick: a Move ends here", (cell,), icon="water") for cell in battle.spills]


PANELS = Panels(
    order=order, sheet=sheet, figure=figure, aftermath=aftermath, engagements=engagements, marks=marks
)

"""How Mythus names its acts, stances and counts."""

from __future__ import annotations

from game.core.map.compass import place_of
from game.rules.common.modifiers import Modifiers
from game.rules.common.powers import by_option, label_of
from game.rules.common.wording import number, signed
from game.rules.mythus.content import Casting, Weapon
from game.rules.mythus.state import Battle, DeclaredAct, Fighter, Phase

_LABELS = {
    "await": "Await a foe",
    "speak": "Shout a warning",
    "flee": "Flee the field",
    "interact:leave": "Get away",
}


def act_label(battle: Battle, fighter: Fighter, option_id: str, *, aloud: bool = False) -> str:
    """A declared act keeps only its option's id, so its words are made from that.

    Words that are told `aloud` name nobody who is hidden.
    """

    def name_of(someone: str) -> str:
        subject = battle.fighters[someone]
        return "someone unseen" if aloud and subject.hidden else subject.name

    match option_id.replace("/", ":").split(":"):
        case ["attack" | "charge" | "shoot" as verb, foe] | ["interact", "seize" as verb, foe]:
            return f"{verb.capitalize()} {name_of(foe)}"
        case ["move" | "withdraw" as verb, cell]:
            x, y = map(int, cell.split(","))
            return f"{verb.capitalize()} {place_of(battle.board.grid, fighter.cell, (x, y))}"
        case ["cast", casting, subject]:
            return f"{battle.setup.content.get(Casting, casting).name} on {name_of(subject)}"
        case ["use-power", _]:
            return label_of(by_option(fighter.profile.powers)[option_id])
        case ["draw", kit]:
            return f"Draw the {kit_name(fighter.profile.kits[kit])}"
        case ["interact", verb, thing]:
            return f"{verb.capitalize()} the {_title(battle, thing)}"
        case ["interact", name] if door := battle.features.get(name):
            return f"{'Shut' if door.open else 'Open'} the {door.title}"
    return _LABELS.get(option_id) or option_id.replace("-", " ").capitalize()


def declared_label(battle: Battle, fighter: Fighter, act: DeclaredAct, *, aloud: bool = False) -> str:
    """As it was declared, whatever has been done to a door since."""
    if act.opens is None:
        return act_label(battle, fighter, act.option, aloud=aloud)
    return f"{'Open' if act.opens else 'Shut'} the {_title(battle, act.option.partition(':')[2])}"


def kit_name(weapons: tuple[Weapon, ...]) -> str:
    return " and ".join(weapon.name.lower() for weapon in weapons)


def stance_name(stance: int) -> str:
    return f"{'Offensive' if stance > 0 else 'Defensive'} {signed(stance)}" if stance else "Neutral"


def stance_effect(stance: int) -> str:
    return (
        f"{signed(stance)} to hit (FAC) on blows given and taken{', and on shots made' if stance < 0 else ''}"
    )


def worked_out(modifiers: Modifiers) -> str:
    return f"{number(modifiers.total)}: {', '.join(modifiers.listed())}"


def when(battle: Battle) -> str:
    """The start of a log line's detail."""
    return f"Count {number(battle.beats[-1].count)}" if battle.phase is Phase.COUNT else "Free action"


def _title(battle: Battle, feature: str) -> str:
    """The referee may have taken a door away since the act was declared."""
    return battle.features[feature].title if feature in battle.features else "door"

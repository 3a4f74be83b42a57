"""New characters, and how their sheets grow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast, get_args

from game.core.content import Look, slug
from game.core.dice import Dice
from game.core.rng import Rng
from game.rules.mythras.content.characters import (
    Ability,
    Character,
    Characteristics,
    SkillName,
    Style,
    Trait,
)
from game.rules.mythras.content.gear import Weapon

COMBAT = "combat"
"""Stands for a character's combat style, whatever that is called."""
SKILLS: tuple[str, ...] = (COMBAT, *get_args(SkillName))
RATINGS = (*SKILLS, *Characteristics.model_fields, "move", "luck")
GIFTS: dict[str, Trait | Ability] = {gift.value: gift for gift in (*Trait, *Ability)}
NEW_SKILLS = {"acrobatics": ("STR", "DEX")}
"""Those that only a teacher can start, each with what it starts from."""
DAYS_FOR_A_NEW_SKILL = 30
WORTH_RAISING = (COMBAT, "evade", "endurance", "brawn", "willpower", "athletics", "first-aid")


def revised(sheet: Character, **changes: Any) -> Character:
    stated = {name: getattr(sheet, name) for name in sheet.model_fields_set}
    return Character.model_validate(stated | {"body": sheet.body} | changes)


def rolled(model: Character, look: Look, rng: Rng) -> Character:
    """3d6 for each characteristic, but 2d6+6 for SIZ and INT. Training adds what it added to the model."""
    scores = {
        name: rng.roll(Dice(2, 6)) + 6 if name in ("SIZ", "INT") else rng.roll(Dice(3, 6))
        for name in Characteristics.model_fields
    }
    stats = Characteristics(**scores)
    born, model_born = revised(model, stats=stats, skills={}), revised(model, skills={})
    skills = {name: value + born.skill(name) - model_born.skill(name) for name, value in model.skills.items()}
    knack = stats.STR + stats.DEX - model.stats.STR - model.stats.DEX
    styles = {
        name: Style(skill=style.skill + knack, weapons=style.weapons or model.weapons)
        for name, style in model.styles.items()
    }
    skills = {name: max(0, value) for name, value in skills.items()}
    return revised(born, skills=skills, styles=styles, look=look, role=None, temperament=None)


def rating(sheet: Character, skill: str) -> int:
    if skill == COMBAT:
        return max((style.skill for style in sheet.styles.values()), default=sheet.skill("unarmed"))
    return sheet.skill(cast("SkillName", skill))


def rolls_earned(sheet: Character, usual: int) -> int:
    """One fewer for CHA 6 or less, and one more for each 6 above 12."""
    return max(0, usual + (max(1, sheet.stats.CHA) - 1) // 6 - 1)


def improved(sheet: Character, skill: str, rng: Rng) -> Character:
    """By 1d4+1 if 1d100 plus INT reaches the skill, and otherwise by 1."""
    learns = rng.roll(Dice(1, 100)) + sheet.stats.INT >= rating(sheet, skill)
    return adjusted(sheet, {skill: rng.roll(Dice(1, 4)) + 1 if learns else 1})


def after_fumbles(sheet: Character, fumbled: Iterable[str]) -> Character:
    """A skill that was fumbled gains 1, however often."""
    skills = (COMBAT if name in sheet.styles else slug(name) for name in fumbled)
    return adjusted(sheet, {skill: 1 for skill in skills if skill in SKILLS})


def begun(sheet: Character, skill: str) -> Character:
    return adjusted(sheet, {skill: sum(getattr(sheet.stats, each) for each in NEW_SKILLS[skill])})


def drilled(sheet: Character, weapons: Iterable[Weapon]) -> Character:
    more = tuple(weapons)
    styles = {
        name: style.model_copy(update={"weapons": (*(style.weapons or ()), *more)})
        for name, style in sheet.styles.items()
    }
    return revised(sheet, styles=styles)


def adjusted(sheet: Character, changes: Mapping[str, int]) -> Character:
    for name, by in changes.items():
        sheet = revised(sheet, **_adjustment(sheet, name, by))
    return sheet


def _adjustment(sheet: Character, name: str, by: int) -> dict[str, Any]:
    if name == COMBAT:
        styles = sheet.styles.items()
        return {
            "styles": {
                key: each.model_copy(update={"skill": max(0, each.skill + by)}) for key, each in styles
            }
        }
    if name == "move":
        return {"move": max(1, sheet.move + by)}
    if name == "luck":
        usual = sheet.heroic_luck if sheet.luck_points is None else sheet.luck_points
        return {"luck_points": max(0, usual + by)}
    if name in Characteristics.model_fields:
        return {"stats": sheet.stats.model_copy(update={name: max(3, getattr(sheet.stats, name) + by)})}
    return {"skills": {**sheet.skills, name: max(0, rating(sheet, name) + by)}}


def given(sheet: Character, gift: Trait | Ability) -> Character:
    if isinstance(gift, Ability):
        return revised(sheet, abilities=(*sheet.abilities, gift))
    styles = sheet.styles.items()
    return revised(
        sheet, styles={key: s.model_copy(update={"traits": (*s.traits, gift)}) for key, s in styles}
    )

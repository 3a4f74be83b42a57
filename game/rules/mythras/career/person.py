"""A character between battles: a sheet, its gear and its wounds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Self

from pydantic import Field, NonNegativeInt

from game.core.career import GearSlot, Hurt, SkillRating
from game.core.career import Person as BasePerson
from game.core.content import Look
from game.core.dice import D3, D20, Dice
from game.core.display.view import Injury
from game.core.rng import Rng
from game.rules.mythras.career import advancement
from game.rules.mythras.career.advancement import COMBAT, GIFTS, NEW_SKILLS, WORTH_RAISING, rating, revised
from game.rules.mythras.career.arming import suitability
from game.rules.mythras.career.gear import COVERS, Item, gear_of
from game.rules.mythras.career.healing import DAYS_FOR_SURGERY, SURGEON, OpenWound
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Character, Rank
from game.rules.mythras.content.gear import Weapon
from game.rules.mythras.content.ladders import Fatigue, divide
from game.rules.mythras.play.rolls import Level, level_of
from game.rules.mythras.play.skills import is_familiar
from game.rules.mythras.play.wear import Wear, WornWeapon
from game.rules.mythras.play.wounds import Wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

_INJURIES = {Wound.MINOR: Injury.LIGHT, Wound.SERIOUS: Injury.SERIOUS, Wound.MAJOR: Injury.RUINED}
_LIMP = 2
"""House rule: the metres of movement that a maimed leg costs."""


class Person(BasePerson):
    sheet: Character
    """Without its gear."""
    gear: tuple[Item, ...] = ()
    wounds: dict[str, OpenWound] = Field(default_factory=dict)
    blood_loss: NonNegativeInt = 0

    @classmethod
    def of(cls, profile: Character) -> Self:
        styles = {
            name: style.model_copy(update={"weapons": style.weapons or profile.weapons})
            for name, style in profile.styles.items()
        }
        sheet = revised(profile, styles=styles, weapons=(), armor={}, rank=Rank.FULL)
        return cls(sheet=sheet, gear=tuple(gear_of(profile)))

    @classmethod
    def rolled(cls, model: Character, look: Look, rng: Rng) -> Self:
        return cls.of(advancement.rolled(model, look, rng)).carrying(())

    # In battle

    @cached_property
    def profile(self) -> Character:
        sheet = self.sheet
        worn = {name: item.armor for item in self.gear if item.armor for name in self._under(item)}
        weapons = self._weapons
        wards = (sheet.wards or "chest") if any(weapon.shield for weapon in weapons) else ""
        own = revised(sheet, id=f"{sheet.id}#own", weapons=weapons, armor=worn, wards=wards)
        return _armor_showing(own) if sheet.look.creature == "human" else own

    @cached_property
    def _weapons(self) -> tuple[Weapon, ...]:
        return tuple(item.weapon for item in self.gear if item.weapon)

    def _under(self, item: Item) -> tuple[str, ...]:
        return self.sheet.body.of_kind(COVERS[item.slot])

    @property
    def wear(self) -> Wear:
        """Luck, magic and quivers are full again for each battle."""
        return Wear(
            lost={part: wound.lost for part, wound in self.wounds.items()},
            useless=tuple(
                dict.fromkeys([*self._lost_arms, *(p for p, w in self.wounds.items() if w.useless)])
            ),
            tended=tuple(self.wounds),
            scars=self.scars,
            sundered={
                p: item.damage for item in self.gear if item.armor and item.damage for p in self._under(item)
            },
            blood_loss=self.blood_loss,
            weapons=tuple(
                WornWeapon(
                    weapon=weapon.id,
                    hit_points=max(0, weapon.hit_points - item.damage),
                    ammunition=weapon.missile.ammunition if weapon.missile else 0,
                )
                for item in self.gear
                if (weapon := item.weapon) and item.damage
            ),
        )

    @property
    def _lost_arms(self) -> list[str]:
        return [part for part in self.maimed if self._limb(part) is Limb.ARM]

    def _limb(self, part: str) -> Limb:
        return self.sheet.body.locations[part].limb

    def _full(self, part: str) -> int:
        return self.sheet.full_hit_points[part]

    @cached_property
    def can_fight(self) -> bool:
        return self.blood_loss < Fatigue.EXHAUSTED and not any(
            wound.level(self._full(part)) is Wound.MAJOR or (wound.useless and self._limb(part) is Limb.LEG)
            for part, wound in self.wounds.items()
        )

    def after(self, battle: Battle, fighter: Fighter, rng: Rng) -> Self:
        """A day of battle is strenuous, and takes 1d3 off the rate for any wound that was brought to it."""
        wear, wounds = Wear.left_on(battle, fighter), {}
        for part, lost in wear.lost.items():
            old = self.wounds.get(part)
            wound = old if old and lost <= old.lost else OpenWound(lost=lost, tended=part in wear.tended)
            useless = part in wear.useless and lost >= self._full(part)
            changes = {"lost": lost, "useless": useless, "strain": rng.roll(D3) if old else 0}
            wounds[part] = wound.model_copy(update=changes)
        weapons = iter(wear.weapons)

        def damage(item: Item) -> int:
            if item.weapon:
                return max(0, item.weapon.hit_points - next(weapons).hit_points)
            return max(wear.sundered.get(part, 0) for part in self._under(item))

        gear = tuple(item.model_copy(update={"damage": damage(item)}) for item in self.gear)
        sheet = advancement.after_fumbles(self.sheet, fighter.fumbled)
        person = self.changed(sheet=sheet, gear=gear, scars=wear.scars, blood_loss=wear.blood_loss)
        return person._with_wounds(wounds)

    def suits(self, foe: Character) -> float:
        return suitability(self._weapons, foe)

    # Recovery

    def _with_wounds(self, wounds: Mapping[str, OpenWound]) -> Self:
        return self.changed(wounds={part: wound for part, wound in wounds.items() if wound.lost})

    @cached_property
    def hurts(self) -> tuple[Hurt, ...]:
        return tuple(self._hurt(part, wound) for part, wound in self.wounds.items())

    def _hurt(self, part: str, wound: OpenWound) -> Hurt:
        full = self._full(part)
        return Hurt(
            part,
            _INJURIES[wound.level(full)],
            wound.days_to_heal(full, self.sheet.healing_rate),
            DAYS_FOR_SURGERY - wound.days if wound.needs_surgery(full) else None,
            treatable=wound.level(full) >= Wound.SERIOUS and not wound.treated and not wound.tried_today,
        )

    @cached_property
    def days_to_heal(self) -> int:
        return max([self.blood_loss, *(hurt.days for hurt in self.hurts)])

    def wounded(self, injury: Injury, rng: Rng) -> Self:
        """Every Serious wound leaves a scar."""
        part = self.sheet.body.struck(rng.roll(D20))
        full, had = self._full(part), self.wounds[part].lost if part in self.wounds else 0
        if injury is Injury.LIGHT:
            lost = max(had, min(full - 1, had + 1 + rng.below(full)))
        else:
            lost = max(had, full * (2 if injury is Injury.RUINED else 1) + rng.below(divide(full * 2, 3)))
        scars = tuple(dict.fromkeys([*self.scars, part])) if lost >= full else self.scars
        return self.changed(scars=scars)._with_wounds({**self.wounds, part: OpenWound(lost=lost)})

    def tending(self, *, supplied: bool) -> int:
        """House rule: out of the fight and with a kit, First Aid is Easy."""
        skill = self.sheet.skill("first-aid")
        return _chance(divide(skill * 3, 2) if supplied else skill)

    def tended(self, rng: Rng) -> Self:
        """1d3 points, once for each injury. A Major wound is only stabilised."""
        wounds = dict(self.wounds)
        for part, wound in self.wounds.items():
            if not wound.tended and wound.level(self._full(part)) < Wound.MAJOR:
                wounds[part] = wound.eased(rng.roll(D3), self._full(part)).model_copy(update={"tended": True})
        return self._with_wounds(wounds)

    def operated_on(self, rng: Rng) -> tuple[Self, bool]:
        """Success lets a Major wound begin to mend. House rule: it also gives a wound 1d3 points back."""
        succeeded, wounds = rng.roll(Dice(1, 100)) <= _chance(SURGEON), dict(self.wounds)
        for part in (hurt.part for hurt in self.hurts if hurt.treatable):
            wound = wounds[part].eased(rng.roll(D3) if succeeded else 0, self._full(part))
            wounds[part] = wound.model_copy(update={"treated": succeeded, "tried_today": True})
        return self._with_wounds(wounds), succeeded

    def rested(self, days: int) -> Self:
        """Blood comes back at a level of fatigue a day."""
        person = self
        for _ in range(days):
            if not (person.wounds or person.blood_loss):
                break
            rate = person.sheet.healing_rate
            wounds = {
                part: each.a_day_later(person._full(part), rate) for part, each in person.wounds.items()
            }
            person = person.changed(blood_loss=max(0, person.blood_loss - 1))._with_wounds(wounds)
            for part, wound in wounds.items():
                if wound.needs_surgery(person._full(part)) and wound.days > DAYS_FOR_SURGERY:
                    person = person._maimed_in(part)
        return person

    def exerted(self, days: int) -> Self:
        """Blood still comes back."""
        if not days or not (self.wounds or self.blood_loss):
            return self
        wounds = {part: each.festered(self._full(part), days) for part, each in self.wounds.items()}
        serious = (part for part, each in wounds.items() if each.lost >= self._full(part))
        scars = tuple(dict.fromkeys([*self.scars, *serious]))
        return self.changed(blood_loss=max(0, self.blood_loss - days), wounds=wounds, scars=scars)

    def _maimed_in(self, part: str) -> Self:
        """It loses hit points for good.

        House rule: half of them. An arm is of no more use, a leg limps, and what is left heals as Serious.
        """
        full = divide(self._full(part), 2)
        sheet = revised(self.sheet, hit_points={**self.sheet.hit_points, part: full})
        if self._limb(part) is Limb.LEG and part not in self.maimed:
            sheet = advancement.adjusted(sheet, {"move": -_LIMP})
        stump = OpenWound(
            lost=2 * full - 1, useless=not sheet.body.locations[part].vital, tended=True, treated=True
        )
        maimed = tuple(dict.fromkeys([*self.maimed, part]))
        return self.changed(sheet=sheet, maimed=maimed)._with_wounds({**self.wounds, part: stump})

    # Advancement

    @cached_property
    def skills(self) -> tuple[SkillRating, ...]:
        style = next(iter(self.sheet.styles), "Combat")
        known = (*WORTH_RAISING, *filter(self.has, NEW_SKILLS))
        names = {skill: skill.replace("-", " ").title() for skill in known} | {COMBAT: style}
        return tuple(SkillRating(skill, name, rating(self.sheet, skill)) for skill, name in names.items())

    def chance(self, skill: str) -> int:
        return _chance(rating(self.sheet, skill))

    def rolls_earned(self, usual: int) -> int:
        return advancement.rolls_earned(self.sheet, usual)

    def improved(self, skill: str, rng: Rng) -> Self:
        return self.changed(sheet=advancement.improved(self.sheet, skill, rng))

    def adjusted(self, changes: Mapping[str, int]) -> Self:
        return self.changed(sheet=advancement.adjusted(self.sheet, changes))

    def has(self, gift: str) -> bool:
        return rating(self.sheet, gift) > 0 if gift in NEW_SKILLS else self.sheet.has(GIFTS[gift])

    def given(self, gift: str) -> Self:
        if gift in NEW_SKILLS:
            return self.changed(sheet=advancement.begun(self.sheet, gift))
        return self.changed(sheet=advancement.given(self.sheet, GIFTS[gift]))

    def drilled_with(self, items: Sequence[Item]) -> Self:
        weapons = (item.weapon for item in items if item.weapon)
        return self.changed(sheet=advancement.drilled(self.sheet, weapons))

    # Gear

    @property
    def items(self) -> tuple[Item, ...]:
        return self.gear

    def carrying(self, items: Sequence[Item]) -> Self:
        return self.changed(gear=tuple(sorted(items, key=lambda item: list(GearSlot).index(item.slot))))

    def why_not_use(self, item: Item) -> str:
        needs_both = item.weapon and (item.weapon.hands == 2 or item.weapon.shield)
        return "It needs two arms." if needs_both and self._lost_arms else ""

    def is_trained_in(self, item: Item) -> bool:
        if not item.weapon:
            return True
        if item.weapon.id not in self._familiar:
            self._familiar[item.weapon.id] = is_familiar(self.sheet, item.weapon)
        return self._familiar[item.weapon.id]

    @cached_property
    def _familiar(self) -> dict[str, bool]:
        return {}


@cache
def _chance(skill: int) -> int:
    return sum(level_of(die, skill) >= Level.SUCCESS for die in range(1, 101))


def _armor_showing(profile: Character) -> Character:
    helmed = profile.armored_look().head not in (None, "bare")
    return profile.model_copy(update={"look": profile.look.without("garb", *["head"] * helmed)})

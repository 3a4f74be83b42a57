"""Mythras between battles: healing, experience, gear and prices."""

from game.core.career import Career
from game.rules.mythras.career.advancement import DAYS_FOR_A_NEW_SKILL, GIFTS, NEW_SKILLS, RATINGS, SKILLS
from game.rules.mythras.career.gear import Item, Price, item_named, price, wares
from game.rules.mythras.career.healing import SURGEON
from game.rules.mythras.career.person import Person

CAREER = Career(
    person=Person,
    item=Item,
    sections=(Price,),
    item_named=item_named,
    wares=wares,
    price=price,
    skills=SKILLS,
    ratings=RATINGS,
    gifts=tuple(GIFTS),
    new_skills=dict.fromkeys(NEW_SKILLS, DAYS_FOR_A_NEW_SKILL),
    first_aid="first-aid",
    surgery=SURGEON,
)

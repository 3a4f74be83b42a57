"""Mythras between battles: healing, experience, gear and prices."""

from game.core.career import Career
from game.rules.mythras.career.advancement import GIFTS, RATINGS, SKILLS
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
    surgery=SURGEON,
)

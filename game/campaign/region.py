"""A run's own region: its stops from west to east, the roads between them, and the trouble at each."""

from __future__ import annotations

from math import sin

from game.campaign.chance import between, fresh, happens, shuffled
from game.campaign.state import BATTLES, Grade, Stop
from game.core.content import Content
from game.core.rng import Rng
from game.files.campaign_content import Enemy, Job, Names, Stronghold

_DAYS = {Grade.EASY: (3, 6), Grade.FAIR: (2, 5), Grade.GRIM: (2, 5)}
_LAST_MARCH = 3
_NARROW_LEGS = 0.3
_WEST, _EAST = 0.05, 0.93


def lay_out(content: Content, stronghold: Stronghold, rng: Rng) -> list[Stop]:
    """The first is where the company sets out, and the last is the stronghold."""
    widths = [1, *(2 if happens(rng, _NARROW_LEGS) else 3 for _ in range(BATTLES - 1)), 1]
    bend = between(rng, 0, 6)
    stops: list[Stop] = []
    for leg, width in enumerate(widths[:-1]):
        first, grades = len(stops), shuffled(rng, Grade)
        for lane in range(width):
            enemy = fresh(rng, content.all(Enemy).values(), (each.enemy for each in stops[first:]))
            land = fresh(rng, enemy.lands, (each.land for each in stops[first:]))
            places = [name for each in content.all(Names).values() for name in each.places.get(land, ())]
            onward = _lanes_from(lane, width, widths[leg + 1])
            stop = Stop(
                id=len(stops),
                leg=leg,
                name=fresh(rng, places, (each.name for each in stops)),
                x=round(_WEST + (_EAST - _WEST) * leg / BATTLES + between(rng, -0.012, 0.012), 3),
                y=round(
                    (lane + 0.5) / width * 0.84 + 0.08 + 0.07 * sin(bend + leg) + between(rng, -0.04, 0.04), 3
                ),
                land=land,
                roads=tuple(first + width + each for each in onward),
                enemy=enemy,
                job=fresh(rng, _jobs_against(content, enemy), (each.job for each in stops[first:])),
                grade=grades[lane],
                days=rng.choice(range(*_DAYS[grades[lane]])),
            )
            stops.append(stop)
    place = (len(stops), BATTLES, stronghold.name, _EAST, 0.3, stronghold.land)
    return [*stops, Stop(*place, (), stronghold.guard, stronghold.contract, Grade.GRIM, _LAST_MARCH)]


def _lanes_from(lane: int, width: int, next_width: int) -> list[int]:
    """Two or three roads lead on, and none from one edge of the map to the other."""
    return [each for each in range(next_width) if width < 3 or next_width < 3 or abs(each - lane) < 2]


def _jobs_against(content: Content, enemy: Enemy) -> list[Job]:
    set_pieces = [each.contract for each in content.all(Stronghold).values()]
    jobs = (job for job in content.all(Job).values() if job not in set_pieces)
    return [job for job in jobs if not job.enemies or enemy in job.enemies]

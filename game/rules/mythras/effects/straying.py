"""Effects by which a blow strikes someone it was not meant for."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Option, Role, ask
from game.rules.mythras.damage import deal, land_plainly
from game.rules.mythras.effects.catalogue import (
    When,
    Who,
    critical,
    damaging,
    foe_fumbled,
    ranged,
    special_effect,
    strikes_body,
)
from game.rules.mythras.engagement import reaches
from game.rules.mythras.exchange import Pick
from game.rules.mythras.ladders import divide
from game.rules.mythras.shots import standing_behind
from game.rules.mythras.state import Warrior


@special_effect(
    "accidental-injury", Who.DEFENDER, "{foe} is hurt by their own weapon.", foe_fumbled, damaging
)
def accidental_injury(pick: Pick) -> Flow[None]:
    blow = pick.blow.astray(pick.fight, pick.foe)
    yield from land_plainly(pick.fight, blow, pick.check, armor=not blow.unarmed)


def _bystanders(pick: Pick) -> list[Warrior]:
    """Those next to the defender whom the attack could reach."""
    fight, attacker, blow = pick.fight, pick.foe, pick.blow

    def exposed(other: Warrior) -> bool:
        if blow.missile:
            return fight.sight(attacker, other).clear
        return reaches(fight, attacker, other, blow.item.weapon.reach)

    others = (other for other in fight.fighters.values() if other not in (pick.chooser, attacker))
    near = (other for other in others if other.active and fight.gap(pick.chooser, other) == 1)
    return [other for other in near if not other.hidden and exposed(other)]


@special_effect(
    "select-target",
    Who.DEFENDER,
    "The blow hits someone next to {me} instead.",
    foe_fumbled,
    damaging,
    _bystanders,
)
def select_target(pick: Pick) -> Flow[None]:
    fight, hint = pick.fight, "Is hit, with no defence."
    others = sorted(_bystanders(pick), key=lambda other: not fight.hostile(pick.chooser, other))
    options = [
        Option(f"victim:{each.id}", each.name, target=each.id, hint=hint, value=each) for each in others
    ]
    if options:
        choice = yield from ask("victim", pick.chooser, "Who takes the blow?", options, Role.FOLLOW_UP)
        yield from land_plainly(fight, pick.blow.astray(fight, choice.value), pick.check)


@special_effect(
    "overpenetration",
    Who.ATTACKER,
    "If the shot wounds, whoever is behind {victim} takes half as much.",
    critical,
    ranged,
    strikes_body,
    lambda pick: standing_behind(pick.fight, pick.chooser, pick.foe),
    when=When.AFTER_INJURY,
)
def overpenetration(pick: Pick) -> Flow[None]:
    if behind := standing_behind(pick.fight, pick.chooser, pick.foe):
        pick.fight.tell(
            Kind.NOTE, f"The shot passes through to {behind.name}", actor=pick.chooser, target=behind
        )
        rolled, blow = pick.exchange.rolled, pick.blow.astray(pick.fight, behind)
        yield from deal(pick.fight, blow, divide(rolled, 2), f"half of {rolled}", pick.check)

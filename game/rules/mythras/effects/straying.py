"""Effects by which a blow strikes someone it was not meant for."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import Flow, Option, Role, ask
from game.rules.mythras.damage import land_plainly
from game.rules.mythras.effects.catalogue import (
    When,
    Who,
    critical,
    foe_fumbled,
    ranged,
    special_effect,
    strikes_body,
)
from game.rules.mythras.engagement import reaches
from game.rules.mythras.exchange import Pick
from game.rules.mythras.shots import standing_behind
from game.rules.mythras.state import Warrior


@special_effect(
    "accidental-injury",
    Who.DEFENDER,
    "{foe} takes the blow instead.",
    foe_fumbled,
    lambda pick: not pick.exchange.harmless,
)
def accidental_injury(pick: Pick) -> Flow[None]:
    blow = pick.blow.astray(pick.fight, pick.foe)
    yield from land_plainly(pick.fight, blow, pick.check, armor=not blow.unarmed)


def _bystanders(pick: Pick) -> list[Warrior]:
    """Those next to the defender whom the attack could reach."""
    fight, blow = pick.fight, pick.blow
    return [
        other
        for other in fight.fighters.values()
        if other.active and not other.hidden and other not in (pick.chooser, pick.foe)
        and fight.gap(pick.chooser, other) == 1
        and (fight.sight(pick.foe, other).clear if blow.missile else reaches(fight, pick.foe, other, blow.item.weapon.reach))
    ]  # fmt: skip


@special_effect(
    "select-target", Who.DEFENDER, "The blow hits someone next to you instead.", foe_fumbled, _bystanders,
    lambda pick: not pick.exchange.harmless,
)  # fmt: skip
def select_target(pick: Pick) -> Flow[None]:
    fight = pick.fight
    others = sorted(_bystanders(pick), key=lambda other: not fight.hostile(pick.chooser, other))
    if others:
        options = [
            Option(
                f"victim:{other.id}",
                other.name,
                target=other.id,
                hint="Is hit, with no defence.",
                value=other,
            )
            for other in others
        ]
        victim = (
            yield from ask("victim", pick.chooser, "Who takes the blow?", options, Role.FOLLOW_UP)
        ).value
        yield from land_plainly(fight, pick.blow.astray(fight, victim), pick.check)


@special_effect(
    "overpenetration", Who.ATTACKER, "If the shot wounds, whoever is behind {foe} takes half as much.",
    critical, ranged, strikes_body, lambda pick: standing_behind(pick.fight, pick.chooser, pick.foe),
    when=When.AFTER_INJURY,
)  # fmt: skip
def overpenetration(pick: Pick) -> Flow[None]:
    if behind := standing_behind(pick.fight, pick.chooser, pick.foe):
        pick.fight.tell(
            Kind.NOTE, f"The shot passes through to {behind.name}", actor=pick.chooser, target=behind
        )
        blow = pick.blow.astray(pick.fight, behind)
        yield from land_plainly(
            pick.fight, replace(blow, halved=(*blow.halved, "overpenetration")), pick.check
        )

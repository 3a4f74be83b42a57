"""Effects by which a blow strikes someone it was not meant for."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Decision, Flow, Option, Role
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.damage import Hit, deal, land_plainly
from game.rules.mythras.play.effects.catalogue import (
    When,
    Who,
    critical,
    damaging,
    foe_fumbled,
    ranged,
    special_effect,
    strikes_body,
)
from game.rules.mythras.play.engagement import reaches
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.ranged import standing_behind
from game.rules.mythras.state.fighter import Fighter

_VICTIM = Decision[Fighter]("victim", Role.FOLLOW_UP)


@special_effect(
    "accidental-injury", Who.DEFENDER, "{foe} is hurt by their own weapon.", foe_fumbled, damaging
)
def accidental_injury(pick: Pick) -> Flow[None]:
    blow = pick.blow.astray(pick.battle, pick.foe)
    yield from land_plainly(pick.battle, blow, pick.check, armor=not blow.unarmed)


def within_a_stray_blow(pick: Pick) -> list[Fighter]:
    """Those next to the defender whom the attack could reach."""
    battle, attacker, blow = pick.battle, pick.foe, pick.blow

    def exposed(other: Fighter) -> bool:
        if blow.missile:
            return battle.sight(attacker, other).clear
        return reaches(battle, attacker, other, blow.item.weapon.reach)

    others = (other for other in battle.fighters.values() if other not in (pick.chooser, attacker))
    near = (other for other in others if other.active and battle.gap(pick.chooser, other) == 1)
    return [other for other in near if not other.hidden and exposed(other)]


@special_effect(
    "select-target",
    Who.DEFENDER,
    "The blow hits someone next to {me} instead.",
    foe_fumbled,
    damaging,
    within_a_stray_blow,
)
def select_target(pick: Pick) -> Flow[None]:
    battle, hint = pick.battle, "Is hit, with no defence."
    others = sorted(within_a_stray_blow(pick), key=lambda other: not battle.hostile(pick.chooser, other))
    options = [
        Option(f"victim:{each.id}", each.name, target=each.id, hint=hint, payload=each) for each in others
    ]
    if options:
        choice = yield from _VICTIM.ask(pick.chooser, "Who takes the blow?", options)
        yield from land_plainly(battle, pick.blow.astray(battle, choice.payload), pick.check)


@special_effect(
    "overpenetration",
    Who.ATTACKER,
    "If the shot wounds, whoever is behind {victim} takes half as much.",
    critical,
    ranged,
    strikes_body,
    lambda pick: standing_behind(pick.battle, pick.chooser, pick.foe),
    when=When.AFTER_INJURY,
)
def overpenetration(pick: Pick) -> Flow[None]:
    if behind := standing_behind(pick.battle, pick.chooser, pick.foe):
        pick.battle.tell(
            Kind.NOTE, f"The shot passes through to {behind.name}", actor=pick.chooser, target=behind
        )
        rolled, blow = pick.exchange.rolled, pick.blow.astray(pick.battle, behind)
        hit = Hit(
            pick.battle, behind, pick.chooser, damage=divide(rolled, 2), story=f"half of {rolled}", blow=blow
        )
        yield from deal(hit, pick.check)

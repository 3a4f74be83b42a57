"""Picking special effects, and letting each act in its time."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Decision, Flow, Intent, Option
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.play.effects import bystanders, damage, position, tempo, weapons, wounds
from game.rules.mythras.play.effects.catalogue import (
    EFFECTS,
    ON_WEAPON_OR_RANGE,
    When,
    Who,
    chance_to_take_hold,
    in_play,
)
from game.rules.mythras.play.exchange import Exchange, Pick
from game.rules.mythras.state.fighter import PreparedCounter

FAMILIES = (bystanders, damage, position, tempo, weapons, wounds)
"""Importing a family enters its effects in the catalogue."""

EFFECT = Decision[Pick | None]("effect")
_FORGO = Option[None]("forgo-effect", "No effect", Intent.PASS, hint="Let the chance go by.")


def legal_picks(exchange: Exchange, *, attacking: bool, irresistible: bool = False) -> list[Pick]:
    other, picks = Who.DEFENDER if attacking else Who.ATTACKER, []
    picked = {pick.effect for pick in exchange.picks if pick.attacking == attacking}
    effects = in_play(exchange.battle)
    if Pick(exchange, attacking).held_off:
        effects = [effect for effect in effects if effect.id in ON_WEAPON_OR_RANGE]
    for effect in effects:
        if effect.who is not other and (effect.stacks or effect.id not in picked):
            pick = Pick(exchange, attacking, effect.id, irresistible)
            if all(need(pick) for need in effect.needs):
                picks.append(pick)
    return picks


def choose_special_effects(exchange: Exchange) -> Flow[None]:
    """The winner picks, before damage and location are rolled."""
    won, attacking = abs(exchange.effects), exchange.effects > 0
    if not won or Pick(exchange, attacking).chooser.profile.rank is Rank.RABBLE:
        return
    for number in range(1, won + 1):
        count = f" ({number} of {won})" if won > 1 else ""
        pick = yield from _choose(legal_picks(exchange, attacking=attacking), f"wins a special effect{count}")
        if pick is None:
            return
        trap = PreparedCounter(pick.chooser.id, pick.effect)
        if trap in pick.foe.melee.counters:
            pick = yield from _spring(pick, trap)
        if pick:
            exchange.picks.append(pick)
            yield from _apply(pick, When.AT_ONCE)


def strike_at_leisure(exchange: Exchange) -> None:
    """A blow at the helpless wins an effect like any that meets no defence, and it is Choose Location."""
    if exchange.blow.attacker.profile.rank is not Rank.RABBLE:
        exchange.picks += [p for p in legal_picks(exchange, attacking=True) if p.effect == "choose-location"]


def _choose(picks: list[Pick], occasion: str) -> Flow[Pick | None]:
    if not picks:
        return None
    chooser, battle = picks[0].chooser, picks[0].battle
    options: list[Option[Pick | None]] = [_option(pick) for pick in picks]
    # A lone effect is not forced on anyone: it may be Withdraw, or closing on a dagger.
    choice = yield from EFFECT.ask(
        chooser, f"{chooser.name} {occasion}", options if picks[1:] else [*options, _FORGO]
    )
    if pick := choice.payload:
        text = f"{chooser.name} picks {choice.label}"
        battle.tell(Kind.EFFECT, text, _describe(pick), chooser, callout=choice.label)
    return pick


def _describe(pick: Pick) -> str:
    item = pick.foes_weapon
    weapon = item.name if item else "weapon"
    names = {"me": pick.chooser.name, "foe": pick.foe.name, "victim": pick.victim.name}
    return EFFECTS[pick.effect].hint.format(**names, weapon=weapon)


def _option(pick: Pick) -> Option[Pick]:
    effect, hint = EFFECTS[pick.effect], _describe(pick)
    if effect.resistance and not pick.irresistible:
        hint += f" Resisted by {effect.resistance(pick).name}: {chance_to_take_hold(pick):.0%} to work."
    return Option(effect.id, effect.name, Intent.OTHER, pick.victim.id, hint=hint, payload=pick)


def _spring(pick: Pick, trap: PreparedCounter) -> Flow[Pick | None]:
    foe, counters = pick.foe, list(pick.foe.melee.counters)
    counters.remove(trap)
    foe.melee.counters = tuple(counters)
    text = f"{foe.name} was ready for {EFFECTS[pick.effect].name}"
    pick.battle.tell(Kind.REVEAL, text, "a prepared counter replaces it", foe, callout="Counter!")
    replacements = legal_picks(pick.exchange, attacking=not pick.attacking, irresistible=True)
    return (yield from _choose(replacements, "counters with an effect that cannot be resisted"))


def apply_effects(exchange: Exchange, when: When) -> Flow[None]:
    for pick in exchange.picks:
        if pick.chooser.active or when is not When.LAST:
            yield from _apply(pick, when)


def _apply(pick: Pick, when: When) -> Flow[None]:
    effect = EFFECTS[pick.effect]
    if effect.when is when and effect.rule:
        yield from effect.rule(pick) or ()

"""Picking special effects, and letting each act in its time."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, ask
from game.rules.mythras.arms import main_item
from game.rules.mythras.characters import Rank
from game.rules.mythras.effects.catalogue import EFFECTS, Effect, When, Who, chance_to_take_hold
from game.rules.mythras.exchange import Exchange, Pick
from game.rules.mythras.state import Counter

_FORGO = Option("forgo-effect", "No effect", Intent.PASS, hint="Let the chance go by.")


def legal_picks(exchange: Exchange, *, attacking: bool, irresistible: bool = False) -> list[Pick]:
    role, short = Who.ATTACKER if attacking else Who.DEFENDER, exchange.fight.table.short_effect_list
    picks = []
    for name, effect in sorted(EFFECTS.items()):
        if role in effect.who and (effect.basic or not short) and (effect.stacks or not exchange.times(name)):
            pick = Pick(exchange, attacking, name, irresistible)
            if all(need(pick) for need in effect.needs):
                picks.append(pick)
    return picks


def choose_special_effects(exchange: Exchange) -> Flow[None]:
    """The winner picks, before damage and location are rolled."""
    won = exchange.effects
    if not won or Pick(exchange, won > 0).chooser.profile.rank is Rank.RABBLE:
        return
    for number in range(1, abs(won) + 1):
        count = f" ({number} of {abs(won)})" if abs(won) > 1 else ""
        pick = yield from _choose(legal_picks(exchange, attacking=won > 0), f"wins a special effect{count}")
        if pick is None:
            return
        trap = Counter(pick.chooser.id, pick.effect)
        if trap in pick.foe.counters:
            pick = yield from _spring(pick, trap)
        if pick:
            exchange.picks.append(pick)
            exchange.harmless |= pick.effect == "compel-surrender" and pick.attacking
            if pick.effect == "damage-weapon" and pick.attacking:
                exchange.weapon_struck = pick.foes_item


def _choose(picks: list[Pick], occasion: str) -> Flow[Pick | None]:
    if not picks:
        return None
    chooser, fight = picks[0].chooser, picks[0].fight
    options = [_option(pick, EFFECTS[pick.effect]) for pick in picks]
    # A lone effect is not forced on anyone: it may be Withdraw, or closing on a dagger.
    choice = yield from ask(
        "effect", chooser, f"{chooser.name} {occasion}", options + [_FORGO] * (len(options) == 1)
    )
    pick: Pick | None = choice.value
    if pick:
        fight.tell(
            Kind.EFFECT, f"{chooser.name} picks {choice.label}", choice.hint, chooser, callout=choice.label
        )
    return pick


def _option(pick: Pick, effect: Effect) -> Option:
    item = main_item(pick.foe) if pick.attacking else pick.blow.item
    hint = effect.hint.format(foe=pick.victim.name, weapon=item.name if item else "weapon")
    if effect.resistance and not pick.irresistible:
        hint += f" {chance_to_take_hold(pick):.0%} against {effect.resistance(pick).name}."
    return Option(effect.id, effect.name, Intent.OTHER, pick.victim.id, hint=hint, value=pick)


def _spring(pick: Pick, trap: Counter) -> Flow[Pick | None]:
    foe, counters = pick.foe, list(pick.foe.counters)
    counters.remove(trap)
    foe.counters = tuple(counters)
    text = f"{foe.name} was ready for {EFFECTS[pick.effect].name}"
    pick.fight.tell(Kind.REVEAL, text, "a prepared counter replaces it", foe, callout="Counter!")
    replacements = legal_picks(pick.exchange, attacking=not pick.attacking, irresistible=True)
    return (yield from _choose(replacements, "counters with an effect that cannot be resisted"))


def apply_effects(exchange: Exchange, when: When) -> Flow[None]:
    for pick in list(exchange.picks):
        effect = EFFECTS[pick.effect]
        if effect.when is when and effect.rule and (pick.chooser.active or when is not When.LAST):
            yield from effect.rule(pick) or ()

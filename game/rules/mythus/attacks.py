"""The acts that use a weapon: Attack, Await, Charge and Shoot."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Flow, Intent, Option, done, worded
from game.core.ruleset import Verb
from game.rules.common import movement
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythus import chances, moves, reach, timing
from game.rules.mythus.blows import strike, when
from game.rules.mythus.schema import Use
from game.rules.mythus.state import Combat, Persona

SHORTEST_CHARGE = 2


@dataclass(frozen=True)
class Swing:
    """The value of an option that uses a weapon."""

    hands: tuple[int, ...]
    """Those that could do it, the likeliest first."""
    path: tuple[Cell, ...] = ()

    @property
    def end(self) -> Cell | None:
        return self.path[-1] if self.path else None

    @property
    def charging(self) -> bool:
        return len(self.path) >= SHORTEST_CHARGE


def _ready_hands(battle: Combat, persona: Persona, verb: str) -> list[int] | str:
    """The hands that have an attack left and time to make it, or why none has."""
    shooting = verb == "shoot"
    armed = [h for h, w in enumerate(persona.held) if (w.use is Use.MISSILE if shooting else w.melee)]
    if not armed:
        return f"No {'missile' if shooting else 'melee'} weapon is in hand."
    able = [hand for hand in armed if timing.may_strike(battle, persona, hand)]
    if not able:
        return "This turn’s attacks have all gone on blows and parries."
    late = {h: timing.refusal(battle, persona, timing.price_of(battle, verb, persona.held[h])) for h in able}
    return [hand for hand in able if not late[hand]] or late[able[0]]


def _option(battle: Combat, persona: Persona, verb: str, foe: Persona, swing: Swing) -> Option:
    def preference(hand: int) -> tuple[bool, float]:
        weapon = persona.held[hand]
        declared = persona.order is not None and persona.order.hand == hand
        return declared, weapon.damage.mean + chances.damage_shift(persona, weapon, foe)

    if len(swing.hands) > 1:
        swing = Swing(tuple(sorted(swing.hands, key=preference, reverse=True)), swing.path)
    weapon = persona.held[swing.hands[0]]
    left = counted(timing.attacks_left(battle, persona, swing.hands[0]), "attack")
    return Option(
        f"{verb}:{foe.id}",
        f"{verb.capitalize()} {foe.name}",
        Intent.ATTACK,
        foe.id,
        price=worded(timing.cost(battle, persona, timing.price_of(battle, verb, weapon))),
        hint=f"{weapon.name}, {weapon.damage}; {left} left for blows and parries.",
        value=swing,
    )


def planned(battle: Combat, persona: Persona, option: Option) -> chances.Attack:
    """The attack that an option would make as things stand."""
    swing: Swing = option.value
    assert option.target
    target = battle.fighters[option.target]
    return chances.aim(battle, persona, target, swing.hands[0], at=swing.end, charging=swing.charging)


def _offer_attack(battle: Combat, persona: Persona) -> Offer:
    hands = _ready_hands(battle, persona, "attack")
    if isinstance(hands, str):
        return hands
    options = []
    for foe in battle.known_foes(persona):
        if able := tuple(h for h in hands if reach.within_reach(battle, persona, foe, persona.held[h].reach)):
            options.append(_option(battle, persona, "attack", foe, Swing(able)))
    return options or "No foe is within reach."


def _attack(battle: Combat, persona: Persona, option: Option) -> Flow[None]:
    return strike(battle, planned(battle, persona, option))


def _offer_await(battle: Combat, persona: Persona) -> Offer:
    hands = _ready_hands(battle, persona, "await")
    if isinstance(hands, str):
        return hands
    if persona.free_action:
        return "Nobody else moves during a free action."
    if reach.in_melee(battle, persona):
        return "A foe is within reach already."
    hands.sort(key=lambda hand: -persona.held[hand].reach)
    cost = timing.cost(battle, persona, timing.price_of(battle, "await", persona.held[hands[0]]))
    hint = "Attack whoever has come within reach by your count."
    return [
        Option(
            "await", "Await a foe", Intent.DEFEND, price=worded(cost), hint=hint, value=Swing(tuple(hands))
        )
    ]


def _await(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    """Had anyone come, the order would have become an Attack."""
    battle.tell(Kind.NOTE, f"{persona.name} stands ready", f"{when(battle)} · nobody is in reach", persona)
    return done()


def _offer_shoot(battle: Combat, persona: Persona) -> Offer:
    hands = _ready_hands(battle, persona, "shoot")
    if isinstance(hands, str):
        return hands
    if reach.engagers(battle, persona):
        return "Nobody can shoot while within a foe’s reach."
    options = []
    for foe in battle.known_foes(persona):
        cells = battle.cells(foe)
        if able := tuple(h for h in hands if reach.in_range(battle, persona, cells, persona.held[h].range)):
            options.append(_option(battle, persona, "shoot", foe, Swing(able)))
    return options or "No foe is in sight and in range."


def _offer_charge(battle: Combat, persona: Persona) -> Offer:
    hands = _ready_hands(battle, persona, "charge")
    if isinstance(hands, str):
        return hands
    if persona.prone:
        return "Stand up first."
    engaged = bool(reach.engagers(battle, persona))
    if engaged and not persona.order:
        return "Nobody can begin a charge while within a foe’s reach."
    # Ruling: a charge already declared goes in, without its bonus, at a foe who has come too near for it.
    shortest = 0 if persona.order else SHORTEST_CHARGE
    length = max(persona.held[hand].reach for hand in hands)
    hands = [hand for hand in hands if persona.held[hand].reach == length]
    farthest = moves.allowance(battle, persona, "charge") + length
    foes = [foe for foe in battle.known_foes(persona) if battle.gap(persona, foe) <= farthest]
    options = []
    if foes:
        routes = moves.routes_for(battle, persona, "charge")
        stops = [persona.cell, *movement.destinations(battle, persona, routes)]
        for foe in foes:
            path = _run_up(battle, persona, foe, length, routes, stops)
            if path is None or len(path) < shortest or (engaged and reach.left_behind(battle, persona, path)):
                continue
            option = _option(battle, persona, "charge", foe, Swing(tuple(hands), path))
            option.cell, option.routes = option.value.end, routes
            options.append(option)
    return (
        options or f"No foe lies at the end of a clear run of {SHORTEST_CHARGE} to {farthest - length} cells."
    )


def _run_up(
    battle: Combat, persona: Persona, foe: Persona, length: int, routes: Routes, stops: list[Cell]
) -> tuple[Cell, ...] | None:
    """The straightest way at the foe on which every step gains a cell and none is slowed or hurt."""
    steps = max(0, battle.gap(persona, foe) - length)
    ends = [
        cell
        for cell in stops
        if routes.costs[cell] == steps
        and reach.within_reach(battle, persona, foe, length, cell)
        and not moves.hazard_along(battle, routes.path(cell))
    ]
    if not ends or not battle.sight(persona, foe).clear:
        return None
    span = battle.board.grid.span
    return routes.path(min(ends, key=lambda cell: span(persona.cell, cell) + span(cell, foe.cell)))


def _charge(battle: Combat, persona: Persona, option: Option) -> Flow[None]:
    swing: Swing = option.value
    assert option.target
    foe, hand = battle.fighters[option.target], swing.hands[0]
    if swing.charging:
        detail = f"{when(battle)} · {counted(len(swing.path), 'cell')}"
        battle.reveal(persona)
        battle.tell(Kind.EFFECT, f"{persona.name} charges {foe.name}", detail, persona, callout="Charge")
    else:
        detail = f"{when(battle)} · a plain attack instead"
        battle.tell(Kind.NOTE, f"{persona.name} has no room to charge", detail, persona)
    yield from moves.travel(battle, persona, swing.path)
    arrived = persona.fighting and reach.within_reach(battle, persona, foe, persona.held[hand].reach)
    if arrived and foe.fighting and timing.may_strike(battle, persona, hand):
        yield from strike(battle, chances.aim(battle, persona, foe, hand, charging=swing.charging))


ATTACK = Action(
    Verb("attack", "Attack", "sword", "Strike a foe in reach. A lighter weapon lands sooner.", common=True),
    _offer_attack,
    _attack,
)
AWAIT = Action(
    Verb("await", "Await", "spear", "Declare an attack on whoever has come within reach by your count."),
    _offer_await,
    _await,
)
CHARGE = Action(
    Verb("charge", "Charge", "chevron_triple_right", "Run at a foe and attack with a bonus.", common=True),
    _offer_charge,
    _charge,
)
SHOOT = Action(
    Verb("shoot", "Shoot", "bow_arrow", "Load and loose. Only a shield can parry it."), _offer_shoot, _attack
)

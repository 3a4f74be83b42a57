"""The acts that use a weapon: Attack, Await, Charge and Shoot."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import destinations
from game.rules.common.wording import counted
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.attack import strike
from game.rules.mythus.play.damage import damage_shift
from game.rules.mythus.play.movement import allowance, could_strike, hazard_along, routes_for, travel
from game.rules.mythus.play.wording import act_label, when
from game.rules.mythus.state import Battle, Fighter

SHORTEST_CHARGE = 2


@dataclass(frozen=True)
class Swing:
    """The payload of an option that uses a weapon."""

    hands: tuple[int, ...]
    """Those that could do it, the likeliest first."""
    path: tuple[Cell, ...] = ()

    @property
    def end(self) -> Cell | None:
        return self.path[-1] if self.path else None

    @property
    def charging(self) -> bool:
        return len(self.path) >= SHORTEST_CHARGE


def _weapon_action(
    verb: Verb,
    offer_with: Callable[[Battle, Fighter, list[int]], Offer[Swing]],
    play: Callable[[Battle, Fighter, Option[Swing]], Flow[None]],
) -> Action[Battle, Fighter, Swing]:
    """`offer_with` is given the hands that have a fit weapon, an attack left and time to make it."""
    shooting = verb.id == "shoot"

    def offer(battle: Battle, fighter: Fighter) -> Offer[Swing]:
        armed = [hand for hand, w in enumerate(fighter.held) if (w.range if shooting else w.melee)]
        if not armed:
            return f"No {'missile' if shooting else 'melee'} weapon is in hand."
        able = [hand for hand in armed if timing.may_strike(battle, fighter, hand)]
        if not able:
            return "This turn’s attacks have all gone on blows and parries."
        late = {hand: timing.refusal(battle, fighter, verb.id, fighter.held[hand]) for hand in able}
        hands = [hand for hand in able if not late[hand]]
        return offer_with(battle, fighter, hands) if hands else late[able[0]]

    return Action(verb, offer, play)


def _option(battle: Battle, fighter: Fighter, verb: str, foe: Fighter, swing: Swing) -> Option[Swing]:
    def preference(hand: int) -> tuple[bool, float]:
        weapon = fighter.held[hand]
        declared = fighter.next_act is not None and fighter.next_act.hand == hand
        return declared, weapon.damage.mean + damage_shift(fighter, weapon, foe)

    if len(swing.hands) > 1:
        swing = Swing(tuple(sorted(swing.hands, key=preference, reverse=True)), swing.path)
    weapon = fighter.held[swing.hands[0]]
    left = counted(timing.attacks_left(battle, fighter, swing.hands[0]), "attack")
    return Option(
        f"{verb}:{foe.id}",
        act_label(battle, fighter, f"{verb}:{foe.id}"),
        Intent.ATTACK,
        foe.id,
        price=timing.price(battle, fighter, verb, weapon),
        hint=f"{weapon.name}, {weapon.damage}; {left} left for blows and parries.",
        payload=swing,
    )


def planned(battle: Battle, fighter: Fighter, option: Option[Swing]) -> chances.Attack:
    """The attack that an option would make as things stand."""
    swing, target = option.payload, battle.fighters[str(option.target)]
    return chances.aim(battle, fighter, target, swing.hands[0], at=swing.end, charging=swing.charging)


def _at_each_foe(battle: Battle, fighter: Fighter, verb: str, hands: list[int]) -> list[Option[Swing]]:
    return [
        _option(battle, fighter, verb, foe, Swing(able))
        for foe in battle.known_foes(fighter)
        if (able := tuple([h for h in hands if reach.carries_to(battle, fighter, foe, fighter.held[h])]))
    ]


def _offer_attack(battle: Battle, fighter: Fighter, hands: list[int]) -> Offer[Swing]:
    return _at_each_foe(battle, fighter, "attack", hands) or "No foe is within reach."


def _attack(battle: Battle, fighter: Fighter, option: Option[Swing]) -> Flow[None]:
    return strike(battle, planned(battle, fighter, option))


def _offer_await(battle: Battle, fighter: Fighter, hands: list[int]) -> Offer[Swing]:
    if fighter.free_action:
        return "Nobody else moves during a free action."
    if reach.in_melee(battle, fighter):
        return "A foe is within reach already."
    hands.sort(key=lambda hand: -fighter.held[hand].reach)
    price = timing.price(battle, fighter, "await", fighter.held[hands[0]])
    label, hint = act_label(battle, fighter, "await"), "Attack whoever has come within reach by your count."
    return [Option("await", label, Intent.DEFEND, price=price, hint=hint, payload=Swing(tuple(hands)))]


def _await(battle: Battle, fighter: Fighter, _: Option[Swing]) -> Flow[None]:
    """Had anyone come, the act would have become an Attack."""
    battle.tell(Kind.NOTE, f"{fighter.name} stands ready", f"{when(battle)} · nobody is in reach", fighter)
    return done()


def _offer_shoot(battle: Battle, fighter: Fighter, hands: list[int]) -> Offer[Swing]:
    if reach.engagers(battle, fighter):
        return "Nobody can shoot while within a foe’s reach."
    return _at_each_foe(battle, fighter, "shoot", hands) or "No foe is in sight and in range."


def _offer_charge(battle: Battle, fighter: Fighter, hands: list[int]) -> Offer[Swing]:
    if fighter.prone:
        return "Stand up first."
    engaged = bool(reach.engagers(battle, fighter))
    if engaged and not fighter.next_act:
        return "Nobody can begin a charge while within a foe’s reach."
    # Ruling: a charge already declared goes in, without its bonus, at a foe who has come too near for it.
    shortest = 0 if fighter.next_act else SHORTEST_CHARGE
    length = max(fighter.held[hand].reach for hand in hands)
    hands = [hand for hand in hands if fighter.held[hand].reach == length]
    longest = allowance(battle, fighter, "charge")
    foes = [foe for foe in battle.known_foes(fighter) if battle.gap(fighter, foe) <= longest + length]
    options = []
    if foes:
        routes = routes_for(battle, fighter, "charge")
        stops = [fighter.cell, *destinations(battle, fighter, routes)]
        for foe in foes:
            path = _run_up(battle, fighter, foe, length, routes, stops)
            if path is None or len(path) < shortest:
                continue
            passed = reach.left_behind(battle, fighter, path)
            if engaged and passed:
                continue
            option = _option(battle, fighter, "charge", foe, Swing(tuple(hands), path))
            option.cell, option.routes = option.payload.end, routes
            option.provokes = tuple(each.id for each in passed if could_strike(battle, each, fighter))
            options.append(option)
    return options or f"No foe lies at the end of a clear run of {SHORTEST_CHARGE} to {longest} cells."


def _run_up(
    battle: Battle, fighter: Fighter, foe: Fighter, length: int, routes: Routes, stops: list[Cell]
) -> tuple[Cell, ...] | None:
    """The straightest way at the foe on which every step gains a cell and none is slowed or hurt."""
    steps = max(0, battle.cells_apart(fighter, foe) - length)
    ends = [
        cell
        for cell in stops
        if routes.costs[cell] == steps
        and reach.within_reach(battle, fighter, foe, length, cell)
        and not hazard_along(battle, fighter, routes.path(cell))
    ]
    if not ends or not battle.sight(fighter, foe).clear:
        return None
    span = battle.board.grid.span
    return routes.path(min(ends, key=lambda cell: span(fighter.cell, cell) + span(cell, foe.cell)))


def _charge(battle: Battle, fighter: Fighter, option: Option[Swing]) -> Flow[None]:
    swing, foe, hand = option.payload, battle.fighters[str(option.target)], option.payload.hands[0]
    if swing.charging:
        detail = f"{when(battle)} · {counted(len(swing.path), 'cell')}"
        battle.reveal(fighter)
        battle.tell(Kind.EFFECT, f"{fighter.name} charges {foe.name}", detail, fighter, callout="Charge")
    else:
        detail = f"{when(battle)} · a plain attack instead"
        battle.tell(Kind.NOTE, f"{fighter.name} has no room to charge", detail, fighter)
    yield from travel(battle, fighter, swing.path)
    arrived = fighter.fighting and reach.within_reach(battle, fighter, foe, fighter.held[hand].reach)
    if arrived and foe.fighting and timing.may_strike(battle, fighter, hand):
        yield from strike(battle, chances.aim(battle, fighter, foe, hand, charging=swing.charging))


ATTACK = _weapon_action(
    Verb("attack", "Attack", "sword", "Strike a foe in reach. A lighter weapon lands sooner.", slot=1),
    _offer_attack,
    _attack,
)
AWAIT = _weapon_action(
    Verb("await", "Await", "spear", "Declare an attack on whoever has come within reach by your count."),
    _offer_await,
    _await,
)
CHARGE = _weapon_action(
    Verb("charge", "Charge", "chevron_triple_right", "Run at a foe and attack with a bonus.", slot=6),
    _offer_charge,
    _charge,
)
SHOOT = _weapon_action(
    Verb("shoot", "Shoot", "bow_arrow", "Load and loose. Only a shield can parry it.", slot=7),
    _offer_shoot,
    _attack,
)

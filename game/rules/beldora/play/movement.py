"""The movement actions: walk, dash, sprint, withdraw, tumble, crouch, stand, pick up, mount and dismount."""

from __future__ import annotations

from functools import partial

from game.core.events import Kind
from game.core.map.terrain import Cover
from game.core.questions import Decision, Flow, Intent, Option, Price, done
from game.core.ruleset import Verb
from game.core.victory.base import is_beside
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort, motion
from game.rules.beldora.play.checks import check, describe_check
from game.rules.beldora.play.damage import knock_down, unseat
from game.rules.beldora.play.effort import MOVEMENT, Effort, together
from game.rules.beldora.play.motion import DASH_TO, SPRINT_TO, TUMBLE_TO, WITHDRAW_TO
from game.rules.beldora.play.reach import obstacles_beside, threat_range, threats_to
from game.rules.beldora.state import Battle, Fighter, Gait
from game.rules.common import mounts
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import cell_options, free_steps
from game.rules.common.wording import counted

TUMBLE_DC, TUMBLE_TILES = 12, 2
CROUCH_DC = MOUNT_DC = 10
TILE = "tile"
NO_MOVEMENT = "No Movement is left."
NO_ROOM = "There is nowhere to go."
ON_FOOT_ONLY = "Only a fighter who stands on its own feet can."


def half_move(fighter: Fighter) -> Price:
    return Price(max(1, fighter.speed // 2), TILE, "Half Movement")


def _walks(battle: Battle, mover: Fighter) -> Offer:
    if not mover.movement:
        return NO_MOVEMENT
    cells, reached = motion.moves(battle, mover, mover.movement)
    options = cell_options(
        battle, mover, "move", cells, reached, MOVEMENT, Intent.RETREAT if mover.broken else Intent.MOVE
    )
    motion.Perils(battle, mover, reached).mark_all(options)
    return options or NO_ROOM


def _walk(battle: Battle, mover: Fighter, option: Option) -> Flow[None]:
    assert option.routes and option.cell
    return motion.travel(battle, mover, option.routes, option.cell)


def _stride(battle: Battle, mover: Fighter) -> int:
    """The tiles that each level past walking adds."""
    legs = battle.mount_or_self(mover)
    return legs.speed + (legs.rating(Skill.ENDURANCE) if legs.speed > 1 else 0)


def _haste(battle: Battle, mover: Fighter) -> list[Effort]:
    """Everything that could pay for a level past walking. A mount pays for its own."""
    legs = battle.mount_or_self(mover)
    exertions, reaction = effort.exertions(legs, furious=True), legs.reactions > 0 and effort.alert(legs)
    return [Effort.ACTION] * (legs.actions > 0) + exertions + [Effort.REACTION] * reaction


def _describe_run(gait: Gait, battle: Battle, mover: Fighter) -> str:
    tiles = mover.movement + (gait - mover.paid_gait) * _stride(battle, mover)
    return f"Up to {tiles} tiles{' without a detour' * (gait is Gait.SPRINT)}, for motion {gait:d}."


def _runs(gait: Gait, battle: Battle, mover: Fighter) -> Offer:
    verb, levels, efforts = gait.name.lower(), gait - mover.paid_gait, _haste(battle, mover)
    dues = levels - mover.running_start
    if levels <= 0:
        return f"Already {mover.paid_gait.label}."
    if mover.prone or battle.mount_or_self(mover).speed == 1:
        return "Only a crawl is possible."
    if dues > len(efforts):
        return f"It takes {dues} of the Action, the Exert and a Reaction."
    if not any(motion.moves(battle, mover, tiles)[0] for tiles in (1, mover.movement)):
        return NO_ROOM
    price = together(*(each.price for each in efforts[:dues])) if dues else MOVEMENT
    hint = _describe_run(gait, battle, mover)
    return [Option(verb, verb.capitalize(), Intent.MOVE, price=price, hint=hint)]


def _run(gait: Gait, battle: Battle, mover: Fighter, _: Option) -> Flow[None]:
    """Only the levels that the chosen distance needs are paid for."""
    legs, stride = battle.mount_or_self(mover), _stride(battle, mover)
    cells, reached = motion.moves(battle, mover, mover.movement + (gait - mover.paid_gait) * stride)
    if gait is Gait.SPRINT:
        dash = mover.movement + (Gait.DASH - mover.paid_gait) * stride
        cells = [c for c in cells if reached.costs[c] <= dash or motion.straight(battle, mover, reached, c)]
    where, hint = SPRINT_TO if gait is Gait.SPRINT else DASH_TO, _describe_run(gait, battle, mover)
    cell = yield from motion.choose_cell(battle, mover, where, cells, reached, hint)
    gaps = (battle.gap(mover, foe, cell) for foe in battle.opponents(mover))
    to_fight = legs is mover and any(gap <= threat_range(mover) for gap in gaps)
    paid = []
    while reached.costs[cell] > mover.movement:
        if mover.running_start:
            mover.running_start = False
        else:
            efforts = sorted(_haste(battle, mover), key=lambda each: to_fight and each is Effort.ACTION)
            paid.append((yield from effort.choose_effort(battle, legs, efforts)))
            effort.spend(battle, legs, paid[-1])
        mover.paid_gait = Gait(mover.paid_gait + 1)
        mover.movement += stride
    if paid:
        text = f"{legs.name} breaks into a {mover.paid_gait.name.lower()}"
        battle.tell(Kind.NOTE, text, " + ".join(paid), mover)
    yield from motion.travel(battle, mover, reached, cell)


def _withdrawal_tiles(battle: Battle, mover: Fighter) -> int:
    tiles = half_move(battle.mount_or_self(mover)).amount + max(0, mover.rating(Skill.TACTICS))
    return min(mover.movement, tiles)


def _withdrawals(battle: Battle, mover: Fighter) -> Offer:
    efforts, tiles = effort.for_action(mover), _withdrawal_tiles(battle, mover)
    if not threats_to(battle, mover):
        return "No foe threatens you."
    if not efforts or not tiles:
        return NO_MOVEMENT if efforts else effort.SPENT
    if not motion.moves(battle, mover, 1)[0]:
        return NO_ROOM
    hint = f"Up to {counted(tiles, 'tile')}, provoking nothing."
    price = together(efforts[0].price, MOVEMENT)
    return [Option("withdraw", "Withdraw", Intent.RETREAT, price=price, hint=hint)]


def _withdraw(battle: Battle, mover: Fighter, _: Option) -> Flow[None]:
    tiles = _withdrawal_tiles(battle, mover)
    return effort.as_action(battle, mover, _slip(battle, mover, WITHDRAW_TO, tiles))


def _slip(battle: Battle, mover: Fighter, where: Decision[None], tiles: int) -> Flow[None]:
    cells, reached = motion.moves(battle, mover, tiles)
    cell = yield from motion.choose_cell(battle, mover, where, cells, reached, "Leaving provokes nothing.")
    yield from motion.travel(battle, mover, reached, cell, careful=True)
    mover.movement = 0


def _afoot(fighter: Fighter) -> bool:
    return not (fighter.prone or fighter.carried_by or fighter.flying)


def _tumbles(battle: Battle, mover: Fighter) -> Offer:
    if not _afoot(mover):
        return ON_FOOT_ONLY
    if mover.movement < TUMBLE_TILES or not threats_to(battle, mover):
        return f"It takes {TUMBLE_TILES} tiles of Movement, and a foe to get away from."
    if not motion.moves(battle, mover, 1)[0]:
        return NO_ROOM
    odds = describe_check(mover, Skill.TUMBLING, TUMBLE_DC)
    hint = f"{odds}: roll {TUMBLE_TILES} tiles, provoking nothing, or else fall prone."
    return [Option("tumble", "Tumble", Intent.RETREAT, price=MOVEMENT, hint=hint)]


def _tumble(battle: Battle, mover: Fighter, _: Option) -> Flow[None]:
    if (yield from check(battle, mover, Skill.TUMBLING, TUMBLE_DC, "tumble")):
        yield from _slip(battle, mover, TUMBLE_TO, TUMBLE_TILES)
    else:
        mover.movement = 0
        knock_down(battle, mover)


def _crouches(battle: Battle, fighter: Fighter) -> Offer:
    if not _afoot(fighter) or fighter.crouched:
        return ON_FOOT_ONLY
    if not fighter.movement:
        return NO_MOVEMENT
    beside = (each.terrain.cover for each in obstacles_beside(battle, fighter))
    if not battle.board[fighter.cell].concealment and Cover.LOW not in beside:
        return "There is no partial cover to crouch behind."
    hint = f"{describe_check(fighter, Skill.STEALTH, CROUCH_DC)}: partial cover is near total until you move."
    return [Option("crouch", "Crouch", Intent.DEFEND, price=MOVEMENT, hint=hint)]


def _crouch(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.movement = 0
    fighter.halt()
    fighter.crouched = yield from check(battle, fighter, Skill.STEALTH, CROUCH_DC, "crouch out of sight")


def _risings(_: Battle, fighter: Fighter) -> Offer:
    if not fighter.prone:
        return "Not prone."
    if fighter.movement < half_move(fighter).amount:
        return "It takes half your Movement."
    return [Option("stand", "Stand up", Intent.READY, price=half_move(fighter), hint="Be rid of Prone.")]


def _stand(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.movement -= half_move(fighter).amount
    fighter.prone = False
    battle.tell(Kind.NOTE, f"{fighter.name} gets up", actor=fighter)
    return done()


def _pickings(battle: Battle, fighter: Fighter) -> Offer[int]:
    if fighter.movement < half_move(fighter).amount:
        return "It takes half your Movement."
    return [
        Option(
            f"pick-up:{slot}",
            f"Pick up the {each.weapon.name.lower()}",
            Intent.READY,
            price=half_move(fighter),
            hint="Take it in hand again.",
            payload=slot,
        )
        for slot, each in enumerate(fighter.armaments)
        if each.dropped_at and is_beside(battle, fighter, each.dropped_at)
    ] or "No weapon of yours lies within reach."


def _pick_up(battle: Battle, fighter: Fighter, option: Option[int]) -> Flow[None]:
    armament = fighter.armaments[option.payload]
    armament.dropped_at, fighter.in_hand = None, option.payload
    fighter.movement -= half_move(fighter).amount
    battle.tell(Kind.NOTE, f"{fighter.name} picks up the {armament.weapon.name.lower()}", actor=fighter)
    return done()


def _mountings(battle: Battle, rider: Fighter) -> Offer:
    steeds = [each for each in mounts.free_steeds(battle, rider) if not each.prone and each.rank > rider.rank]
    if not steeds or not _afoot(rider) or not rider.good_arms:
        return "There is no free mount that you could climb on."
    if not rider.movement:
        return NO_MOVEMENT
    hint = f"{describe_check(rider, Skill.RIDING, MOUNT_DC)} to get into the saddle."
    return [
        Option(f"mount:{s.id}", f"Mount {s.name}", Intent.SUPPORT, s.id, None, MOVEMENT, hint) for s in steeds
    ]


def _mount(battle: Battle, rider: Fighter, option: Option) -> Flow[None]:
    steed = battle.fighters[str(option.target)]
    rider.movement, rider.crouched = 0, False
    if (yield from check(battle, rider, Skill.RIDING, MOUNT_DC, "mount")):
        rider.halt()
        steed.halt()
        mounts.get_on(battle, rider, steed)
        steed.movement = 0


def _dismountings(battle: Battle, rider: Fighter) -> Offer:
    efforts = effort.for_action(rider)
    if not rider.carried_by or not efforts:
        return effort.SPENT if rider.carried_by else "Not mounted."
    if not free_steps(battle, rider):
        return "There is no room to get down."
    price = together(efforts[0].price, MOVEMENT)
    return [Option("dismount", "Dismount", price=price, hint="The mount fights on by itself.")]


def _dismount(battle: Battle, rider: Fighter, _: Option) -> Flow[None]:
    effort.spend(battle, rider, effort.for_action(rider)[0])
    battle.tell(Kind.NOTE, f"{rider.name} dismounts", actor=rider)
    unseat(battle, rider)
    rider.halt()
    return done()


_MOVE_HELP = "Two tiles or more put you in motion: better in melee, worse at range."
MOVE = Action(Verb("move", "Move", "walk", _MOVE_HELP, slot=2), _walks, _walk)
DASH = Action(
    Verb("dash", "Dash", "run", "Go twice as far, for an Action, the Exert or a Reaction. Motion 2."),
    partial(_runs, Gait.DASH),
    partial(_run, Gait.DASH),
)
SPRINT = Action(
    Verb("sprint", "Sprint", "run_fast", "Go three times as far in a line. Motion 3, but it is tiring."),
    partial(_runs, Gait.SPRINT),
    partial(_run, Gait.SPRINT),
)
STAND = Action(
    Verb("stand", "Stand up", "human_handsup", "Get up, for half your Movement.", slot=10), _risings, _stand
)
WITHDRAW = Action(
    Verb("withdraw", "Withdraw", "arrow_u_left_top", "Back out of a threat range unharmed.", slot=3),
    _withdrawals,
    _withdraw,
)
FOOTWORK = (
    WITHDRAW,
    Action(
        Verb("tumble", "Tumble", "rotate_right", "Roll clear without spending an Action."), _tumbles, _tumble
    ),
    Action(
        Verb("crouch", "Crouch", "arrow_collapse_down", "Make the most of low cover."), _crouches, _crouch
    ),
)
PICK_UP = Action(
    Verb("pick-up", "Pick up", "tray_arrow_up", "Recover a weapon that you dropped."), _pickings, _pick_up
)
MOUNT = Action(Verb("mount", "Mount", "horse_human", "Climb on a free mount beside you."), _mountings, _mount)
DISMOUNT = Action(
    Verb("dismount", "Dismount", "horse", "Get down beside your mount."), _dismountings, _dismount
)

"""Table 1's lesser acts, and the table of them all."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions
from game.rules.common.mounts import mount_of
from game.rules.common.wording import signed
from game.rules.common.zones import at_edge
from game.rules.mythus.content import Weapon, WeaponUse
from game.rules.mythus.play import castings, movement, powers, reach, stances, timing, weapon_actions
from game.rules.mythus.play.wording import act_label, kit_name, when
from game.rules.mythus.state import Battle, Fighter, Phase

_HOPELESS_ODDS = 3
_ROOM_TO_SHOOT = 5
"""With no foe this near, an archer is better off with the bow in hand."""


def _sole_option(battle: Battle, fighter: Fighter, verb: str, intent: Intent, hint: str) -> Offer:
    label, price = act_label(battle, fighter, verb), timing.price(battle, fighter, verb)
    return timing.refusal(battle, fighter, verb) or [Option(verb, label, intent, price=price, hint=hint)]


def _offer_dodge(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.dodging:
        return "Dodging twice is no better than once."
    hint = f"{signed(timing.act(battle, 'dodge').fac)} to be hit (FAC) for the rest of the turn."
    return _sole_option(battle, fighter, "dodge", Intent.DEFEND, hint)


def _dodge(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    fighter.dodging = True
    detail = (
        f"{when(battle)} · {signed(timing.act(battle, 'dodge').fac)} to be hit (FAC) for the rest of the turn"
    )
    battle.tell(Kind.DODGE, f"{fighter.name} dodges", detail, fighter, callout="Dodging")
    return done()


def _needs(battle: Battle, fighter: Fighter, weapons: tuple[Weapon, ...]) -> bool:
    """Whether the persona cannot fight as it should without these."""
    if not fighter.held:
        return weapons == fighter.profile.weapons
    if not reach.longest_reach(fighter):
        return any(weapon.melee for weapon in weapons) and bool(reach.engagers(battle, fighter))
    bow = weapons == fighter.profile.weapons and weapons[0].use is WeaponUse.MISSILE
    return bow and all(battle.gap(fighter, foe) > _ROOM_TO_SHOOT for foe in battle.known_foes(fighter))


def _offer_draw(battle: Battle, fighter: Fighter) -> Offer[tuple[Weapon, ...]]:
    options = [
        Option(
            f"draw:{kit}",
            act_label(battle, fighter, f"draw:{kit}"),
            Intent.READY if _needs(battle, fighter, weapons) else Intent.OTHER,
            price=timing.price(battle, fighter, "draw"),
            hint=f"{weapons[0].damage}, delay {weapons[0].speed} (Speed Factor). Spent attacks stay spent.",
            payload=weapons,
        )
        for kit, weapons in fighter.profile.kits.items()
        if weapons and weapons != fighter.held
    ]
    if not options:
        return "There is no other weapon to draw."
    return timing.refusal(battle, fighter, "draw") or options


def _draw(battle: Battle, fighter: Fighter, option: Option[tuple[Weapon, ...]]) -> Flow[None]:
    fighter.held = option.payload
    battle.tell(Kind.NOTE, f"{fighter.name} draws the {kit_name(fighter.held)}", when(battle), fighter)
    return done()


def _offer_stand(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.prone:
        return "This persona is not prone."
    hint = "The prone cannot move and are easy to hit."
    return _sole_option(battle, fighter, "stand-up", Intent.READY, hint)


def _stand(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.prone = False
    battle.tell(Kind.NOTE, f"{fighter.name} stands up", when(battle), fighter)
    return done()


def _offer_speak(battle: Battle, fighter: Fighter) -> Offer:
    if not any(friend.surprise for friend in battle.friends(fighter)):
        return "No friend is in need of a warning."
    hint = "Surprised friends can parry again and are no easier to hit, though their turn stays lost."
    return _sole_option(battle, fighter, "speak", Intent.SUPPORT, hint)


def _speak(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    warned = [friend for friend in battle.friends(fighter) if friend.surprise]
    for friend in warned:
        friend.surprise = None
    seen = ", ".join(friend.name for friend in warned if not friend.hidden)
    detail = when(battle) + f" · now on guard: {seen}" * bool(seen)
    battle.tell(Kind.EFFECT, f"{fighter.name} shouts a warning", detail, fighter, callout="Look out!")
    return done()


def _offer_interact(battle: Battle, fighter: Fighter) -> Offer[Use]:
    offer = interactions(battle, fighter, timing.price(battle, fighter, "interact"))
    return offer if isinstance(offer, str) else timing.refusal(battle, fighter, "interact") or offer


def _offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter):
        return "Only someone on the edge of the map can flee."
    if reach.engagers(battle, fighter):
        return "Nobody can flee while within a foe’s reach."
    offer = _sole_option(battle, fighter, "flee", Intent.GIVE_UP, "Leave the battle for good.")
    return movement.hindrance(battle, fighter, "flee") or offer


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    for leaver in filter(None, (fighter, mount_of(battle, fighter))):
        battle.set_status(leaver, Status.FLED, when(battle))
    return done()


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_no_surrender(battle, fighter):
        return why
    foes, friends = battle.known_foes(fighter), [fighter, *battle.friends(fighter)]
    if not fighter.dazed and len(foes) < _HOPELESS_ODDS * len(friends):
        return "Only the dazed, or those outnumbered three to one, surrender."
    return _sole_option(battle, fighter, "surrender", Intent.GIVE_UP, "Leave the fight alive.")


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    battle.set_status(fighter, Status.SURRENDERED, when(battle))
    return done()


def _offer_wait(battle: Battle, fighter: Fighter) -> Offer:
    if battle.phase is Phase.DECLARATION and fighter.next_act and not fighter.declared:
        return [Option("wait", "Go on casting", Intent.PASS, hint="The Casting is this turn’s act.")]
    label = "Stop here" if battle.phase is Phase.COUNT else "Wait"
    hint = "Act no more in this turn. Attacks left over can still parry."
    return [Option("wait", label, Intent.PASS, hint=hint)]


DODGE = Action(
    Verb("dodge", "Dodge", "swap_horizontal", "Be harder to hit for the rest of the turn."),
    _offer_dodge,
    _dodge,
)
SPEAK = Action(Verb("speak", "Speak", "bullhorn", "Warn friends who are surprised."), _offer_speak, _speak)
WAIT = Action(
    Verb("wait", "Wait", "timer_sand", "Act no more in this turn, and keep your parries."),
    _offer_wait,
    lambda *_: done(),
)

ACTIONS = ActionTable[Battle, Fighter](
    weapon_actions.ATTACK,
    weapon_actions.SHOOT,
    castings.CAST,
    powers.POWERS,
    weapon_actions.CHARGE,
    weapon_actions.AWAIT,
    movement.MOVE,
    movement.RUN,
    movement.WITHDRAW,
    stances.OFFENSIVE,
    stances.DEFENSIVE,
    DODGE,
    Action(
        Verb("draw", "Draw", "knife_military", "Draw a weapon, or swap to another.", slot=4),
        _offer_draw,
        _draw,
    ),
    Action(
        Verb("stand-up", "Stand up", "human_handsup", "Get back on your feet.", slot=10), _offer_stand, _stand
    ),
    SPEAK,
    stances.STANDING_STANCE,
    Action(INTERACT, _offer_interact, interact),
    Action(Verb("flee", "Flee", "exit_run", "Leave the battle by the edge of the map."), _offer_flee, _flee),
    Action(Verb("surrender", "Surrender", "flag", "Give up, and live."), _offer_surrender, _surrender),
    WAIT,
)

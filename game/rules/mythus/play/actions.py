"""Table 1's lesser acts, and the table of them all."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done, worded
from game.core.ruleset import Verb
from game.rules.common import interact as scenery
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.mounts import mount_of
from game.rules.common.wording import signed
from game.rules.common.zones import at_edge
from game.rules.mythus.content import Weapon, WeaponUse
from game.rules.mythus.play import castings, movement, reach, stances, timing, weapon_actions
from game.rules.mythus.play.attack import when
from game.rules.mythus.state import Battle, Fighter, Phase

_ROOM_TO_SHOOT = 5
"""With no foe this near, an archer is better off with the bow in hand."""


def _priced(battle: Battle, fighter: Fighter, verb: str, *options: Option) -> Offer:
    price = timing.price_of(battle, verb)
    for option in options:
        option.price = worded(timing.cost(battle, fighter, price))
    return timing.refusal(battle, fighter, price) or options


def _offer_dodge(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.dodging:
        return "Dodging twice is no better than once."
    hint = f"Attacks on you take FAC {signed(timing.act(battle, 'dodge').fac)} for the rest of the turn."
    return _priced(battle, fighter, "dodge", Option("dodge", "Dodge", Intent.DEFEND, hint=hint))


def _dodge(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    fighter.dodging = True
    detail = f"{when(battle)} · FAC {signed(timing.act(battle, 'dodge').fac)} for the rest of the turn"
    battle.tell(Kind.DODGE, f"{fighter.name} dodges", detail, fighter, callout="Dodging")
    return done()


def kit_name(weapons: tuple[Weapon, ...]) -> str:
    return " and ".join(weapon.name.lower() for weapon in weapons)


def _needs(battle: Battle, fighter: Fighter, weapons: tuple[Weapon, ...]) -> bool:
    """Whether the persona cannot fight as it should without these."""
    if not fighter.held:
        return weapons == fighter.profile.weapons
    if not reach.longest_reach(fighter):
        return any(weapon.melee for weapon in weapons) and bool(reach.engagers(battle, fighter))
    bow = weapons == fighter.profile.weapons and weapons[0].use is WeaponUse.MISSILE
    return bow and all(battle.gap(fighter, foe) > _ROOM_TO_SHOOT for foe in battle.known_foes(fighter))


def _offer_draw(battle: Battle, fighter: Fighter) -> Offer:
    options = [
        Option(
            f"draw:{name}",
            f"Draw the {kit_name(weapons)}",
            Intent.READY if _needs(battle, fighter, weapons) else Intent.OTHER,
            hint=f"{weapons[0].damage}, Speed Factor {weapons[0].speed}. Attacks already spent stay spent.",
            value=weapons,
        )
        for name, weapons in (("main", fighter.profile.weapons), ("spare", fighter.profile.spare))
        if weapons and weapons != fighter.held
    ]
    return _priced(battle, fighter, "draw", *options) if options else "There is no other weapon to draw."


def _draw(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    fighter.held = option.value
    battle.tell(Kind.NOTE, f"{fighter.name} draws the {kit_name(fighter.held)}", when(battle), fighter)
    return done()


def _offer_stand(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.prone:
        return "This persona is not prone."
    option = Option("stand-up", "Stand up", Intent.READY, hint="The prone cannot move and are easy to hit.")
    return _priced(battle, fighter, "stand-up", option)


def _stand(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.prone = False
    battle.tell(Kind.NOTE, f"{fighter.name} stands up", when(battle), fighter)
    return done()


def _offer_speak(battle: Battle, fighter: Fighter) -> Offer:
    if not any(friend.surprise for friend in battle.friends(fighter)):
        return "No friend is in need of a warning."
    hint = "Surprised friends can parry again and are no easier to hit, though their turn stays lost."
    return _priced(battle, fighter, "speak", Option("speak", "Shout a warning", Intent.SUPPORT, hint=hint))


def _speak(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    warned = [friend for friend in battle.friends(fighter) if friend.surprise]
    for friend in warned:
        friend.surprise = None
    detail = f"{when(battle)} · now on guard: {', '.join(friend.name for friend in warned)}"
    battle.tell(Kind.EFFECT, f"{fighter.name} shouts a warning", detail, fighter, callout="Look out!")
    return done()


def _offer_interact(battle: Battle, fighter: Fighter) -> Offer:
    price = timing.price_of(battle, "interact")
    offer = scenery.interactions(battle, fighter, worded(timing.cost(battle, fighter, price)))
    return offer if isinstance(offer, str) else timing.refusal(battle, fighter, price) or offer


def _offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter):
        return "Only someone on the edge of the map can flee."
    if reach.engagers(battle, fighter):
        return "Nobody can flee while within a foe’s reach."
    option = Option("flee", "Flee the field", Intent.GIVE_UP, hint="Leave the battle for good.")
    return movement.hindrance(battle, fighter, "flee") or _priced(battle, fighter, "flee", option)


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    for leaver in filter(None, (fighter, mount_of(battle, fighter))):
        battle.set_status(leaver, Status.FLED, when(battle))
    return done()


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.dazed and len(battle.known_foes(fighter)) < 3 * (len(battle.friends(fighter)) + 1):
        return "Only the dazed, or those outnumbered three to one, surrender."
    option = Option("surrender", "Surrender", Intent.GIVE_UP, hint="Leave the fight alive.")
    return _priced(battle, fighter, "surrender", option)


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    battle.set_status(fighter, Status.SURRENDERED, when(battle))
    return done()


def _offer_wait(battle: Battle, fighter: Fighter) -> Offer:
    label = "Stop here" if battle.phase is Phase.COUNT else "Wait"
    hint = "Act no more in this turn. Attacks left over can still parry."
    return [Option("wait", label, Intent.PASS, hint=hint)]


def _wait(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    return done()


ACTIONS = ActionTable[Battle, Fighter](
    weapon_actions.ATTACK,
    weapon_actions.SHOOT,
    castings.CAST,
    weapon_actions.CHARGE,
    weapon_actions.AWAIT,
    movement.MOVE,
    movement.RUN,
    movement.WITHDRAW,
    stances.OFFENSIVE,
    stances.DEFENSIVE,
    Action(
        Verb("dodge", "Dodge", "swap_horizontal", "Be harder to hit for the rest of the turn.", common=True),
        _offer_dodge,
        _dodge,
    ),
    Action(Verb("draw", "Draw", "knife_military", "Draw a weapon, or swap to another."), _offer_draw, _draw),
    Action(Verb("stand-up", "Stand up", "human_handsup", "Get back on your feet."), _offer_stand, _stand),
    Action(Verb("speak", "Speak", "bullhorn", "Warn friends who are surprised."), _offer_speak, _speak),
    Action(scenery.INTERACT, _offer_interact, scenery.interact),
    Action(Verb("flee", "Flee", "exit_run", "Leave the battle by the edge of the map."), _offer_flee, _flee),
    Action(Verb("surrender", "Surrender", "flag", "Give up, and live."), _offer_surrender, _surrender),
    Action(
        Verb("wait", "Wait", "timer_sand", "Act no more in this turn, and keep your parries.", common=True),
        _offer_wait,
        _wait,
    ),
)

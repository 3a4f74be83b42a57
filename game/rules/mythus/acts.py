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
from game.rules.mythus import attacks, castings, moves, reach, stances, timing
from game.rules.mythus.blows import when
from game.rules.mythus.schema import Use, Weapon
from game.rules.mythus.state import Combat, Persona, Phase

_ROOM_TO_SHOOT = 5
"""With no foe this near, an archer is better off with the bow in hand."""


def _priced(battle: Combat, persona: Persona, verb: str, *options: Option) -> Offer:
    price = timing.price_of(battle, verb)
    for option in options:
        option.price = worded(timing.cost(battle, persona, price))
    return timing.refusal(battle, persona, price) or options


def _offer_dodge(battle: Combat, persona: Persona) -> Offer:
    if persona.dodging:
        return "Dodging twice is no better than once."
    hint = f"Attacks on you take FAC {signed(timing.act(battle, 'dodge').fac)} for the rest of the turn."
    return _priced(battle, persona, "dodge", Option("dodge", "Dodge", Intent.DEFEND, hint=hint))


def _dodge(battle: Combat, persona: Persona, option: Option) -> Flow[None]:
    persona.dodging = True
    detail = f"{when(battle)} · FAC {signed(timing.act(battle, 'dodge').fac)} for the rest of the turn"
    battle.tell(Kind.DODGE, f"{persona.name} dodges", detail, persona, callout="Dodging")
    return done()


def kit_name(weapons: tuple[Weapon, ...]) -> str:
    return " and ".join(weapon.name.lower() for weapon in weapons)


def _needs(battle: Combat, persona: Persona, weapons: tuple[Weapon, ...]) -> bool:
    """Whether the persona cannot fight as it should without these."""
    if not persona.held:
        return weapons == persona.profile.weapons
    if not reach.longest_reach(persona):
        return any(weapon.melee for weapon in weapons) and bool(reach.engagers(battle, persona))
    bow = weapons == persona.profile.weapons and weapons[0].use is Use.MISSILE
    return bow and all(battle.gap(persona, foe) > _ROOM_TO_SHOOT for foe in battle.known_foes(persona))


def _offer_draw(battle: Combat, persona: Persona) -> Offer:
    options = [
        Option(
            f"draw:{name}",
            f"Draw the {kit_name(weapons)}",
            Intent.READY if _needs(battle, persona, weapons) else Intent.OTHER,
            hint=f"{weapons[0].damage}, Speed Factor {weapons[0].speed}. Attacks already spent stay spent.",
            value=weapons,
        )
        for name, weapons in (("main", persona.profile.weapons), ("spare", persona.profile.spare))
        if weapons and weapons != persona.held
    ]
    return _priced(battle, persona, "draw", *options) if options else "There is no other weapon to draw."


def _draw(battle: Combat, persona: Persona, option: Option) -> Flow[None]:
    persona.held = option.value
    battle.tell(Kind.NOTE, f"{persona.name} draws the {kit_name(persona.held)}", when(battle), persona)
    return done()


def _offer_stand(battle: Combat, persona: Persona) -> Offer:
    if not persona.prone:
        return "This persona is not prone."
    option = Option("stand-up", "Stand up", Intent.READY, hint="The prone cannot move and are easy to hit.")
    return _priced(battle, persona, "stand-up", option)


def _stand(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    persona.prone = False
    battle.tell(Kind.NOTE, f"{persona.name} stands up", when(battle), persona)
    return done()


def _offer_speak(battle: Combat, persona: Persona) -> Offer:
    if not any(friend.surprise for friend in battle.friends(persona)):
        return "No friend is in need of a warning."
    hint = "Surprised friends can parry again and are no easier to hit, though their turn stays lost."
    return _priced(battle, persona, "speak", Option("speak", "Shout a warning", Intent.SUPPORT, hint=hint))


def _speak(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    warned = [friend for friend in battle.friends(persona) if friend.surprise]
    for friend in warned:
        friend.surprise = None
    detail = f"{when(battle)} · now on guard: {', '.join(friend.name for friend in warned)}"
    battle.tell(Kind.EFFECT, f"{persona.name} shouts a warning", detail, persona, callout="Look out!")
    return done()


def _offer_interact(battle: Combat, persona: Persona) -> Offer:
    price = timing.price_of(battle, "interact")
    offer = scenery.interactions(battle, persona, worded(timing.cost(battle, persona, price)))
    return offer if isinstance(offer, str) else timing.refusal(battle, persona, price) or offer


def _offer_flee(battle: Combat, persona: Persona) -> Offer:
    if not at_edge(battle, persona):
        return "Only someone on the edge of the map can flee."
    if reach.engagers(battle, persona):
        return "Nobody can flee while within a foe’s reach."
    option = Option("flee", "Flee the field", Intent.GIVE_UP, hint="Leave the battle for good.")
    return moves.hindrance(battle, persona, "flee") or _priced(battle, persona, "flee", option)


def _flee(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    for leaver in filter(None, (persona, mount_of(battle, persona))):
        battle.set_status(leaver, Status.FLED, when(battle))
    return done()


def _offer_surrender(battle: Combat, persona: Persona) -> Offer:
    if not persona.dazed and len(battle.known_foes(persona)) < 3 * (len(battle.friends(persona)) + 1):
        return "Only the dazed, or those outnumbered three to one, surrender."
    option = Option("surrender", "Surrender", Intent.GIVE_UP, hint="Leave the fight alive.")
    return _priced(battle, persona, "surrender", option)


def _surrender(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    battle.set_status(persona, Status.SURRENDERED, when(battle))
    return done()


def _offer_wait(battle: Combat, persona: Persona) -> Offer:
    label = "Stop here" if battle.phase is Phase.COUNT else "Wait"
    hint = "Act no more in this turn. Attacks left over can still parry."
    return [Option("wait", label, Intent.PASS, hint=hint)]


def _wait(battle: Combat, persona: Persona, _: Option) -> Flow[None]:
    return done()


ACTS = ActionTable[Combat, Persona](
    attacks.ATTACK,
    attacks.SHOOT,
    castings.CAST,
    attacks.CHARGE,
    attacks.AWAIT,
    moves.MOVE,
    moves.RUN,
    moves.WITHDRAW,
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

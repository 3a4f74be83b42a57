"""Potions and medicine, which take a whole turn, and the bleeding, burning and dying that they answer."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done
from game.core.room import make_room
from game.core.ruleset import Verb
from game.rules.beldora.content import Damage, Healing, Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.attack import opportunity_attack
from game.rules.beldora.play.checks import check, describe_check
from game.rules.beldora.play.damage import injure, take_stock
from game.rules.beldora.play.effort import WHOLE_TURN
from game.rules.beldora.play.reach import aims_at, in_reach, threatens
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer
from game.rules.common.modifiers import Modifiers
from game.rules.common.wording import counted

MEDICINE_DC = 12
TURN_BEGUN = "It takes a whole turn, and this one has begun."


def turn_is_whole(fighter: Fighter) -> bool:
    return not fighter.acted and not fighter.walked and fighter.actions > 0 and fighter.movement > 0


def needs_healing(fighter: Fighter) -> bool:
    return fighter.total_wounds > 0 and not fighter.healing


def patients(battle: Battle, healer: Fighter, reach: int = 1) -> list[Fighter]:
    """The healer, and its living allies within reach, on their feet or not."""
    return [
        each
        for each in battle.fighters.values()
        if each.status in (Status.FIGHTING, Status.DOWN)
        and not battle.hostile(healer, each)
        and (each is healer or in_reach(battle, healer, each, reach))
    ]


def _watches(battle: Battle, foe: Fighter, fighter: Fighter) -> bool:
    return threatens(battle, foe, fighter) or aims_at(battle, foe, fighter)


def laid_open_to(battle: Battle, fighter: Fighter) -> tuple[str, ...]:
    """The ids of the foes who could attack it for healing or casting."""
    able = filter(effort.for_reaction, battle.opponents(fighter))
    return tuple(foe.id for foe in able if _watches(battle, foe, fighter))


def lay_open(battle: Battle, fighter: Fighter, deed: str) -> Flow[None]:
    """Healing and casting draw the attacks of every foe who threatens the fighter."""
    for foe in battle.opponents(fighter):
        if foe.fighting and _watches(battle, foe, fighter):
            yield from opportunity_attack(battle, foe, fighter, deed)


def give_whole_turn(battle: Battle, healer: Fighter, deed: str) -> Flow[bool]:
    """Returns whether the healer is still there to do it."""
    healer.actions = healer.movement = 0
    healer.has_exert = healer.has_rage_exert = False
    healer.acted = healer.off_guard = True
    healer.halt()
    yield from lay_open(battle, healer, deed)
    healer.off_guard = healer.fighting
    return healer.fighting


def start_healing(battle: Battle, patient: Fighter, healing: Healing) -> None:
    patient.healing = [healing.wounds] * healing.rounds
    patient.bleed = patient.death_round = 0
    news = f"will heal {counted(healing.wounds, 'wound')} a round for {counted(healing.rounds, 'round')}"
    battle.announce(patient, news, "Healing", healing.name)


def _care(
    battle: Battle, healer: Fighter, verb: str, label: str, hint: str, patient: Fighter
) -> Option[Fighter]:
    shown, foes = battle.rider_or_self(patient).id, laid_open_to(battle, healer)
    name = f"{verb}:{patient.id}"
    return Option(name, label, Intent.SUPPORT, shown, None, WHOLE_TURN, hint, payload=patient, provokes=foes)


def _potions(battle: Battle, healer: Fighter) -> Offer[Fighter]:
    if not healer.potions or not healer.good_arms:
        return "You have no potion."
    if not turn_is_whole(healer):
        return TURN_BEGUN
    potion = healer.potions[0]
    hint = f"Ends Bleed, and heals {potion.wounds} a round for {potion.rounds}. Leaves you flat-footed."
    return [
        _care(battle, healer, "potion", label, hint, each)
        for each in patients(battle, healer)
        if needs_healing(each)
        for label in ["Drink a potion" if each is healer else f"Give {each.name} a potion"]
    ] or "Nobody in reach needs it."


def _potion(battle: Battle, healer: Fighter, option: Option[Fighter]) -> Flow[None]:
    battle.tell(Kind.NOTE, f"{healer.name} uncorks a potion", actor=healer)
    if (yield from give_whole_turn(battle, healer, "uncorks a potion")):
        start_healing(battle, option.payload, healer.potions.pop(0))


def _treatments(battle: Battle, healer: Fighter) -> Offer[Fighter]:
    if not turn_is_whole(healer) or not healer.good_arms:
        return TURN_BEGUN if healer.good_arms else "It takes hands."
    odds = describe_check(healer, Skill.MEDICINE, MEDICINE_DC)
    hint = f"{odds}: stabilises, ends Bleed. Leaves you flat-footed."
    return [
        _care(battle, healer, "medicine", f"Treat {each.name}", hint, each)
        for each in patients(battle, healer)
        if each.bleed or each.death_round
    ] or "Nobody in reach is bleeding or dying."


def _treat(battle: Battle, healer: Fighter, option: Option[Fighter]) -> Flow[None]:
    patient = option.payload
    if not (yield from give_whole_turn(battle, healer, "kneels to bind a wound")):
        return
    if (yield from check(battle, healer, Skill.MEDICINE, MEDICINE_DC, f"treat {patient.name}")):
        patient.bleed = patient.death_round = 0
        battle.announce(patient, "is stable", "Stable")


@effort.takes_an_action
def _dousings(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.burning and not battle.mount_or_self(fighter).burning:
        return "Nothing is burning."
    hint = "Spares you a fire injury at the end of each turn."
    return [Option("douse", "Put out the fire", Intent.SUPPORT, hint=hint)]


def _douse(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.burning = battle.mount_or_self(fighter).burning = None
    battle.announce(fighter, "beats out the flames", "Doused")
    return effort.as_action(battle, fighter, done())


def bleed_and_burn(battle: Battle, fighter: Fighter) -> Flow[None]:
    if fighter.bleed:
        fighter.blood_lost += fighter.bleed
        detail = f"{fighter.total_wounds} of {fighter.profile.body.limit} wounds in all"
        battle.tell(Kind.WOUND, f"{fighter.name} bleeds", detail, target=fighter, amount=fighter.bleed)
        take_stock(battle, fighter)
    if fighter.burning:
        battle.tell(Kind.NOTE, f"{fighter.name} burns", actor=fighter)
        part = fighter.profile.body.part(fighter.burning)
        yield from injure(battle, fighter, part, [(Damage.FIRE, Modifiers())])


def close_worst_wound(fighter: Fighter) -> None:
    worst = max(fighter.parts, key=lambda p: (p.vital and fighter.ruined(p), fighter.wounds[p.id] / p.limit))
    if fighter.wounds[worst.id]:
        fighter.wounds[worst.id] -= 1
    else:
        fighter.blood_lost -= 1


def mend_or_fade(battle: Battle, fighter: Fighter) -> None:
    """As each round ends, potions work and the dying die."""
    if fighter.status is Status.DOWN and fighter.death_round == battle.round:
        battle.set_status(fighter, Status.DEAD, "Nobody stabilised them in time")
    if fighter.healing and fighter.status in (Status.FIGHTING, Status.DOWN):
        amount = min(fighter.healing.pop(0), fighter.total_wounds)
        for _ in range(amount):
            close_worst_wound(fighter)
        if amount:
            text = f"{fighter.name} heals {counted(amount, 'wound')}"
            battle.tell(Kind.HEAL, text, target=fighter, amount=amount)
        if fighter.status is Status.DOWN and not fighter.felled:
            fighter.prone, fighter.death_round = True, 0
            battle.set_status(fighter, Status.FIGHTING, "The worst wounds have closed")
            make_room(battle, fighter)


POTION = Action(
    Verb("potion", "Potion", "bottle_tonic_plus", "Drink one or give one. It works slowly."),
    _potions,
    _potion,
)
MEDICINE = Action(
    Verb("medicine", "Medicine", "bandage", "Stop bleeding, or save the dying."), _treatments, _treat
)
DOUSE = Action(
    Verb("douse", "Douse", "fire_off", "Put out the flames on you or your mount."), _dousings, _douse
)

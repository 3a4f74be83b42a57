"""How one attack is resolved, from the attacker's roll to the victim's Endurance."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.dice import Dice
from game.core.events import Kind
from game.core.questions import Decision, Flow, Intent, Option, Role, roll
from game.rules.common.movement import face
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import Quality, SpellEffect
from game.rules.mythras.play.action_points import break_concentration, why_no_offence
from game.rules.mythras.play.checks import attempt, why_it_failed
from game.rules.mythras.play.damage import (
    NO_BLOCK,
    Hit,
    Protection,
    WeaponDice,
    after_block,
    fall_if_stricken,
    knock_back,
    location_odds,
    roll_location,
)
from game.rules.mythras.play.defense import defend
from game.rules.mythras.play.effects.catalogue import EFFECTS, When
from game.rules.mythras.play.effects.choosing import apply_effects, choose_special_effects, strike_at_leisure
from game.rules.mythras.play.effects.damage import shift_location
from game.rules.mythras.play.engagement import can_hold, settle
from game.rules.mythras.play.exchange import Exchange
from game.rules.mythras.play.luck import Gamble, can_call_on_luck, offer_luck, reroll, spend_luck
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.movement import stand_up, step_to
from game.rules.mythras.play.rolls import Check, Level
from game.rules.mythras.play.targets import Ways, WayToAttack, best_first
from game.rules.mythras.play.venom import envenom
from game.rules.mythras.play.weapons import damage_item, lift_ward, longest_item, main_item, release
from game.rules.mythras.play.wounds import resolve_wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Restraint

_BLOW = Decision[Blow]("blow", Role.DETAIL)
REMISE = Decision[Ways | None]("remise", Role.REACTION)
INTERRUPT = Decision[Ways | None, Option | None]("interrupt", Role.REACTION)
"""Its context is the action that has been declared; None for someone who is passing by."""

WEAPON = Decision[WayToAttack]("weapon", Role.DETAIL)

_OUTCOMES = {
    Level.FUMBLE: "fumbles",
    Level.FAILURE: "misses",
    Level.SUCCESS: "hits",
    Level.CRITICAL: "a critical hit",
}


def attack(battle: Battle, blow: Blow, *, defensible: bool = True) -> Flow[None]:
    check = yield from roll_attack(battle, blow)
    if blow.uncrowded and not check.succeeded and Check(blow.uncrowded, check.die).succeeded:
        yield from _hit_a_bystander(battle, blow, Check(blow.uncrowded, check.die))
    else:
        yield from meet_attack(battle, blow, check, defensible=defensible)


def roll_attack(battle: Battle, blow: Blow) -> Flow[Check]:
    commit_to(battle, blow)
    check = yield from attempt(
        battle, blow.attacker, blow.skill, f"hit {blow.target.name}", differential=True
    )
    announce(battle, blow, check)
    return check


def commit_to(battle: Battle, blow: Blow) -> None:
    """All that the mere making of an attack changes."""
    attacker, item = blow.attacker, blow.item
    battle.reveal(attacker, "attacking")
    face(battle, attacker, blow.target)
    stand_up(attacker)
    lift_ward(attacker, item)
    break_concentration(battle, attacker)
    attacker.this_round.attacked, attacker.readiness.aim = True, None
    if battle.enchantments:
        rouse_the_befuddled(battle, blow.target)
    if blow.missile and item.weapon.shoots:
        item.ammunition, item.loading = item.ammunition - 1, blow.missile.load
    elif blow.missile:
        release(battle, attacker, item, blow.target.cell)


def rouse_the_befuddled(battle: Battle, attacked: Fighter) -> None:
    """Any attack on them or their friends brings them to their senses."""
    battle.enchantments = tuple(
        each
        for each in battle.enchantments
        if each.spell.works is not SpellEffect.BEFUDDLE
        or battle.hostile(battle.fighters[each.subject], attacked)
    )


def announce(battle: Battle, blow: Blow, check: Check) -> None:
    if blow.missile:
        act = "shoots at" if blow.item.weapon.shoots else "throws at"
    else:
        act = {Aim.BODY: "attacks", Aim.WEAPON: "strikes at the weapon of", Aim.HOLD: "grapples"}[blow.aim]
    text = f"{blow.attacker.name} {act} {blow.target.name}: {_OUTCOMES[check.level]}"
    text += why_it_failed(check).replace(":", ", as", 1)
    kind = Kind.SHOOT if blow.missile else Kind.STRIKE
    detail = str(check) if blow.item.name == check.skill.name.lower() else f"{check} · {blow.item.name}"
    battle.tell(kind, text, detail, blow.attacker, blow.defender, roll=check.shown)


def meet_attack(battle: Battle, blow: Blow, check: Check, *, defensible: bool = True) -> Flow[None]:
    """One target's part in an attack that has been rolled."""
    exchange = Exchange(battle, blow, check)
    if defensible:
        yield from defend(exchange)
    yield from resolve(exchange)


def resolve(exchange: Exchange) -> Flow[None]:
    """Special effects, damage and wounds, once both sides have rolled."""
    defender = exchange.blow.defender
    exchange.surprise, defender.this_round.unwary = defender.this_round.unwary, False
    if defender.fighting:
        yield from choose_special_effects(exchange)
    elif not exchange.attack.skill.rolled:
        strike_at_leisure(exchange)
    yield from _strike_home(exchange)
    yield from apply_effects(exchange, When.LAST)
    yield from _follow_up(exchange)


def _strike_home(exchange: Exchange) -> Flow[None]:
    """Damage first, then the effects that hang on it, then knockback, and last the wound."""
    battle, blow, victim = exchange.battle, exchange.blow, exchange.blow.target
    yield from apply_effects(exchange, When.BEFORE_DAMAGE)
    if exchange.hits and not exchange.withheld and blow.attacker.fighting:
        yield from land(exchange)
    yield from apply_effects(exchange, When.AFTER_DAMAGE)
    if exchange.injury:
        yield from apply_effects(exchange, When.AFTER_INJURY)
    forceful = exchange.strikes_body and not exchange.struck_cover
    if forceful and not exchange.times("stand-fast"):
        yield from knock_back(battle, blow, exchange.rolled)
    silent = bool(exchange.times("kill-silently"))
    yield from resolve_wound(
        battle, victim, exchange.location, exchange.injury, exchange.attack, unresisted=silent
    )
    yield from fall_if_stricken(battle, victim)
    settle(battle)


def _follow_up(exchange: Exchange) -> Flow[None]:
    """The further attacks of a Flurry, each for an action point."""
    battle, attacker = exchange.battle, exchange.blow.attacker
    for sequel in exchange.sequels:
        if (
            attacker.points
            and sequel.defender.id in attacker.engaged
            and not why_no_offence(battle, attacker)
        ):
            attacker.points -= 1
            yield from attack(battle, sequel)


def _hit_a_bystander(battle: Battle, blow: Blow, check: Check) -> Flow[None]:
    """The one who is hit may defend, and neither side wins special effects."""
    number = 1
    if len(blow.bystanders) > 1:
        number = yield from roll(Dice(1, len(blow.bystanders)), "Who in the crowd is hit", blow.attacker)
    victim = blow.bystanders[number - 1]
    detail = f"{check.die:02} would have hit but for the crowd"
    battle.tell(Kind.NOTE, f"The shot strays toward {victim.name}", detail, blow.attacker, victim)
    exchange = Exchange(battle, blow.astray(battle, victim), check)
    yield from defend(exchange)
    yield from _strike_home(exchange)


def land(exchange: Exchange) -> Flow[None]:
    blow = exchange.blow
    if blow.aim is Aim.HOLD:
        if not exchange.parried_with:
            exchange.location, _ = yield from roll_location(blow.target, blow.attacker)
            _seize(exchange)
    elif blow.aim is Aim.WEAPON or exchange.weapon_struck:
        yield from _strike_weapon(exchange)
    else:
        yield from _strike_body(exchange)
        if blow.unarmed and blow.attacker.profile.has(Ability.GRAPPLER):
            _seize(exchange)
    _burn_shaft(exchange)


def _dice(exchange: Exchange) -> WeaponDice:
    return WeaponDice(exchange.blow, exchange.times("maximize-damage"), bool(exchange.times("impale")))


def _strike_body(exchange: Exchange) -> Flow[None]:
    blow = exchange.blow
    # A blow that is wholly parried matters only if it could knock its victim back.
    if exchange.parry_shortfall > 0 or blow.total.maximum > blow.target.profile.stats.SIZ or exchange.picks:
        hit = _ShapedHit(exchange)
        exchange.injury = yield from hit.land()
        exchange.rolled, exchange.location = hit.damage, hit.location
        if exchange.injury:
            yield from envenom(exchange.battle, blow)


class _ShapedHit(Hit):
    """A blow's damage as special effects, and both sides' luck, shape it."""

    def __init__(self, exchange: Exchange) -> None:
        blow, self.exchange = exchange.blow, exchange
        super().__init__(exchange.battle, blow.target, blow.attacker, _dice(exchange))
        self.location, self.where, self.parry = exchange.location, "location chosen", exchange.parry_shortfall

    def protection(self, location: str) -> Protection:
        return self.exchange.protection(location)

    def locate(self) -> Flow[None]:
        blow = self.exchange.blow
        rolled, self.where = yield from roll_location(blow.target, blow.attacker, blow.location_roll)
        self.location = yield from shift_location(self.exchange, rolled)
        if self.location != rolled:
            self.where += f", shifted from the {spoken(rolled)}"

    def get_through(self) -> tuple[int, str]:
        injury, sums = super().get_through()
        exchange, sundered = self.exchange, self.victim.injuries.sundered
        if exchange.bypassed:
            sums += f", past the {' and '.join(exchange.bypassed)} armour"
        if exchange.times("sunder") and (wrecked := min(injury, self.victim.armor(self.location))):
            sundered[self.location] = sundered.get(self.location, 0) + wrecked
            return injury - wrecked, f"{sums}, of which {wrecked} goes to wreck the armour"
        return injury, sums

    def try_luck(self) -> Flow[None]:
        """The attacker's, then the defender's against a Serious wound or an effect that needs a wound."""
        effects = (EFFECTS[pick.effect] for pick in self.exchange.picks)
        waiting = next((effect.name for effect in effects if effect.when is When.AFTER_INJURY), "")
        attacker, defender = self.exchange.blow.attacker, self.exchange.blow.defender
        if can_call_on_luck(self.battle, attacker) and self.victim.fighting:
            yield from self._try_for_more(attacker, "" if self.injury(self.damage) else waiting)
        if self.serious(self.damage):
            yield from self.offer_new_roll(defender, lambda damage: not self.serious(damage))
        elif waiting and self.injury(self.damage):
            hope = f"no wound, and so no {waiting}"
            yield from self.offer_new_roll(defender, lambda damage: not self.injury(damage), hope)

    def _try_for_more(self, attacker: Fighter, waiting: str) -> Flow[None]:
        """For a Serious wound, or for any at all if an effect is `waiting` for one."""
        tells = self.injury if waiting else self.serious
        if tells(self.damage):
            return
        now, odds = self.injury(self.damage), _dice(self.exchange).odds.items()
        gambles = {
            "damage": Gamble(
                sum(p for damage, p in odds if tells(damage)),
                sum(p for damage, p in odds if self.injury(damage) < now),
            )
        }
        if not self.exchange.location:
            places = location_odds(self.exchange.blow).items()
            gambles["location"] = Gamble(
                sum(p for place, p in places if tells(self.damage, place)),
                sum(
                    p
                    for place, p in places
                    if self.injury(self.damage, place) < now and not tells(self.damage, place)
                ),
            )
        hope = f"for a wound, which {waiting} needs" if waiting else "for a Serious wound"
        uses = [
            reroll(die, f"Roll the {die} again", gamble, hope, "a lesser wound")
            for die, gamble in sorted(gambles.items(), key=lambda each: -each[1].better)
            if gamble.better
        ]
        if use := (yield from offer_luck(self.battle, attacker, self.news, uses, grave=False)):
            die = use.id.partition(":")[2]
            spend_luck(self.battle, attacker, f"{self.news}: the {die} is rolled again")
            yield from self.roll() if die == "damage" else self.locate()


def _strike_weapon(exchange: Exchange) -> Flow[None]:
    """Against a natural weapon, it is the limb that suffers."""
    battle, blow = exchange.battle, exchange.blow
    item = exchange.weapon_struck or longest_item(blow.defender)
    parry = NO_BLOCK if exchange.weapon_struck else exchange.parry_shortfall
    if item is None or item not in blow.defender.items or parry <= 0:
        return
    damage, story = yield from _dice(exchange).roll()
    if item.weapon.limb is None:
        story += ", halved (parried)" if parry == 1 else ""
        battle.tell(Kind.NOTE, f"{blow.attacker.name} hacks at the {item.name}", story, blow.attacker)
        damage_item(battle, blow.defender, item, after_block(damage, parry))
        return
    for limb in blow.target.body.of_kind(item.weapon.limb)[:1]:
        hit = Hit(battle, blow.target, blow.attacker, damage=damage, story=story, location=limb, parry=parry)
        exchange.location, exchange.injury = limb, (yield from hit.land())


def _seize(exchange: Exchange) -> None:
    """A grapple that lands holds the location. A grappling creature that is parried pins what parried it."""
    battle, holder, victim = exchange.battle, exchange.blow.attacker, exchange.blow.defender
    if any(hold.by == holder.id for hold in victim.melee.holds) or exchange.blow.target is not victim:
        return
    if not can_hold(battle, holder, victim):
        return
    if parrying := exchange.parried_with:
        item = parrying if parrying.arms else main_item(victim)
        hold = Restraint(Grasp.PIN, holder.id, item=item.id) if item else Restraint(Grasp.GRIP, holder.id)
    else:
        hold = Restraint(Grasp.GRAPPLE, holder.id, exchange.location)
    victim.melee.holds += (hold,)
    where = f" by the {spoken(hold.location)}" if hold.location else ""
    battle.tell(
        Kind.EFFECT,
        f"{holder.name} has hold of {victim.name}{where}",
        actor=victim,
        callout=hold.grasp.capitalize(),
    )


def _burn_shaft(exchange: Exchange) -> None:
    """Fireblade eats a wooden weapon by a point with each blow (house rule for the pace)."""
    battle, attacker, item = exchange.battle, exchange.blow.attacker, exchange.blow.item
    burning = Quality.WOODEN in item.weapon.traits and battle.enchanted(attacker, SpellEffect.FIREBLADE, item)
    if burning and item in attacker.items and not exchange.times("impale"):
        damage_item(battle, attacker, item, item.weapon.armor + 1, by_foe=False)


def make_attack(battle: Battle, fighter: Fighter, ways: Ways, intent: Intent = Intent.ATTACK) -> Flow[None]:
    """Pick the weapon, step in if need be, and attack."""
    options = [
        Option(f"weapon:{way.item.id}", way.item.weapon.name, intent, way.target.id, payload=way)
        for way in best_first(battle, fighter, ways)
    ]
    way = (yield from WEAPON.ask(fighter, "With which weapon?", options)).payload
    if way.cells:
        yield from step_to(battle, fighter, way.cells, way.target)
    if fighter.fighting and way.item in fighter.items:
        yield from attack(battle, way.blow(battle, fighter))


def choose_blow(blows: Sequence[Blow]) -> Flow[Blow]:
    """The weapon for a blow that meets no parry, such as a counterattack. The best is first."""
    options = [
        Option(
            f"weapon:{blow.item.id}",
            blow.item.weapon.name,
            hint=f"{blow.skill}, for {blow.total}.",
            payload=blow,
        )
        for blow in blows
    ]
    return (yield from _BLOW.ask(blows[0].attacker, "With which weapon?", options)).payload


def begin_offence(battle: Battle, fighter: Fighter, foe: Fighter) -> None:
    """All that an offensive act changes, when it is not an ordinary attack."""
    face(battle, fighter, foe)
    break_concentration(battle, fighter)
    rouse_the_befuddled(battle, foe)
    fighter.this_round.attacked = True

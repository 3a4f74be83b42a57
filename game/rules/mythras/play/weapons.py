"""What a fighter has in hand, and how weapons come and go."""

from __future__ import annotations

from game.core.events import Kind
from game.core.map.grid import Cell
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.content.gear import Quality, Weapon
from game.rules.mythras.content.ladders import Reach, Size
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Item, Posture

_RANK_OF_A_SHIELD_WALL = 3
_MOUNT = Quality.MOUNT


def hand_out_weapons(fighter: Fighter, fists: Weapon) -> None:
    weapons = fighter.profile.weapons
    if not any(weapon.natural for weapon in weapons) and fighter.body.of_kind(Limb.ARM):
        weapons += (fists,)
    for number, weapon in enumerate(weapons, 1):
        ammunition = weapon.missile.ammunition if weapon.missile and weapon.shoots else 0
        fighter.items.append(Item(f"{fighter.id}.{number}", weapon, weapon.hit_points, ammunition=ammunition))
    take_up_arms(fighter)


def take_up_arms(fighter: Fighter) -> None:
    for item in fighter.items:
        # After the first weapon only a shield, or something that guards, takes the other hand.
        wanted = not held(fighter) or item.weapon.shield or Quality.ENTRAPPING in item.weapon.traits
        if wanted and not item.weapon.natural and len(free_arms(fighter)) >= item.weapon.hands:
            take_in_hand(fighter, item)


def held(fighter: Fighter) -> list[Item]:
    return [item for item in fighter.items if item.arms]


def shield_of(fighter: Fighter) -> Item | None:
    for item in fighter.items:
        if item.arms and item.weapon.shield:
            return item
    return None


def free_arms(fighter: Fighter) -> list[str]:
    busy = [arm for item in fighter.items for arm in item.arms]
    return [arm for arm in fighter.body.of_kind(Limb.ARM) if arm not in busy and fighter.works(arm)]


def limbs_to_hold_with(fighter: Fighter) -> int:
    """Empty hands, and the jaws or talons that it fights with."""
    others = (item for item in fighter.items if item.weapon.limb not in (None, Limb.ARM))
    return len(free_arms(fighter)) + sum(usable(fighter, item) for item in others)


def usable(fighter: Fighter, item: Item) -> bool:
    """In hand or part of the body, and neither stuck, pinned nor on a limb that does not work."""
    limb = item.weapon.limb
    if item.stuck_in or not (item.arms or limb):
        return False
    if not (fighter.injuries.useless or fighter.injuries.stunned or fighter.melee.holds):
        return True
    if any(hold.grasp is Grasp.PIN and hold.item == item.id for hold in fighter.melee.holds):
        return False
    if limb in (Limb.HEAD, Limb.TORSO):
        return True
    return any(map(fighter.works, fighter.body.of_kind(limb))) if limb else all(map(fighter.works, item.arms))


def melee_items(fighter: Fighter) -> list[Item]:
    return [item for item in fighter.items if item.weapon.damage is not None and usable(fighter, item)]


def longest_item(fighter: Fighter) -> Item | None:
    """The weapon that sets its reach. One stuck in a foe still keeps that foe at its length."""
    longest, length = None, -1
    for item in fighter.items:
        weapon = item.weapon
        if (reach := weapon.reach) <= length or weapon.damage is None:
            continue
        if item.stuck_in or (usable(fighter, item) and (fighter.carried_by or _MOUNT not in weapon.traits)):
            longest, length = item, reach
    return longest


def reach_of(fighter: Fighter) -> Reach:
    longest = longest_item(fighter)
    return longest.weapon.reach if longest else Reach.TOUCH


def main_item(fighter: Fighter) -> Item | None:
    """The made weapon that a foe would try to take away: anything before a shield."""
    return min(held(fighter), key=lambda item: item.weapon.shield, default=None)


def armed(fighter: Fighter) -> bool:
    """Whether it has more to fight with than a shield and bare hands."""
    return any(
        not item.weapon.shield
        and (item.arms or (item.weapon.natural and item.weapon in fighter.profile.weapons))
        for item in fighter.items
    )


def blocking_size(fighter: Fighter, item: Item) -> Size:
    if item.weapon.natural and fighter.profile.has(Trait.UNARMED_PROWESS):
        return max(item.weapon.size, Size.MEDIUM)
    return item.weapon.size


def in_formation(battle: Battle, fighter: Fighter, trait: Trait) -> bool:
    """Whether it stands in an unbroken rank of three or more who share this training."""

    def drilled(member: Fighter) -> bool:
        shielded = trait is not Trait.SHIELD_WALL or shield_of(member) is not None
        return member.profile.has(trait) and member.active and not member.prone and shielded

    if not drilled(fighter):
        return False
    rank, others = [fighter], [friend for friend in battle.friends(fighter) if drilled(friend)]
    for member in rank:
        rank += [friend for friend in others if friend not in rank and battle.gap(member, friend) == 1]
    return len(rank) >= _RANK_OF_A_SHIELD_WALL


def ward_span(battle: Battle, fighter: Fighter, item: Item) -> int:
    count = item.weapon.wards
    if item.weapon.shield:
        count += in_formation(battle, fighter, Trait.SHIELD_WALL)
        count *= 2 if fighter.posture is Posture.CROUCHED else 1
    return count


def warded(battle: Battle, fighter: Fighter) -> tuple[tuple[str, ...], Item | None]:
    """The locations under its passive block, and what blocks them."""
    ward = fighter.readiness.ward
    item = fighter.item(ward.item) if ward else None
    if not (ward and item and fighter.fighting and usable(fighter, item)):
        return (), None
    return fighter.body.patch((ward.centre, *ward.beside), ward_span(battle, fighter, item)), item


def wards_with(fighter: Fighter, item: Item) -> bool:
    return fighter.readiness.ward is not None and fighter.readiness.ward.item == item.id


def lift_ward(fighter: Fighter, item: Item) -> None:
    if wards_with(fighter, item):
        fighter.readiness.ward = None


def in_the_way(fighter: Fighter, item: Item) -> list[Item] | None:
    """What it must drop to take up `item`; None if it has too few working arms."""
    spare, dropped = len(free_arms(fighter)), []
    if spare >= item.weapon.hands:
        return []
    for other in sorted(held(fighter), key=lambda other: other.weapon.shield is not item.weapon.shield):
        if spare < item.weapon.hands and all(map(fighter.works, other.arms)):
            spare += len(other.arms)
            dropped.append(other)
    return dropped if spare >= item.weapon.hands else None


def take_in_hand(fighter: Fighter, item: Item) -> None:
    arms = free_arms(fighter)
    item.arms = tuple((arms[::-1] if item.weapon.shield else arms)[: item.weapon.hands])


def take_up(battle: Battle, fighter: Fighter, item: Item) -> None:
    """Take a stowed or loose weapon in hand, dropping whatever is in the way."""
    for other in in_the_way(fighter, item) or ():
        drop(battle, fighter, other)
    if item in battle.loose:
        battle.loose.remove(item)
        fighter.items.append(item)
    item.cell = None
    take_in_hand(fighter, item)
    fighter.melee.disarmed &= item.weapon.shield


def release(battle: Battle, fighter: Fighter, item: Item, cell: Cell | None = None) -> None:
    """The item leaves the fighter's hand, and lies in `cell` or at its feet unless it is stuck in someone."""
    lift_ward(fighter, item)
    fighter.items.remove(item)
    item.arms, item.cell = (), None if item.stuck_in else cell or fighter.cell
    battle.loose.append(item)


def wrest(battle: Battle, owner: Fighter, item: Item, cell: Cell | None = None) -> None:
    """As `release`, but a foe has done it."""
    release(battle, owner, item, cell)
    owner.melee.disarmed |= not item.weapon.shield


def drop(battle: Battle, fighter: Fighter, item: Item) -> None:
    verb = "lets go of" if item.stuck_in else "drops"
    release(battle, fighter, item)
    battle.tell(Kind.NOTE, f"{fighter.name} {verb} the {item.name}", actor=fighter)


def damage_item(battle: Battle, owner: Fighter, item: Item, damage: int, *, by_foe: bool = True) -> None:
    """Damage to a made weapon: its armour counts, and it breaks at 0 hit points."""
    through = max(0, damage - item.weapon.armor)
    item.hit_points -= through
    sums = f"{damage} − {item.weapon.armor} armour = {through}"
    if item.hit_points > 0:
        text = f"{owner.name}’s {item.name} {'is damaged' if through else 'holds'}"
        battle.tell(Kind.NOTE, text, f"{sums} · {item.hit_points} of {item.weapon.hit_points} left", owner)
    else:
        lift_ward(owner, item)
        owner.items.remove(item)
        owner.melee.disarmed |= by_foe and not item.weapon.shield
        battle.tell(Kind.EFFECT, f"{owner.name}’s {item.name} breaks", sums, owner, callout="Broken")

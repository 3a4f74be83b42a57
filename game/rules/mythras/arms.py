"""What a fighter has in hand, and how weapons come and go."""

from __future__ import annotations

from game.core.events import Kind
from game.core.map.grid import Cell
from game.rules.mythras.bodies import Limb
from game.rules.mythras.characters import Trait
from game.rules.mythras.gear import Quality, Weapon
from game.rules.mythras.ladders import Reach, Size
from game.rules.mythras.state import Fight, Grasp, Item, Posture, Warrior

_RANK_OF_A_SHIELD_WALL = 3
_MOUNT = Quality.MOUNT


def equip(warrior: Warrior, fists: Weapon) -> None:
    weapons = warrior.profile.weapons
    if not any(weapon.natural for weapon in weapons) and warrior.body.of_kind(Limb.ARM):
        weapons += (fists,)
    for number, weapon in enumerate(weapons, 1):
        ammunition = weapon.missile.ammunition if weapon.missile and weapon.shoots else 0
        warrior.items.append(Item(f"{warrior.id}.{number}", weapon, weapon.hit_points, ammunition=ammunition))
    take_up_arms(warrior)


def take_up_arms(warrior: Warrior) -> None:
    for item in warrior.items:
        # After the first weapon only a shield, or something that guards, takes the other hand.
        wanted = not held(warrior) or item.weapon.shield or Quality.ENTRAPPING in item.weapon.traits
        if wanted and not item.weapon.natural and len(free_arms(warrior)) >= item.weapon.hands:
            take_in_hand(warrior, item)


def held(warrior: Warrior) -> list[Item]:
    return [item for item in warrior.items if item.arms]


def free_arms(warrior: Warrior) -> list[str]:
    busy = [arm for item in warrior.items for arm in item.arms]
    return [arm for arm in warrior.body.of_kind(Limb.ARM) if arm not in busy and warrior.works(arm)]


def usable(warrior: Warrior, item: Item) -> bool:
    """In hand or part of the body, and neither stuck, pinned nor on a limb that does not work."""
    limb = item.weapon.limb
    if item.stuck_in or not (item.arms or limb):
        return False
    if not (warrior.useless or warrior.stunned or warrior.holds):
        return True
    if any(hold.grasp is Grasp.PIN and hold.item == item.id for hold in warrior.holds):
        return False
    if limb in (Limb.HEAD, Limb.TORSO):
        return True
    return any(map(warrior.works, warrior.body.of_kind(limb))) if limb else all(map(warrior.works, item.arms))


def melee_items(warrior: Warrior) -> list[Item]:
    return [item for item in warrior.items if item.weapon.damage is not None and usable(warrior, item)]


def longest_item(warrior: Warrior) -> Item | None:
    """The weapon that sets its reach. One stuck in a foe still keeps that foe at its length."""
    longest, length = None, -1
    for item in warrior.items:
        weapon = item.weapon
        if (reach := weapon.reach) <= length or weapon.damage is None:
            continue
        if item.stuck_in or (usable(warrior, item) and (warrior.carried_by or _MOUNT not in weapon.traits)):
            longest, length = item, reach
    return longest


def reach_of(warrior: Warrior) -> Reach:
    longest = longest_item(warrior)
    return longest.weapon.reach if longest else Reach.TOUCH


def main_item(warrior: Warrior) -> Item | None:
    """The made weapon that a foe would try to take away: anything before a shield."""
    return min(held(warrior), key=lambda item: item.weapon.shield, default=None)


def armed(warrior: Warrior) -> bool:
    """Whether it has more to fight with than a shield and bare hands."""
    return any(
        not item.weapon.shield
        and (item.arms or (item.weapon.natural and item.weapon in warrior.profile.weapons))
        for item in warrior.items
    )


def blocking_size(warrior: Warrior, item: Item) -> Size:
    if item.weapon.natural and warrior.profile.has(Trait.UNARMED_PROWESS):
        return max(item.weapon.size, Size.MEDIUM)
    return item.weapon.size


def in_formation(fight: Fight, warrior: Warrior, trait: Trait) -> bool:
    """Whether it stands in an unbroken rank of three or more who share this training."""

    def drilled(member: Warrior) -> bool:
        shielded = trait is not Trait.SHIELD_WALL or any(item.weapon.shield for item in held(member))
        return member.profile.has(trait) and member.active and not member.prone and shielded

    if not drilled(warrior):
        return False
    rank, others = [warrior], [friend for friend in fight.friends(warrior) if drilled(friend)]
    for member in rank:
        rank += [friend for friend in others if friend not in rank and fight.gap(member, friend) == 1]
    return len(rank) >= _RANK_OF_A_SHIELD_WALL


def ward_span(fight: Fight, warrior: Warrior, item: Item) -> int:
    count = item.weapon.wards
    if item.weapon.shield:
        count += in_formation(fight, warrior, Trait.SHIELD_WALL)
        count *= 2 if warrior.posture is Posture.CROUCHED else 1
    return count


def warded(fight: Fight, warrior: Warrior) -> tuple[tuple[str, ...], Item | None]:
    """The locations under its passive block, and what blocks them."""
    item = warrior.item(warrior.ward.item) if warrior.ward else None
    if not (warrior.ward and item and warrior.fighting and usable(warrior, item)):
        return (), None
    return warrior.body.patch(warrior.ward.centre, ward_span(fight, warrior, item)), item


def lift_ward(warrior: Warrior, item: Item) -> None:
    if warrior.ward and warrior.ward.item == item.id:
        warrior.ward = None


def in_the_way(warrior: Warrior, item: Item) -> list[Item] | None:
    """What it must drop to take up `item`; None if it has too few working arms."""
    spare, dropped = len(free_arms(warrior)), []
    if spare >= item.weapon.hands:
        return []
    for other in sorted(held(warrior), key=lambda other: other.weapon.shield is not item.weapon.shield):
        if spare < item.weapon.hands and all(map(warrior.works, other.arms)):
            spare += len(other.arms)
            dropped.append(other)
    return dropped if spare >= item.weapon.hands else None


def take_in_hand(warrior: Warrior, item: Item) -> None:
    arms = free_arms(warrior)
    item.arms = tuple((arms[::-1] if item.weapon.shield else arms)[: item.weapon.hands])


def take_up(fight: Fight, warrior: Warrior, item: Item) -> None:
    """Take a stowed or loose weapon in hand, dropping whatever is in the way."""
    for other in in_the_way(warrior, item) or ():
        drop(fight, warrior, other)
    if item in fight.loose:
        fight.loose.remove(item)
        warrior.items.append(item)
    item.cell = None
    take_in_hand(warrior, item)


def release(fight: Fight, warrior: Warrior, item: Item, cell: Cell | None = None) -> None:
    """The item leaves the fighter's hand, and lies in `cell` or at its feet unless it is stuck in someone."""
    lift_ward(warrior, item)
    warrior.items.remove(item)
    item.arms, item.cell = (), None if item.stuck_in else cell or warrior.cell
    fight.loose.append(item)


def drop(fight: Fight, warrior: Warrior, item: Item) -> None:
    verb = "lets go of" if item.stuck_in else "drops"
    release(fight, warrior, item)
    fight.tell(Kind.NOTE, f"{warrior.name} {verb} the {item.name}", actor=warrior)


def batter(fight: Fight, owner: Warrior, item: Item, damage: int) -> None:
    """Damage to a made weapon: its armour counts, and it breaks at 0 hit points."""
    through = max(0, damage - item.weapon.armor)
    item.hit_points -= through
    sums = f"{damage} − {item.weapon.armor} armour = {through}"
    if item.hit_points > 0:
        text = f"{owner.name}’s {item.name} {'is damaged' if through else 'holds'}"
        fight.tell(Kind.NOTE, text, f"{sums} · {item.hit_points} of {item.weapon.hit_points} left", owner)
    else:
        lift_ward(owner, item)
        owner.items.remove(item)
        fight.tell(Kind.EFFECT, f"{owner.name}’s {item.name} breaks", sums, owner, callout="Broken")

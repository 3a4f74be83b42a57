"""Forecasts of attacks and manoeuvres, and the rule of thumb for an attack's weapon, part and damage type."""

from __future__ import annotations

from collections import defaultdict

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.map.sight import OVERLOOKING
from game.core.map.terrain import Cover
from game.core.questions import Option, Question
from game.core.ruleset import Odds
from game.rules.beldora.content import BodyPart
from game.rules.beldora.play import effort
from game.rules.beldora.play.attack import describe_part
from game.rules.beldora.play.attack_actions import ATTACKS, SMASH, Charge, object_damage
from game.rules.beldora.play.chances import AttackChances, InjuryChances, chances_of, least_worth_trying
from game.rules.beldora.play.checks import chance_of, kept_die
from game.rules.beldora.play.damage import on_the_table, table_for
from game.rules.beldora.play.defense import defenses_against
from game.rules.beldora.play.magic import CAST
from game.rules.beldora.play.manoeuvres import MANOEUVRES, OpposedRoll
from game.rules.beldora.play.modifiers import Attack, DeclaredAttack, Manner, PossibleAttack, possible_attack
from game.rules.beldora.play.reach import COVER, Obstacle
from game.rules.beldora.play.turns import ACTIONS
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.wording import counted, signed

_WORTH_OF_WEAR = 0.04
"""A point of armour destroyed, where bringing the target down is worth 1."""
_WORTH_OF_A_LIMB = 0.9
"""Limbs alone seldom bring anyone down."""


def worth(chances: AttackChances) -> float:
    total = 0.0
    for part, share, hit, plain, critical in chances.landings:
        total += share * (hit.plain * _worth(plain, part) + hit.critical * _worth(critical, part))
    return total


def _worth(hurt: InjuryChances, part: BodyPart) -> float:
    if part.vital:
        return hurt.felled + (hurt.progress + _WORTH_OF_WEAR * hurt.wear)
    return hurt.felled + hurt.progress * _WORTH_OF_A_LIMB


def best_way(battle: Battle, attack: PossibleAttack | DeclaredAttack | Charge) -> AttackChances:
    """With whatever is still to be chosen left to the rule of thumb."""
    if isinstance(attack, Charge):
        return best_way(*attack.arrived(battle))
    return max(chances_of(attack.ways(battle) if isinstance(attack, PossibleAttack) else [attack]), key=worth)


def attack_behind(battle: Battle, option: Option) -> AttackChances | None:
    attack = option.payload
    return best_way(battle, attack) if isinstance(attack, PossibleAttack | DeclaredAttack | Charge) else None


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    if question.turn:
        return ACTIONS.forecast(battle, battle.fighters[str(question.fighter)], option)
    if isinstance(option.payload, OpposedRoll):
        return _contest_forecast(option.payload)
    return _of_attack(battle, None, option)


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    bolts = [Armament(spell.bolt) for spell in attacker.profile.spells if spell.bolt]
    possible = possible_attack(battle, attacker, target, attacker.usable + bolts)
    return _attack_forecast(best_way(battle, possible)) if possible else None


def _of_attack(battle: Battle, _: Fighter | None, option: Option) -> Forecast | None:
    chances = attack_behind(battle, option)
    return _attack_forecast(chances) if chances else None


def _attack_forecast(odds: AttackChances) -> Forecast:
    declared, attack, hit, hurt = odds.declared, odds.declared.attack, odds.to_hit, odds.hurt
    lands = hit.plain + hit.critical
    where = f"the {declared.part.name}" if declared.part else "a random part"
    chances = [Chance("critical", "Critical", hit.critical, "Two injury rolls, with advantage", Tone.GOOD)]
    if hurt.breaks:
        chances.append(Chance("armor-breaks", "Armour breaks", hurt.breaks, tone=Tone.GOOD))
    bonus = attack.injury_rolls(declared.damage, critical=False)[0][1].total
    return Forecast(
        title=f"{attack.weapon.name}: {declared.damage} at {where}",
        weapon=attack.weapon.name,
        headline=Chance("hit", "to hit", lands + hit.stopped, _target_number(declared)),
        target=attack.battle.rider_or_self(attack.target).id,
        assumes=_assumed_defence(attack),
        outcomes=(
            Chance("stumble", "Stumble", hit.stumble, "A natural 1", Tone.BAD),
            Chance("miss", "Miss", hit.miss, tone=Tone.WARNING),
            Chance("defended", "Defended", hit.stopped, tone=Tone.WARNING),
            Chance("no-wound", "Armour or graze", max(0.0, lands - hurt.wounded - hurt.felled)),
            Chance("wounded", "Wounded", hurt.wounded, tone=Tone.GOOD),
            Chance("down", "Down", hurt.felled, tone=Tone.GOOD),
        ),
        chances=tuple(chances),
        damage=_bare_wounds(declared, bonus),
        damage_label=f"Wounds from d12{signed(bonus) * bool(bonus)} {declared.damage}",
        expected_damage=hurt.wounds,
        notes=_notes(declared),
        lead=Chance("hurt", "to wound", hurt.wounded + hurt.felled) if attack.cover else None,
        otherwise=_if_undefended(declared) if defenses_against(attack) else (),
    )


def _if_undefended(declared: DeclaredAttack) -> tuple[Chance, ...]:
    hurt = next(chances_of([declared], defended=False)).hurt
    label = f"Wounded or down if {declared.attack.target.name} takes the hit"
    return (Chance("hurt-undefended", label, hurt.wounded + hurt.felled),)


def _target_number(declared: DeclaredAttack) -> str:
    attack = declared.attack
    if declared.part:
        return f"d20{attack.bonus} over {attack.armor_class(declared.part)}"
    classes = sorted({attack.armor_class(part).total for part in attack.target.parts})
    return f"d20{attack.bonus} over armour class (AC) {' or '.join(map(str, classes))}"


def _bare_wounds(declared: DeclaredAttack, bonus: int) -> dict[int, float]:
    table, wounds = table_for(declared.attack.battle, declared.damage), defaultdict[int, float](float)
    vital = bool(declared.part and declared.part.vital)
    for face, chance in kept_die(12, declared.attack.advantage.total).items():
        wounds[table.row(on_the_table(face + bonus)).wounds_on(vital)] += chance
    return dict(wounds)


def _assumed_defence(attack: Attack) -> str:
    target, defenses = attack.target, defenses_against(attack)
    if attack.manner is Manner.COUNTER:
        return "A counterattack allows no defence"
    if not defenses:
        return f"{target.name} cannot react"
    least = least_worth_trying(attack.battle, target)
    likeliest = max(defenses, key=lambda each: chance_of(16 - each.bonus.total, each.advantage.total))
    condition = f", if its chance is {least:.0%} or more" * bool(least)
    return f"Assumes a {likeliest.kind} ({effort.for_reaction(target)}){condition}"


def _height_note(attack: Attack) -> str:
    levels, name = attack.levels_above, attack.target.name
    if levels >= OVERLOOKING:
        return f"{name} is {levels} levels below: high ground, and no obstacle gives cover"
    if levels > 0:
        return f"{name} is a level below: high ground"
    return f"{name} is {counted(-levels, 'level')} above, and has the high ground" if levels else ""


def _notes(declared: DeclaredAttack) -> tuple[str, ...]:
    attack, part, target = declared.attack, declared.part, declared.attack.target
    notes = [str(attack.advantage).capitalize()]
    if part:
        notes.append(f"{target.name}’s {part.name}: {describe_part(target, part)}")
    if attack.cover is not Cover.NONE:
        notes.append(f"{COVER[attack.cover].name.capitalize()} weakens the injury roll too")
    notes.append(_height_note(attack))
    notes += [f"Also rolls {damage}" for damage in attack.weapon.also]
    if attack.manner is Manner.CHARGE:
        notes.append("If nothing stops the run" + "; a held Action is waiting" * target.holding)
    return tuple(filter(None, notes))


@SMASH.forecasts
def _of_smash(battle: Battle, fighter: Fighter, option: Option[Obstacle]) -> Forecast:
    cover, blow = option.payload.terrain, object_damage(fighter)
    chance = sum(share for total, share in blow.distribution.items() if total >= cover.toughness)
    works = Chance("success", "Breaks", chance, f"{blow} against toughness {cover.toughness}", Tone.GOOD)
    fails = Chance("failure", "Stands", 1 - chance, tone=Tone.WARNING)
    return Forecast(title=f"Smash the {cover.name}", headline=works, outcomes=(fails, works))


def _of_manoeuvre(battle: Battle, _: Fighter, option: Option[OpposedRoll]) -> Forecast:
    return _contest_forecast(option.payload)


def _contest_forecast(contest: OpposedRoll) -> Forecast:
    (mine, my_levels), (theirs, their_levels) = contest.attempt, contest.resistance
    levels = {"You": my_levels, "They": their_levels}
    verb, chance = contest.manoeuvre.verb, contest.chance
    works = Chance("success", "Succeeds", chance, f"d20{mine} over d20{theirs}", Tone.GOOD)
    return Forecast(
        title=f"{verb.label} {contest.foe.name}",
        headline=works,
        target=contest.foe.id,
        assumes="Resisting takes no Reaction",
        outcomes=(Chance("failure", "Resisted", 1 - chance, tone=Tone.WARNING), works),
        notes=(verb.help, *(f"{who}: {each}" for who, each in levels.items() if each.terms)),
    )


for _attack in (*ATTACKS, CAST):
    _attack.forecasts(_of_attack)
for _manoeuvre in MANOEUVRES:
    _manoeuvre.forecasts(_of_manoeuvre)

ODDS = Odds(forecast=forecast, matchup=matchup)

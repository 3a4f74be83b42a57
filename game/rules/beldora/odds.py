"""The odds of attacks and manoeuvres, worded for the forecast panel."""

from __future__ import annotations

from collections import defaultdict

from game.core.forecast import Chance, Forecast
from game.core.map.terrain import Cover
from game.core.questions import Option, Question
from game.core.ruleset import Odds
from game.core.view import Tone
from game.rules.beldora.play import effort
from game.rules.beldora.play.attack_actions import Charge
from game.rules.beldora.play.chances import Opening, Plan, best, opening
from game.rules.beldora.play.checks import chance_of, kept_die
from game.rules.beldora.play.damage import on_the_table, table_for
from game.rules.beldora.play.defense import defenses_against, least_worth_trying
from game.rules.beldora.play.manoeuvres import Contest
from game.rules.beldora.play.modifiers import Attack, Manner
from game.rules.beldora.play.reach import COVER_NAMES
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.wording import signed


def plan_behind(battle: Battle, option: Option) -> Plan | None:
    """The attack that an option leads to, if the details are left to the rule of thumb."""
    match option.value:
        case Plan() as plan:
            return plan
        case Opening() as chance:
            return best(chance.plans(battle))
        case Charge() as charge:
            supposed, chance = charge.arrived(battle)
            return best(chance.plans(supposed))
    return None


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    if isinstance(option.value, Contest):
        return _of_contest(option.value)
    plan = plan_behind(battle, option)
    return _of_plan(plan) if plan else None


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    bolts = [Armament(spell.bolt) for spell in attacker.profile.spells if spell.bolt]
    chance = opening(battle, attacker, target, attacker.usable + bolts)
    return _of_plan(best(chance.plans(battle))) if chance else None


def _of_plan(plan: Plan) -> Forecast:
    attack, hit, hurt = plan.attack, plan.to_hit, plan.hurt
    lands = hit.plain + hit.critical
    where = f"the {plan.part.name}" if plan.part else "a random part"
    chances = [Chance("critical", "Critical", hit.critical, "Two injury rolls, with advantage", Tone.GOOD)]
    if hurt.breaks:
        chances.append(Chance("armor-breaks", "Armour breaks", hurt.breaks, tone=Tone.GOOD))
    bonus = attack.injury_rolls(plan.damage, critical=False)[0][1].total
    return Forecast(
        title=f"{attack.weapon.name}: {plan.damage} at {where}",
        headline=Chance("hit", "to hit", lands + hit.stopped, _target_number(plan)),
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
        damage=_bare_wounds(plan, bonus),
        damage_label=f"Wounds from d12{signed(bonus) * bool(bonus)} {plan.damage}",
        expected_damage=hurt.wounds,
        notes=_notes(plan),
    )


def _target_number(plan: Plan) -> str:
    attack = plan.attack
    if plan.part:
        return f"d20{attack.bonus} over {attack.armor_class(plan.part)}"
    classes = sorted({attack.armor_class(part).total for part in attack.target.parts})
    return f"d20{attack.bonus} over AC {' or '.join(map(str, classes))}"


def _bare_wounds(plan: Plan, bonus: int) -> dict[int, float]:
    table, wounds = table_for(plan.attack.battle, plan.damage), defaultdict[int, float](float)
    for face, chance in kept_die(12, plan.attack.edge.net).items():
        wounds[table.row(on_the_table(face + bonus)).wounds_on(bool(plan.part and plan.part.vital))] += chance
    return dict(wounds)


def _assumed_defence(attack: Attack) -> str:
    target, guards = attack.target, defenses_against(attack)
    if not guards:
        return (
            "A counterattack allows no defence"
            if attack.manner is Manner.COUNTER
            else f"{target.name} cannot react"
        )
    least = least_worth_trying(target)
    if least > 1:
        return f"{target.name} is too weary to Exert a defence"
    likeliest = max(guards, key=lambda guard: chance_of(16 - guard.bonus.total, guard.edge.net))
    condition = f", if its chance is {least:.0%} or more" * bool(least)
    return f"Assumes a {likeliest.defence} ({effort.for_reaction(target)}){condition}"


def _notes(plan: Plan) -> tuple[str, ...]:
    attack, part, target = plan.attack, plan.part, plan.attack.target
    notes = [str(attack.edge).capitalize()]
    if part:
        armor = f"{target.armor[part.id]} armour" if target.armor[part.id] else "bare"
        notes.append(f"{target.name}’s {part.name}: {armor}, {target.wounds[part.id]} of {part.limit} wounds")
    if attack.cover is not Cover.NONE:
        notes.append(f"{COVER_NAMES[attack.cover].capitalize()} weakens the injury roll too")
    notes += [f"Also rolls {damage}" for damage in attack.weapon.also]
    if attack.manner is Manner.CHARGE:
        notes.append("If nothing stops the run" + "; a held Action is waiting" * target.holding)
    return tuple(filter(None, notes))


def _of_contest(contest: Contest) -> Forecast:
    (mine, my_edge), (theirs, their_edge) = contest.attempt, contest.resistance
    verb, chance = contest.manoeuvre.verb, contest.chance
    works = Chance("success", "Succeeds", chance, f"d20{mine} over d20{theirs}", Tone.GOOD)
    return Forecast(
        title=f"{verb.label} {contest.foe.name}",
        headline=works,
        target=contest.foe.id,
        assumes="Resisting takes no Reaction",
        outcomes=(Chance("failure", "Resisted", 1 - chance, tone=Tone.WARNING), works),
        notes=(
            verb.help,
            *(f"{who}: {edge}" for who, edge in (("You", my_edge), ("They", their_edge)) if edge.terms),
        ),
    )


ODDS = Odds(forecast=forecast, matchup=matchup)

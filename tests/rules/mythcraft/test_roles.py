from fonticon_mdi7 import MDI7

from game.core.content import Profile
from game.core.fighter import Status
from game.core.rng import Rng
from game.files.content import shipped_content
from game.match.views import known_to
from game.rules.mythcraft import RULES
from game.rules.mythcraft.play.conditions import MARKERS
from tests.rules.mythcraft.positions import beast, encounter, hero, markers, view

FIELD = """
    A . . . . . . . . .
    . . . . . a . . . .
    . . . . . . . . . .
"""


def block(name):
    return shipped_content(RULES).get(Profile, name).monster


def log_of(table, side):
    events = [event for step in table.timeline.steps for event in step.events]
    return [(e.text, e.cells) for e in known_to(table.setup, events, [side])]


def test_mc3_a_role_is_only_a_label():
    def fight(role):
        table = encounter("A a", "aA", a=beast(role=role))
        return [option.id for option in table.offered()], table.choose("attack").roll(12, 4).log

    assert fight("assassin") == fight("beefcake") == fight(None)


def test_mc3_to_mc7_stat_blocks_differ_from_the_plain_monster_as_their_roles_say():
    plain = block("bandit")
    assert block("shade").ar < plain.ar
    assert all(block(name).hp < plain.hp for name in ("shade", "skeleton", "bonecaller", "hedge-witch"))
    assert block("bosun").hp == 1.5 * plain.hp
    assert block("skeleton").level < plain.level


def test_mc3_an_assassin_deals_more_when_it_flanks():
    alone = encounter("a A .", "aA", a="shade").choose("attack").roll(10, 2)
    flanking = encounter("a A b", "aAb", a="shade").choose("attack").roll(10, 2, 5)
    assert (alone["A"].damage, flanking["A"].damage) == (2 + 4, 2 + 4 + 5)


def vanished(to=(3, 1)):
    return encounter(FIELD, "aA", a="shade").choose("vanish").choose("slip", cell=to).choose("end-turn")


def test_mc3_an_invisible_assassin_leaves_only_a_mark_and_its_place_in_the_order():
    table = vanished()
    seen = view(table, "blue")
    assert [fighter.id for fighter in seen.fighters] == ["aa"]
    assert ([mark.cells for mark in seen.marks], seen.order[0].label) == ([((5, 1),)], "A, unseen")
    assert log_of(table, "blue") == log_of(vanished(to=(7, 2)), "blue")
    assert table.question == vanished(to=(7, 2)).question


def test_mc3_an_attack_from_hiding_has_two_ta_the_better_die_and_sneak_damage():
    table = encounter("A a", "aA", a={"is": "shade", "hidden": True}).choose("attack").roll(5, 2, 1, 1)
    assert "better of 2d20 (5, 2) +3 DEX +1 TA Unseen +1 TA Concealed = 10" in table.log
    assert (table["A"].damage, table["a"].hidden) == (1 + 4 + 1, False)


def test_mc3_a_search_at_thirteen_finds_the_unseen_within_six_cells():
    assert vanished().choose("search").roll(12)["a"].hidden
    assert not vanished(to=(6, 1)).choose("search").roll(13)["a"].hidden
    assert vanished(to=(7, 1)).choose("search").roll(20)["a"].hidden


def test_mc3_walking_into_the_unseen_reveals_it():
    assert not vanished().choose("move", cell=(3, 1))["a"].hidden


def trapped(at=(3, 1)):
    return encounter(FIELD, "aA", a="trapper").choose("set-trap").choose("trap", cell=at).choose("end-turn")


def test_mc3_only_its_own_side_sees_a_trap():
    table = trapped()
    assert ([m.cells for m in view(table, "red").marks], view(table, "blue").marks) == ([((3, 1),)], ())
    assert log_of(table, "blue") == log_of(trapped(at=(7, 0)), "blue")


def test_mc3_a_trap_attacks_ref_and_stops_its_victim():
    table = trapped().choose("move", cell=(3, 1)).roll(5, 4)
    assert (table["A"].damage, markers(table, "A"), table.offered("move")) == (4, ["Halted"], [])
    assert view(table, "red").marks == ()


def test_mc3_a_trap_springs_in_mid_move():
    laid = {"situation": {"traps": [{"side": "red", "trap": "snare", "at": [2, 0]}]}}
    table = encounter("A . . . . a", "Aa", laid).choose("move", cell=(4, 0)).roll(5, 4)
    assert table["A"].cell == (2, 0)


def test_mc3_a_trap_that_was_found_is_shown_and_walked_round():
    table = trapped().choose("search").roll(13)
    assert [mark.cells for mark in view(table, "blue").marks] == [((3, 1),)]
    assert all((3, 1) not in option.path for option in table.offered("move"))


def test_guesses_at_a_trap_or_a_vanished_foe_do_not_depend_on_the_truth():
    def guesses(table, secret):
        return [secret(table.vantage.imagine(Rng(str(seed))).battle) for seed in range(8)]

    for position, secret in (
        (trapped, lambda b: b.traps[0].cell),
        (vanished, lambda b: b.fighters["a"].cell),
    ):
        first = guesses(position((3, 1)), secret)
        assert first == guesses(position((7, 0)), secret)
        assert len(set(first)) > 1


def engaged():
    return encounter(". . A a", "aA", a="moss-troll").choose("attack").roll(10, 1).choose("end-turn")


def test_mc4_a_beefcake_stops_dead_a_hero_who_breaks_away():
    table = engaged()
    assert [link.label for link in table.vantage.links()] == ["Engaged"]
    table.choose("step", cell=(1, 0)).roll(7, 1)
    assert (table["A"].cell, table["A"].damage, table.offered("move")) == ((2, 0), 3 + 3, [])


def test_mc4_a_hero_gets_away_if_the_free_attack_misses():
    table = engaged().choose("move", cell=(0, 0)).roll(6)
    assert (table["A"].cell, markers(table, "A")) == ((0, 0), [])


def test_mc4_a_beefcake_halves_a_heros_speed():
    table = encounter("A . . . . a", "aA", a="moss-troll").choose("hinder").roll(6).choose("end-turn")
    assert [option.cell for option in table.offered("move")] == [(1, 0), (2, 0)]


def test_mc5_one_good_blow_fells_a_minion():
    assert encounter("A a", "Aa", a="skeleton").choose("attack").roll(9, 6)["a"].status is Status.DEAD


def test_mc6_a_summoner_calls_one_minion_a_turn_which_rolls_initiative_and_acts():
    table = encounter(FIELD, "aA", a="bonecaller").choose("summon").roll(16)
    assert table.vantage.why_not("a", "summon") == "Raise dead works once a turn."
    table.choose("end-turn")
    minion = table.battle.fighters[table.question.fighter]
    assert (minion.name, minion.side, table.battle.gap(minion, table["a"])) == ("Skeleton 1", "red", 1)


def test_mc6_a_summoner_left_alone_has_three_minions_after_three_rounds():
    table = encounter(FIELD, "aA", a="bonecaller")
    while table.battle.round < 5:
        if table.offered("summon"):
            table.choose("summon").roll(table.battle.round)
        table.choose("end-turn")
    assert len(table.battle.foes(table["A"])) == 1 + 3


def test_mc7_support_makes_an_ally_harder_to_hit_and_deadlier_for_a_round():
    table = encounter("A b . a", "abA", a="hedge-witch")
    table.choose("bolster:ward/b").choose("bolster:war-chant/b")
    table.choose("attack").roll(10, 3).choose("end-turn").choose("attack").roll(11)
    assert (table["A"].damage, table["b"].damage) == (3 + 2, 0)
    assert markers(table.choose("end-turn"), "b") == []


def test_mc2_a_clever_monster_is_advised_to_counter_each_heros_style():
    def advised(ability):
        table = encounter(
            "A . . . a . . . B", "aAB", A=hero(weapons=["crossbow"]), a=beast(abilities=[ability])
        )
        return table.vantage.suggest().target

    assert advised("grasping-roots") == "bb", "slow the swordsman who has yet to close"
    assert advised("miasma") == "aa", "spoil the aim of the one who can already shoot"


def test_the_advice_uses_each_roles_ability():
    roles = {"shade": "vanish", "trapper": "set-trap", "bosun": "hinder", "bonecaller": "summon"}
    assert {name: encounter(FIELD, "aA", a=name).vantage.suggest().verb for name in roles} == roles
    assert encounter("A b . a", "abA", a="hedge-witch").vantage.suggest().verb == "bolster"


def test_every_icon_exists_and_few_verbs_are_common():
    icons = [each.icon for each in (*RULES.play.verbs, *MARKERS.values())]
    assert [icon for icon in icons if not hasattr(MDI7, icon)] == []
    assert sum(verb.common for verb in RULES.play.verbs) <= 7


def test_neither_the_offer_of_a_search_nor_the_advice_betrays_what_was_hidden_beforehand():
    laid = {"situation": {"traps": [{"side": "red", "trap": "snare", "at": [2, 0]}]}}
    clear = encounter("A . . . . . a . .", "Aa")
    trap = encounter("A . . . . . a . .", "Aa", laid)
    lurker = encounter("A . . . . . a . b", "Aab", b={"is": "shade", "hidden": True})
    assert clear.offered("search") and clear.question == trap.question == lurker.question
    assert clear.vantage.suggest() == trap.vantage.suggest() == lurker.vantage.suggest()


def test_with_no_foe_in_sight_and_no_clue_only_points_that_cannot_be_banked_go_on_searching():
    table = encounter("A . . . . . . . a", "Aa", a={"is": "shade", "hidden": True})
    for _ in range(4 - 2):
        assert table.vantage.suggest().verb == "search"
        table.choose("search").roll(1)
    assert table.vantage.suggest().verb == "end-turn"

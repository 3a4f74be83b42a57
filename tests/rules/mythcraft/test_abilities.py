from fonticon_mdi7 import MDI7

from game.core.content import Profile
from game.core.fighter import Status
from game.core.rng import Rng
from game.files.content import shipped_content
from game.match.views import known_to
from game.rules.mythcraft import RULES
from game.rules.mythcraft.play.conditions import MARKERS
from tests.rules.mythcraft.positions import FIELD, beast, encounter, given, hero, markers, view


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
    assert "better of 2d20 (5, 2) +3 Dexterity +1 Unseen (TA) +1 Concealed (TA) = 10" in table.log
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


def test_mc6_a_summoner_left_alone_never_stops():
    table = encounter(FIELD, "aA", a="bonecaller")
    while table.battle.round < 8:
        if table.offered("summon"):
            table.choose("summon").roll(table.battle.round)
        table.choose("end-turn")
    assert len(table.battle.foes(table["A"])) == 1 + 7


def test_mc7_support_makes_an_ally_harder_to_hit_and_deadlier_for_a_round():
    table = encounter("A b . a", "abA", a="hedge-witch")
    table.choose("bolster:ward/b").choose("bolster:war-chant/b")
    table.choose("attack").roll(10, 3).choose("end-turn").choose("attack").roll(11)
    assert (table["A"].damage, table["b"].damage) == (3 + 2, 0)
    assert markers(table.choose("end-turn"), "b") == []


def test_every_icon_exists_and_the_bar_is_not_crowded():
    icons = [each.icon for each in (*RULES.play.verbs, *MARKERS.values())]
    assert [icon for icon in icons if not hasattr(MDI7, icon)] == []
    slots = [verb.slot for verb in RULES.play.verbs if verb.slot]
    assert len(set(slots)) == len(slots) and max(slots) <= 10


def test_neither_the_offer_of_a_search_nor_the_advice_betrays_what_was_hidden_beforehand():
    laid = {"situation": {"traps": [{"side": "red", "trap": "snare", "at": [2, 0]}]}}
    clear = encounter("A . . . . . a . .", "Aa")
    trap = encounter("A . . . . . a . .", "Aa", laid)
    lurker = encounter("A . . . . . a . b", "Aab", b={"is": "shade", "hidden": True})
    assert clear.offered("search") and clear.question == trap.question == lurker.question
    assert clear.vantage.suggest() == trap.vantage.suggest() == lurker.vantage.suggest()


def test_an_ability_is_spent_after_its_uses():
    table = encounter("A a", "Aa", A=hero(abilities=["rage"]))
    for _ in range(2):
        table.choose("rage").choose("end-turn").choose("end-turn")
    assert table.vantage.why_not("aa", "rage") == "Rage is used up for this fight."


def test_a_trick_may_be_tried_again_but_not_on_one_who_suffers_it():
    table = encounter("A a", "Aa", A=hero(action_points=6)).choose("trip").roll(9)
    assert not table.choose("trip").roll(10).offered("trip")


def test_a_larger_foe_can_be_menaced_but_neither_shoved_nor_tripped():
    table = encounter("A a . .\n. . . .", "Aa", a="ogre")
    assert [bool(table.offered(verb)) for verb in ("menace", "shove", "trip")] == [True, False, False]


def test_a_shove_that_misses_moves_nobody_and_one_that_hits_moves_one_cell():
    assert encounter("A a . .", "Aa").choose("shove").roll(7)["a"].cell == (1, 0)
    table = encounter("A a . .", "Aa").choose("shove").roll(8)
    assert (table["a"].cell, markers(table, "a")) == ((2, 0), [])


def test_a_foe_shoved_into_a_trap_springs_it():
    laid = {"situation": {"traps": [{"side": "blue", "trap": "snare", "at": [2, 0]}]}}
    assert encounter("A a .", "Aa", laid).choose("shove").roll(8, 5, 3)["a"].damage == 3


def test_a_trap_misses_below_ref_and_spares_its_own_side():
    assert trapped().choose("move", cell=(3, 1)).roll(4)["A"].damage == 0
    table = trapped().choose("end-turn").choose("move", cell=(3, 1))
    assert (table.question.kind, len(table.battle.traps)) == ("action", 1)


def test_a_trap_is_set_on_free_ground_within_two_cells():
    table = encounter(". . . A a . . .", "aA", a="trapper").choose("set-trap")
    assert sorted(option.cell[0] for option in table.offered()) == [2, 5, 6]


def test_vanishing_includes_a_free_move_of_three_cells():
    table = encounter("A . . . . a", "aA", a="shade").choose("vanish")
    assert sorted(option.cell[0] for option in table.offered()) == [2, 3, 4, 5]
    assert table.choose("slip", cell=(2, 0))["a"].points == 1


def test_a_search_sees_neither_through_a_wall_nor_while_blinded():
    table = encounter("A # a", "Aa", a=beast() | {"hidden": True})
    assert table.choose("search").roll(20)["a"].hidden
    assert not given(table, "A", "blinded").offered("search")


def test_being_hurt_or_healing_reveals_the_unseen():
    lurker = beast(abilities=["mend"]) | {"hidden": True}
    assert not encounter("A . ! a", "aA", a=lurker).choose("move", cell=(2, 0)).roll(1)["a"].hidden
    assert not given(encounter("A . a", "aA", a=lurker), "a", damage=3).choose("heal")["a"].hidden


def test_a_summoner_commands_no_more_than_its_number_at_once():
    call = {"content": {"abilities": {"call-three": {"use": "summon", "amount": 3}}}}
    table = encounter("A . . a b c d", "aAbcd", call, a=beast(abilities=["call-three"], summons="skeleton"))
    assert given(given(table, "b", called_by="a"), "c", called_by="a").offered("summon")
    assert not given(table, "d", called_by="a").offered("summon")


def test_a_ward_is_for_another_ally_in_range_who_lacks_it():
    table = given(encounter("A a b c . . . d e", "aAbcde", a=beast(abilities=["ward"])), "b", "protected")
    assert [option.target for option in table.offered("bolster")] == ["c", "d"]


def test_a_trap_may_be_set_under_the_fallen_and_where_a_foe_lurks_unseen():
    table = encounter("A B a . C", "aABC", a="trapper", B=hero() | {"hidden": True})
    given(table, "A", status=Status.DOWN, damage=13).choose("set-trap")
    assert sorted(option.cell[0] for option in table.offered()) == [0, 1, 3]


def test_a_search_says_when_it_finds_nothing():
    assert "Nothing is hidden" in trapped(at=(7, 0)).choose("search").roll(13).log
    assert "Nothing is hidden" not in trapped().choose("search").roll(13).log
    assert "Nothing is hidden" not in vanished().choose("search").roll(13).log


def test_a_vanished_foe_is_guessed_to_be_on_free_ground_within_a_move():
    table = (
        encounter("A . a # . . . . . . . .", "aA", a="shade")
        .choose("vanish")
        .choose("stay")
        .choose("end-turn")
    )
    guessed = {table.vantage.imagine(Rng(str(seed))).battle.fighters["a"].cell[0] for seed in range(60)}
    assert guessed == {1, 2, 4, 5, 6, 7, 8}


def test_a_side_need_not_guess_where_its_own_have_vanished_to():
    table = encounter(FIELD, "aA", a="shade").choose("vanish").choose("slip", cell=(3, 1))
    guessed = {table.vantage.imagine(Rng(str(seed))).battle.fighters["a"].cell for seed in range(4)}
    assert guessed == {(3, 1)}

import pytest
from fonticon_mdi7 import MDI7

from game.core.start import begin
from game.match.timeline import Timeline
from game.rules.mythus import RULES
from game.rules.mythus.play.stances import STANCE_VERBS
from game.rules.mythus.play.wording import act_label
from tests.objectives.field import setup_of
from tests.rules.mythus.positions import Fight, changed, duel


def test_a_pole_arm_holds_a_shorter_weapon_in_its_reach():
    fight = Fight("A.b", {"A": "billman", "b": "archer"})
    (link,) = fight.vantage.links()
    assert (link.first, link.hold) == ("aa", "keeps-off")
    assert fight.vantage.reach("aa")[0].targets == ("b",)
    assert not fight.order("attack").offered("shoot")


def test_the_cover_overlay_names_the_penalty_that_the_shot_takes():
    fight = Fight("A..%b#.", {"A": "archer", "b": "guard"})
    assert fight.vantage.shelter("aa", (4, 0)).label == "Three-quarter cover −30"
    assert fight.vantage.shelter("aa", (6, 0)).label == "Full cover: no attack"


def test_every_icon_exists_and_the_bar_is_not_crowded():
    fight = duel(
        situation={"dark": True, "weather": "fog", "surprise": {"Red": "free-turn"}, "prone": ["Red"]}
    )
    victim = fight["b"]
    victim.damage, victim.off_balance, victim.magick, victim.magick_ends = 80, 2, 6, 2
    victim.dodging = victim.running = True
    conditions = [
        *RULES.panels.sheet(fight.battle, victim, "red").conditions,
        *RULES.panels.surroundings(fight.battle),
    ]
    ids = "surprised dazed prone off-balance dodging running slowed darkness fog"
    assert [each.id for each in conditions] == ids.split()
    assert all(hasattr(MDI7, each.icon) for each in (*RULES.play.verbs, *conditions))
    slots = [verb.slot for verb in RULES.play.verbs if verb.slot]
    assert len(set(slots)) == len(slots) and max(slots) <= 10


def test_a_sheet_lists_the_weapons_in_hand_and_those_stowed():
    def weapons(profile, **situation):
        fight = duel(profile, situation=situation)
        sheet = RULES.panels.sheet(fight.battle, fight["A"], "red")
        return [(each.name, each.reach, each.ready, each.ranged) for each in sheet.weapons]

    assert weapons("archer") == [("Bow", 24, True, True), ("Dagger", 1, False, False)]
    assert weapons("cutthroat") == [("Dagger", 1, True, False)] * 2
    assert weapons("spearman", sheathed=["Blue"]) == [("Spear", 2, False, False), ("Dagger", 1, False, False)]
    assert weapons("guard") == [("Mace", 1, True, False)]


def test_a_declared_act_is_worded_as_its_option_was():
    features = [{"kind": "door", "at": (0, 0)}, {"kind": "barricade", "at": (0, 2)}]
    fight = Fight(
        "....\nA.c.\n.b..",
        {"A": changed("mage", spare=["bow"]), "b": "guard", "c": "guard"},
        features=features,
    )
    acts = [option for option in fight.offered() if option.verb not in STANCE_VERBS]
    assert {"attack", "cast", "move", "withdraw", "run", "draw"} <= {option.verb for option in acts}
    assert len(fight.offered("interact")) == 2
    assert [act_label(fight.battle, fight["A"], each.id) for each in acts] == [each.label for each in acts]


@pytest.mark.parametrize(
    ("objective", "option_id", "label"),
    [
        ({"kind": "steal"}, "interact:take/prize-1", "Take the cup"),
        ({"kind": "kidnap", "target": "a"}, "interact:seize/a", "Seize A"),
        ({"kind": "escape"}, "interact:leave", "Get away"),
    ],
)
def test_so_is_a_declared_act_for_an_objective(objective, option_id, label):
    field = {"zones": {"home": [0, 0, 1, 1]}, "features": [{"kind": "prize", "name": "cup", "at": (0, 1)}]}
    setup = setup_of("Aa.. .B..", objective | {"zone": "home"}, rules="mythus", profile="guard", **field)
    timeline = Timeline(begin(setup))
    assert timeline.question.option(option_id).label == label
    assert act_label(timeline.battle, timeline.battle.fighters["aa"], option_id) == label

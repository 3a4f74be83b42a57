"""The search, against made-up battles whose risk is known for each number of foes."""

from collections import Counter

import pytest

from game.ai.simulation import Report, Series, Tally
from game.core.victory.endings import Ending
from game.skirmish.tuning import Danger, Trial, Tuning, with_foes
from tests.skirmish.drafts import draft_of

SEATS = ["recruit"] * 2


def kinds(draft):
    return [each.profile.id for each in draft.teams[1].fighters]


def report(setup, lost):
    endings = {each.id: Ending.FREE for each in setup.entrants}
    endings[setup.entrants[0].id] = Ending.FINISHED_OFF if lost else Ending.FREE
    return Report((int(lost),), 3, False, Counter(), {each: set() for each in endings}, endings)


def tuned(foes, wanted, risk_of, danger=Danger.DEATH):
    """Losses are spread evenly, so that any first few battles show the true risk."""
    draft = draft_of("mythwatch", "warden scout", " ".join(["wolf"] * foes))
    tuning, played = Tuning(Trial(draft, Series(draft.setup(), SEATS), Tally(SEATS)), danger, wanted, 100), 0
    while not tuning.done:
        trial, played = tuning.trial, played + 1
        risk, number = risk_of(len(kinds(trial.draft))), len(trial.tally.reports)
        lost = round((number + 1) * risk) > round(number * risk)
        tuning.take(Tally(SEATS, [*trial.tally.reports, report(trial.series.setup, lost)]))
    return tuning, played


@pytest.mark.parametrize("danger", Danger)
@pytest.mark.parametrize(("foes", "did"), [(1, "Added 3 foes"), (9, "Removed 5 foes"), (4, "Left as it was")])
def test_it_finds_the_number_of_foes_that_gives_the_risk(foes, did, danger):
    tuning, played = tuned(foes, 0.5, lambda count: min(max(0.25 * (count - 2), 0), 1), danger)
    assert len(kinds(tuning.trial.draft)) == 4
    assert tuning.verdict == (
        f"{did}: 50% (40% to 60% in 100 battles), against the 50% wanted. That is within the margin."
    )
    assert played < 200


def test_it_owns_up_when_one_foe_is_too_large_a_step():
    tuning, _ = tuned(1, 0.25, lambda count: {1: 0, 2: 0.1}.get(count, 0.8))
    assert "10% (6% to 17% in 100 battles)" in tuning.verdict
    assert "That misses, and one foe more gave 8" in tuning.verdict
    assert len(kinds(tuning.trial.draft)) == 2


@pytest.mark.parametrize(("risk", "why"), [(1, "removed"), (0, "added")])
def test_it_changes_nothing_when_no_number_of_foes_helps(risk, why):
    tuning, _ = tuned(3, 0.5, lambda _: risk)
    assert tuning.verdict.startswith("Left as it was")
    assert tuning.verdict.endswith(f"That misses, and no number of foes that could be {why} came nearer.")


def test_the_weaker_foes_come_and_go_and_the_first_stays():
    draft = draft_of("mythwatch", "warden", "rabble ogre rabble")
    assert kinds(with_foes(draft, 2)) == ["rabble", "ogre", "rabble", "rabble", "rabble"]
    assert kinds(with_foes(draft, -1)) == ["rabble", "ogre"]
    assert kinds(with_foes(draft, -5)) == ["rabble"]
    assert with_foes(draft, 2).teams[0] == draft.teams[0]

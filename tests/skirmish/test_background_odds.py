import time

from game.ai.simulation import Series, play_series
from game.skirmish.background_odds import BackgroundOdds
from tests.skirmish.drafts import draft_of


def test_the_background_plays_the_same_battles_as_simulate_and_forgets_an_earlier_question():
    earlier, later = (
        Series(draft_of("mythwatch", *s).setup(), ["recruit"] * 2)
        for s in (("ogre", "rabble"), ("rabble", "ogre"))
    )
    background_odds = BackgroundOdds(battles=4)
    try:
        background_odds.ask(earlier)
        background_odds.ask(later)
        while not (
            background_odds.failed or (background_odds.tally and len(background_odds.tally.reports) == 4)
        ):
            time.sleep(0.02)
        assert all(report in background_odds.tally.reports for report in play_series(later, 4))
    finally:
        background_odds.close()

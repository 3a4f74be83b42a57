"""Which story, if any, stands between the player and the camp."""

from __future__ import annotations

from functools import partial

from game.campaign.aftermath import Tend
from game.campaign.state import Phase, Standing
from game.ui.campaign.panels.story import Story
from game.ui.campaign.session import Session
from game.ui.widgets.input_state import Action

_FIRST_STEPS = (
    "Choose a contract on the map, arm for it in the Market, and March. Each battle is a step along the road."
    " Wounds mend only while you rest, and every day brings the snow nearer."
)


def story_of(session: Session, fight: Action, chronicle: Action) -> Story | None:
    view, offers = session.view, session.offers()
    present = tuple(each for each in view.company if each.status is not Standing.CAPTIVE)
    concerned = tuple(
        each for each in view.company if any(offer.option.target == each.id for offer in offers)
    )
    prompt = f"{session.prompt}\n{session.player} chooses." if session.player else session.prompt
    if view.phase is Phase.OVER:
        title = f"{view.stronghold} has fallen" if session.run.won else "The end of the road"
        ways = ("Main menu", session.app.router.title), ("The chronicle", chronicle)
        return Story(title, view.company, view.news, _reckoning(session), ways_on=ways)
    if view.phase is Phase.BATTLE:
        contract, line = view.contracts[0], tuple(each for each in present if each.fielded)
        return Story(
            contract.title, line, view.news, contract.task, (), (("To battle", fight),), contract.foes[:4]
        )
    if view.phase is Phase.EVENT:
        return Story(view.event, concerned or present, view.news, prompt, tuple(offers))
    if view.phase is Phase.CAMP:
        read = partial(setattr, session, "unread", False)
        advice = "" if view.battles_fought or view.day > 1 else _FIRST_STEPS
        return (
            Story(_verdict(session), present, view.news, advice, ways_on=(("Make camp", read),))
            if session.unread
            else None
        )
    if view.prisoner:
        prompt += " The company has no room for another." * (not view.room)
        return Story(_verdict(session), (), view.news, prompt, tuple(offers), prisoner=view.prisoner)
    offers.sort(key=lambda each: -each.option.payload.chance if isinstance(each.option.payload, Tend) else 0)
    return Story(_verdict(session), concerned, view.news, prompt, tuple(offers))


def _verdict(session: Session) -> str:
    view = session.view
    if not view.battles_fought:
        return view.name
    stop = view.stops[view.travelled[-1]]
    return f"{'Victory' if view.results[stop.id] else 'Defeat'} at {stop.name}"


def _reckoning(session: Session) -> str:
    view = session.view
    won = sum(view.results.values())
    dead = [each.member.name for each in view.departed if each.member.status is Standing.DEAD]
    roll = f"The dead: {', '.join(dead)}." if dead else "Nobody was buried."
    return f"Day {view.day}, with {won} of {view.battles_fought} battles won. {roll}"

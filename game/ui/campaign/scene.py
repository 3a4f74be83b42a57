"""The camp: the region, the company and the selected contract."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import Rect

from game.campaign.camp import Pick, Ransom, Surgery, Train
from game.campaign.retreat import RETREAT
from game.campaign.road import March
from game.campaign.state import Phase
from game.files.campaign_content import campaign_rules
from game.ui import keys
from game.ui.app import Scene
from game.ui.campaign.battle import ContractBattleScene
from game.ui.campaign.odds import ContractOdds
from game.ui.campaign.pages.camp import HirePage, RestPage, SurgeonPage, TrainPage
from game.ui.campaign.pages.chronicle import ChroniclePage
from game.ui.campaign.pages.dialog import Page, open_page
from game.ui.campaign.pages.market import MarketPage
from game.ui.campaign.pages.menu import MenuPage
from game.ui.campaign.pages.names import BannerPage, MemberPage
from game.ui.campaign.panels.camp_bar import Errand, draw_camp_bar
from game.ui.campaign.panels.common import plural
from game.ui.campaign.panels.company import draw_company
from game.ui.campaign.panels.contract import draw_contract
from game.ui.campaign.panels.fighter import draw_fighter
from game.ui.campaign.panels.heading import draw_heading
from game.ui.campaign.panels.region import draw_region
from game.ui.campaign.panels.story import Story, draw_story
from game.ui.campaign.session import Session
from game.ui.campaign.stories import story_of
from game.ui.scenery.paintings import QUEUE
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip, key_name

_MARGIN, _BAR = 10, 56


class CampScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.session, self.odds = session, ContractOdds(session)
        self.caption, self.rulebook = "The Company", campaign_rules().id

    def update(self, seconds: float) -> bool:
        return self.odds.update(seconds)

    def handle(self, event: pygame.event.Event) -> None:
        """The arrows choose a fighter and a contract, unless Tab has taken the keyboard somewhere."""
        step = keys.CURSOR.get(key_name(event)) if event.type == pygame.KEYDOWN else None
        if step and not self.app.inputs.focused and not self._story():
            self.session.step_selection(*step)
        else:
            super().handle(event)

    def leave(self) -> None:
        self.odds.close()

    def draw(self, canvas: Canvas) -> None:
        session, view, whole = (
            self.session,
            self.session.view,
            canvas.rect.inflate(-2 * _MARGIN, -2 * _MARGIN),
        )
        side = min(max(round(whole.width * 0.24), 304), 400)
        width, height = whole.width - side - _MARGIN, min(max(round(whole.height * 0.28), 204), 260)
        bar = Rect(whole.x, whole.bottom - _BAR, width, _BAR)
        company = Rect(whole.x, bar.y - 8 - height, round(width * 0.64), height)
        fighter = Rect(company.right + 8, company.y, width - company.width - 8, height)
        contract, member = session.contract, session.member
        march = session.offer(March, stop=contract.stop) if contract else None

        grades = {each.stop: self.odds.of(each).odds.grade for each in view.contracts}
        region, chosen = (
            Rect(0, 0, bar.right + _MARGIN + 4, company.y + 4),
            contract.stop if contract else None,
        )
        draw_region(canvas, region, view, session.run.state.seed, chosen, grades, session.select_contract)
        days, menu = contract.days if contract and march else 0, self._opener(MenuPage)
        draw_heading(canvas, Rect(whole.topleft, (width, _BAR)), view, days, self._opener(BannerPage), menu)
        selected, picks, hire = member.id if member else "", session.offers(Pick), self._opener(HirePage)
        draw_company(
            canvas, company, view, selected, session.select_member, picks, hire, bool(session.player)
        )
        draw_fighter(
            canvas, fighter, member, session.offers(Train, member=selected), self._opener(MemberPage)
        )
        draw_camp_bar(canvas, bar, self._errands())
        place, odds = (
            Rect(whole.right - side, whole.y, side, whole.height),
            self.odds.of(contract) if contract else None,
        )
        go = march.take if march else None
        draw_contract(canvas, place, view, contract, odds, go, session.player, QUEUE.finished)
        if story := self._story():
            canvas.veil(120)
            draw_story(canvas, story)
            icon_button(
                canvas, Rect(bar.right - 44, whole.y + 12, 34, 34), "menu", Tip("Menu"), menu, keys.BACK
            )

    def _story(self) -> Story | None:
        return story_of(self.session, self._fight, self._opener(ChroniclePage))

    def _opener(self, page: type[Page]) -> Action:
        return partial(open_page, self.session, page)

    def _errands(self) -> list[Errand]:
        session, view = self.session, self.session.view
        hurt, patients = sum(bool(each.days_to_heal) for each in view.company), len(session.offers(Surgery))
        grave = any(
            h.treatable and h.days_for_surgery is not None for each in view.company for h in each.hurts
        )
        captives, rolls = len(session.offers(Ransom)), sum(each.rolls for each in view.company)
        hiring = f"{captives} to ransom" if captives else f"{len(view.recruits)} waiting"
        stores = f"{len(view.stores)} in the stores" if view.stores else "Buy, sell and mend"
        return [
            Errand("Rest", "campfire", f"{hurt} hurt" if hurt else "All are whole", self._opener(RestPage)),
            Errand("Surgeon", "medical-bag", plural(patients, "patient"), self._opener(SurgeonPage), grave),
            Errand("Hire", "account-plus", hiring, self._opener(HirePage), bool(captives)),
            Errand("Market", "scale-balance", stores, self._opener(MarketPage)),
            Errand("Train", "sword-cross", f"{plural(rolls, 'roll')} to spend", self._opener(TrainPage)),
            Errand("Chronicle", "book-open-page-variant", "The story so far", self._opener(ChroniclePage)),
        ]

    def _fight(self) -> None:
        assert self.session.view.phase is Phase.BATTLE
        self.app.switch(ContractBattleScene(self.session, CampScene))
        if not self.session.view.battles_fought:
            self.app.notify(f"If it goes badly, pause and choose {RETREAT.label}.")

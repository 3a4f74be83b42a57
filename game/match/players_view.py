"""The players' view: foes without their numbers. All that is shown to players passes through here.

The systems word their own lines, so this takes no figure on trust: from words that may be about a foe, it
cuts every part that has one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar

from game.core.battle import Battle
from game.core.display.engagements import Engagement, Threat
from game.core.display.overlays import Link
from game.core.display.view import Condition, FighterView, Injury, Sheet, View
from game.core.events import Event, Kind
from game.core.fighter import Status
from game.core.questions import Intent, Option, Question

_LOOKS = ((1.0, "Unhurt", 1.0), (0.75, "Lightly hurt", 0.85), (0.5, "Hurt", 0.6), (0.25, "Badly hurt", 0.35))
_WORST = 0.0, "Barely standing", 0.15
"""The least health that looks so, the words for it, and what a health bar then shows."""
_INJURIES = {Injury.LIGHT: "Hurt", Injury.SERIOUS: "Badly hurt", Injury.RUINED: "Ruined"}
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_CLAUSE_START = re.compile(r"(?=: |; | · )")
_ASIDE = re.compile(r" \([^()]*\)")
_FIGURE = re.compile(r"\s*\S*\d\S*")


@dataclass(slots=True)
class _Uncounted(Event):
    counted: ClassVar[bool] = False


class Veil:
    """Over one position, for one side and its allies. To an onlooker, everyone is a foe."""

    def __init__(self, battle: Battle[Any], side: str | None) -> None:
        self._side, self._setup = side, battle.setup
        self._names = {fighter.id: fighter.name for fighter in battle.fighters.values()}
        self._foes = {f.id for f in battle.fighters.values() if not battle.setup.confides(f.side, side)}
        numbered = (name for name in self._names.values() if _FIGURE.search(name))
        self._numbered_names = sorted(numbered, key=len, reverse=True)

    def view(self, view: View) -> View:
        return replace(
            view,
            fighters=tuple(
                replace(each, sheet=self._sheet(each)) if each.id in self._foes else each
                for each in view.fighters
            ),
            order=tuple(replace(s, note="") if s.fighter in self._foes else s for s in view.order),
        )

    def event(self, event: Event) -> Event:
        """A die is seen to fall, but not what it needed. Even a friend's sums may have a foe's figure."""
        bodily = event.kind in (Kind.WOUND, Kind.HEAL)
        subjects = {event.target or event.actor} if bodily else {event.actor, event.target}
        text, roll = self.words(event.text), event.roll and replace(event.roll, chance=None)
        event = replace(event, detail=self.words(event.detail), roll=roll)
        if not subjects & self._foes:
            return event if bodily or event.kind is Kind.REFEREE else replace(event, text=text or event.text)
        if event.kind is Kind.REFEREE and text != event.text:
            text = f"Referee: a ruling on {self._names[event.actor or '']}"
        text = text or (event.text and self._plainly(event))
        event = replace(event, text=text, callout=self.words(event.callout), deed=self.words(event.deed))
        if not bodily:
            return event
        uncounted = _Uncounted(*(getattr(event, each.name) for each in fields(event)))
        return replace(uncounted, amount=min(event.amount, 1))

    def question(self, question: Question) -> Question:
        prompt = question.prompt if question.turn else self._without_asides(question.prompt)
        theirs = question.side is not None and not self._setup.confides(question.side, self._side)
        target = None if theirs or (question.target and question.target.tells_of_foe) else question.target
        options = tuple(self._option(each, question) for each in question.options)
        return replace(question, prompt=prompt, options=options, target=target)

    def shows_odds(self, option: Option) -> bool:
        """Only of help to a friend: nearly any other roll can be opposed."""
        return option.intent is Intent.SUPPORT and option.target not in (None, *self._foes)

    def engagement(self, row: Engagement) -> Engagement:
        link = row.link and self.link(row.link)
        mine, theirs = self._threat(row.mine), self._threat(row.theirs)
        return replace(row, mine=mine, theirs=theirs, link=link)

    def link(self, link: Link) -> Link:
        return replace(link, label=self._name(link.label), detail=self.words(link.detail))

    def words(self, words: str) -> str:
        """Each sentence, as far as its first clause that has a figure."""
        if not self._has_figure(words):
            return words
        return " ".join(filter(None, map(self._sentence, _SENTENCE_END.split(self._without_asides(words)))))

    def _sentence(self, sentence: str) -> str:
        kept = ""
        for clause in _CLAUSE_START.split(sentence):
            if self._has_figure(clause):
                return kept and kept + "." * sentence.endswith(".")
            kept += clause
        return kept

    def _without_asides(self, words: str) -> str:
        return _ASIDE.sub(lambda aside: "" if self._has_figure(aside[0]) else aside[0], words)

    def _name(self, name: str) -> str:
        """Such as "Bleed" for "Bleed 2"."""
        return _FIGURE.sub("", name).strip() if self._has_figure(name) else name

    def _has_figure(self, words: str) -> bool:
        for name in self._numbered_names:
            words = words.replace(name, "")
        return any(map(str.isdigit, words))

    def _plainly(self, event: Event) -> str:
        """For a line of which nothing is left. Most can go unsaid."""
        name = self._names.get(event.target or event.actor or "", "")
        if event.kind is Kind.WOUND:
            where = f" in the {self._name(event.part.replace('-', ' '))}" if event.part else ""
            return f"{name} is hurt{where}" if event.amount else f"{name} takes no harm"
        if event.kind is Kind.HEAL:
            return f"{name} looks better"
        return f"{name} moves" if event.kind is Kind.MOVE else ""

    def _option(self, option: Option, question: Question) -> Option:
        own_affair = question.turn and option.target not in self._foes and not option.provokes
        hint = option.hint if own_affair and "%" not in option.hint else self.words(option.hint)
        label = self._without_asides(option.label) if "%" in option.label else option.label
        return replace(option, label=label, hint=hint)

    def _threat(self, threat: Threat) -> Threat:
        return replace(
            threat,
            hit=None if threat.hit is None else 1.0,
            odds_known=False,
            crowded=self._name(threat.crowded),
            hindrance=self.words(threat.hindrance),
        )

    def _sheet(self, fighter: FighterView) -> Sheet:
        sheet = fighter.sheet
        _, looks, health = next((each for each in _LOOKS if sheet.health >= each[0]), _WORST)
        weapons = tuple(weapon for weapon in sheet.weapons if weapon.ready)
        arms = [weapon for weapon in weapons if not weapon.bare] or weapons
        in_hand = ", ".join(dict.fromkeys(weapon.name for weapon in arms))
        looks *= fighter.status is Status.FIGHTING
        facts = (("Looks", looks), ("Weapons", in_hand), *self._injuries(sheet))
        return Sheet(
            summary=" · ".join(filter(None, (looks, in_hand))),
            health=health if sheet.health > 0 else 0.0,
            body=sheet.body,
            conditions=tuple(map(self._condition, sheet.conditions)),
            facts=tuple(fact for fact in facts if fact[1]),
            weapons=weapons,
        )

    def _injuries(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        return ((part.name, _INJURIES[part.injury]) for part in sheet.parts if part.injury in _INJURIES)

    def _condition(self, condition: Condition) -> Condition:
        return replace(condition, name=self._name(condition.name), hint=self.words(condition.hint))

"""An enemy's abilities and spells. The generator puts those of its race in the notes, as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.content import normalized
from game.rules.mythras.content.characters import Ability, Rank, Trait
from game.rules.mythras.content.gear import Spell
from game.rules.mythras.content.generator.export import Enemy, one_line
from game.rules.mythras.content.generator.ledger import Fields, Ledger
from game.rules.mythras.content.typed_sheets import SHEET_WORDS

MOST_POWERS = 60

_PLAYED: dict[str, Ability | Trait | Rank] = {
    normalized(word): each
    for each in (*Ability, *Trait, Rank.RABBLE, Rank.UNDERLING)
    for word in (each, f"{each}s", *SHEET_WORDS.synonyms.get(each, each).split(","))
}
_FLYING = ("flying", "flight", "flier", "flyer")
_UNPLAYED = (
    "adhering aquatic bloodsense breatheflame burrower camouflaged characteristicdrain coldblooded "
    "deathsense diseased diseaseimmunity earthsense echolocation engulfing frenzy gazeattack holdbreath "
    "immunity lifesense magicsense swimmer vampiric wingbuffet"
)
"""The book's other abilities, which are known for such even without a heading."""
_NAMES = {*_PLAYED, *_FLYING, *_UNPLAYED.split()}
_HIGHER_MAGIC = {
    "theism_spells": ("exhort", "A miracle."),
    "sorcery_spells": ("invocation", "Sorcery."),
    "mysticism_spells": ("mysticism", "A mystic’s talent."),
}
_HEADING = re.compile(
    r"[#*_ ]*(?:[\w-]+ ){0,2}(?:abilit(?:y|ies)|traits?)[*_ ]*(?::(?:[*_]+ )?|$) *", re.IGNORECASE
)
_BULLET = re.compile(r" *[-*+•] +")
_MARKED = re.compile(r"([*_]{2,3})([^*_]{1,40})\1[ :.,–—-]*")
_SENTENCE = re.compile(r"(?:\([^()]*\)|[^.]|\.(?=\S))+")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_POTENCY = re.compile(r"\bpot(?:ency)?\W{0,6}(?:of )?([0-9]{1,3})\b", re.IGNORECASE)
_LONGEST_NAME = 4
"""In words."""


class Gift(NamedTuple):
    name: str
    summary: str = ""

    @property
    def key(self) -> str:
        """ "Immunity (Fire)" is one ability, and "Regeneration (1 a round)" is Regeneration."""
        whole = normalized(self.name)
        return whole if whole in _NAMES else normalized(self.name.partition("(")[0])


class Gifts(NamedTuple):
    played: list[Ability | Trait | Rank]
    flies: bool
    powers: list[Fields]


def gifts_of(enemy: Enemy, ledger: Ledger) -> Gifts:
    found = list(_gifts_in(enemy.notes))
    for feature in enemy.features:
        _, _, text = feature.partition(":")
        own = list(_gifts_in(feature)) or [each for each in _gifts_in(text) if each.key in _NAMES]
        found += own
        ledger.leave_out("Feature", [] if own else [one_line(feature.replace("*** ", ". ").replace("*", ""))])
    keys = {each.key for each in found}
    played = list(dict.fromkeys(_PLAYED[each.key] for each in found if each.key in _PLAYED))
    for ability in Ability:
        if ability not in played and re.search(
            rf"\b{ability.replace('-', '.')}\b", enemy.notes, re.IGNORECASE
        ):
            ledger.remark(f'Its notes mention "{ability}", but not as an ability. Add it if it is one')
    if played:
        ledger.remark(f"Abilities that the game plays: {', '.join(played)}")
    ledger.leave_out("Notes read for abilities, and otherwise" if found else "Notes", [one_line(enemy.notes)])
    scores = {normalized(name): score for name, score in enemy.skills.items()}
    strange = {each.key: each for each in reversed(found) if each.key not in (*_PLAYED, *_FLYING)}
    powers = [power(each.name, scores.get(each.key), each.summary) for each in reversed(strange.values())]
    return Gifts(played, bool(keys.intersection(_FLYING)), powers)


def power(name: str, skill: int | None, summary: str = "", *, spell: bool = False) -> Fields:
    fields = {"name": one_line(name), "spell": spell, "summary": one_line(summary)}
    rated = {} if skill is None else {"skill": min(max(skill, 0), 1000)}
    return {key: value for key, value in fields.items() if value} | rated


def potency_of(enemy: Enemy) -> int | None:
    found = _POTENCY.search("\n".join([enemy.notes, *enemy.features]))
    return int(found[1]) if found else None


def spells_of(enemy: Enemy, ledger: Ledger) -> tuple[list[str], list[Fields]]:
    """The ids of the folk spells that the game plays, and all other magic as powers."""
    folk = {name: ledger.stock.find(Spell, name) for name in enemy.folk_spells if name}
    powers = [power(name, None, spell=True) for name, spell in folk.items() if not spell]
    for field, (skill, summary) in _HIGHER_MAGIC.items():
        scores = [score for name, score in enemy.skills.items() if normalized(name).startswith(skill)]
        names = filter(None, getattr(enemy, field))
        powers += [power(name, max(scores, default=None), summary, spell=True) for name in names]
    return list(dict.fromkeys(spell.id for spell in folk.values() if spell)), powers


def _gifts_in(text: str) -> Iterator[Gift]:
    """Those under "Abilities:", those marked ***thus***, and known ones that stand alone."""
    under_heading = False
    for line in filter(str.strip, text.splitlines()):
        bullet = _BULLET.match(line)
        line, listed = line[bullet.end() :] if bullet else line.strip(), under_heading and bool(bullet)
        under_heading = listed
        for sentence in _SENTENCE.finditer(line):
            words, rest = sentence[0].strip(), line[sentence.end() :].lstrip(". ")
            if heading := _HEADING.match(words):
                words, listed = words[heading.end() :], True
                under_heading = not words
            yield from _gifts_of_sentence(words, rest, listed=listed)
            listed = False


def _gifts_of_sentence(words: str, rest: str, *, listed: bool) -> Iterator[Gift]:
    while marked := _MARKED.match(words):
        words = words[marked.end() :]
        gift = Gift(marked[2].strip(" :."), "" if _MARKED.match(words) else f"{words}." if words else rest)
        if listed or len(marked[1]) == 3 or gift.key in _NAMES:
            yield gift
        if gift.summary:
            return
    name, *about = re.split(r": | [-–—] ", words, maxsplit=1)
    items = [Gift(each.strip(" *_")) for part in name.split(" and ") for each in _ITEM.findall(part)]
    if listed or (items and items[0].key in _NAMES):
        for item in items:
            brief = 0 < len(item.name.partition("(")[0].split()) <= _LONGEST_NAME and item.key != "none"
            if item.key in _NAMES or (listed and brief):
                yield item._replace(summary=about[0]) if about and len(items) == 1 else item

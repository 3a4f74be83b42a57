import ast
import random
import re
from pathlib import Path

import pytest

import game
from game.files.errors import BadFile
from game.files.folders import RULE_PAGES
from game.files.rule_pages import Paragraph, plain, read_rule_page
from game.files.rulebooks import Rulebook, rulebook
from game.rules import SYSTEMS, ruleset
from game.rules.beldora.display.panels import _CONDITIONS as BELDORA_CONDITIONS
from game.rules.mythras.play.effects.catalogue import EFFECTS

PAGE = """\
# Tiddlywinks

## Parrying
<!-- also: No defence, FAC -->

A parry stops a *wink*. **House rule.** Not on
Sundays.

## Facing

Whoever faces the pot may parry, and parry again.

## Tricks

**House rule.** All of these.

| Trick | Cost |
|---|---|
| Squop, Pile on | 2 |
| Face | 1 |
"""

BARE_ANSWERS = {
    "allow", "strike", "location", "step", "weapon", "stay", "refuse", "act", "part", "decline",
    "pass", "pay",
}  # fmt: skip
"""Answers such as which cell or which weapon, whose meaning is all in their question."""


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "tiddlywinks.md"
    path.write_text(PAGE)
    return Rulebook(read_rule_page(path))


def names(topics):
    return [topic.name for topic in topics]


def test_a_house_rule_runs_from_its_mark_to_the_end_of_the_paragraph(book):
    blocks = [(plain(block.runs), block.house) for block in book.find("Parrying").entry.blocks]
    assert blocks == [("A parry stops a wink. ", False), ("House rule. Not on Sundays.", True)]


@pytest.mark.parametrize("term", ["parry", "Parries", "PARRIED", "no-defense", "FAC"])
def test_a_term_is_found_however_it_is_inflected_or_spelt(book, term):
    assert book.find(term).name == "Parrying"


def test_of_two_terms_with_one_stem_the_very_spelling_wins(book):
    assert book.find("face").entry.title == "Tricks"
    assert book.find("facing").entry.title == "Facing"


def test_a_row_is_a_topic_under_each_of_its_names_and_says_if_it_is_under_a_house_rule(book):
    assert book.find("squop") == book.find("piles on")
    assert book.find("squop").summary == "Cost: 2\nA house rule bears on this."


def test_mentions_are_whole_words_and_take_in_all_of_a_term(book):
    line = "Ada piles on, and Bea makes no defence but a parrot"
    assert [line[each.start : each.end] for each in book.mentions(line)] == ["piles on", "no defence"]


def test_a_search_gives_names_first_and_then_the_entries_that_use_the_words(book):
    assert names(book.search("parr")) == ["Parrying", "Facing"]
    assert names(book.search("pot face")) == ["Facing"]
    assert names(book.search("  ")) == ["Tiddlywinks", "Parrying", "Facing", "Tricks"]
    assert book.search("dragon") == book.search("(*") == []


def test_a_page_without_a_title_is_refused(tmp_path):
    (tmp_path / "bare.md").write_text("Just words.\n")
    with pytest.raises(BadFile, match=r"bare\.md:1: a rules page starts with its title"):
        read_rule_page(tmp_path / "bare.md")


@pytest.mark.parametrize(
    ("system", "query", "first"),
    [
        ("mythras", "reach", "Weapon reach"),
        ("mythras", "bypass armour", "Bypass Armor"),
        ("mythras", "impale", "Impale"),
        ("mythras", "outman", "Outmaneuver"),
        ("mythras", "parry", "Parrying"),
        ("mythus", "fac", "BAC and FAC"),
        ("mythus", "cut off", "Cut-off"),
        ("mythcraft", "TA", "Tactical Advantage and Disadvantage"),
        ("mythwatch", "broken", "Broken"),
        ("beldora", "flat-footed", "Armor Class"),
    ],
)
def test_the_best_find_comes_first(system, query, first):
    assert rulebook(system).search(query)[0].name == first


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_reference_has_every_entry_and_house_rule_of_the_manuals_page(system):
    page, entries = (RULE_PAGES / f"{system}.md").read_text(encoding="utf-8"), rulebook(system).entries
    assert [entry.title for entry in entries[1:]] == re.findall(r"(?m)^#{2,} (.*)", page)
    marked = [b for entry in entries for b in entry.blocks if isinstance(b, Paragraph) and b.house]
    assert len(marked) == len(re.findall(r"\*\*House\s+rule", page))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_action_has_an_entry(system):
    labels = [
        verb.label for verb in ruleset(system).play.verbs if verb.id != "turn"
    ]  # Too common a word to link.
    assert [label for label in labels if not rulebook(system).mentions(label)] == []


def test_every_special_effect_has_its_own_row():
    found = {effect.name: rulebook("mythras").find(effect.name) for effect in EFFECTS.values()}
    assert [name for name, topic in found.items() if not (topic and topic.row)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_condition_that_the_source_names_has_an_entry(system):
    """Random play would seldom meet the rare ones."""
    sources = (Path(game.__file__).parent / "rules" / system).rglob("*.py")
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    calls = [
        n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) in ("Condition", "ConditionView")
    ]
    named = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    if system == "beldora":  # Its conditions are rows of a table.
        named = {name for name, *_ in BELDORA_CONDITIONS.values() if "{" not in name}
    assert named
    assert {name for name in named if not rulebook(system).mentions(name)} == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_option_and_condition_met_in_a_battle_has_an_entry(system):
    match, chance, book = game.start(f"mirror-{system}", seed=3), random.Random(3), rulebook(system)
    met = set()
    for _ in range(120):
        if match.over:
            break
        question = match.question
        met |= {f"{o.verb}: {o.label}" for o in question.options if o.verb not in {*BARE_ANSWERS, "turn"}}
        met |= {c.name for fighter in match.view(question.side).fighters for c in fighter.sheet.conditions}
        suggested = match.vantage(question.side).suggest()
        match.answer((suggested if chance.random() < 0.8 else chance.choice(question.options)).id)
    assert len(met) > 20
    assert {words for words in met if not book.mentions(words)} == set()

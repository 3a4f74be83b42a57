"""The figure for an imported creature: by its name where that suits its body, else by its body and size."""

from __future__ import annotations

from game.rules.mythras.content.generator.anatomy import Anatomy
from game.rules.mythras.content.generator.ledger import Fields, words_of

_UPRIGHT = {
    "skeleton": "skeleton skeletal lich",
    "zombie": "zombie ghoul mummy wight draugr revenant",
    "goblin": "goblin kobold trollkin imp",
    "orc": "orc hobgoblin bugbear gnoll",
    "troll": "troll uz",
    "ogre": "ogre giant cyclops ettin golem",
    "minotaur": "minotaur broo beastman",
    "harpy": "harpy gargoyle",
    "lizardfolk": "lizardfolk lizardman lizard slarge newtling ophidian",
    "human": "human man woman",
}
_FOUR_LEGGED = {
    "dragon": "dragon drake wyvern wyrm",
    "wolf": "wolf dog hound hyena fox jackal lion tiger panther cat",
    "bear": "bear",
    "boar": "boar pig hog bull ox bison rhino rhinoceros",
    "horse": "horse warhorse pony mule donkey camel unicorn pegasus stag deer",
    "rat": "rat weasel",
    "crocodile": "crocodile alligator lizard basilisk",
}
_BY_DIAGRAM = {
    "winged-humanoid": "harpy",
    "bird": "harpy",
    "tailed-humanoid": "lizardfolk",
    "tailed-biped": "lizardfolk",
    "tailed-quadruped": "crocodile",
    "winged-quadruped": "dragon",
    "centaur": "horse",
    "insect": "ant",
    "arachnid": "ant",
    "serpent": "serpent",
    "mass": "troll",
}
_GARBS = {7: "plate", 4: "mail", 2: "leather", 1: "furs", 0: "cloth"}
_LARGE = 24
_TWO_CELLS = 33


def figure_of(name: str, anatomy: Anatomy, size: int, *, worn: int, undead: bool) -> Fields:
    """`worn` is the points of its best armour."""
    four_legged = anatomy.diagram.endswith("quadruped")
    upright = anatomy.diagram.endswith(("humanoid", "biped"))
    kinds = _FOUR_LEGGED if four_legged else _UPRIGHT if upright else {}
    named = (kind for kind, words in kinds.items() if words_of(name).intersection(words.split()))
    creature = next(named, _BY_DIAGRAM.get(anatomy.diagram))
    if not creature and four_legged:
        creature = "bear" if size >= _LARGE else "wolf"
    creature = creature or ("zombie" if undead else "ogre" if size >= _LARGE else "human")
    garb = next(garb for least, garb in _GARBS.items() if worn >= least)
    look = {"creature": creature, "garb": garb if worn or creature == "human" else "bare"}
    return {"look": look} | ({"cells": 2} if size >= _TWO_CELLS and creature != "horse" else {})

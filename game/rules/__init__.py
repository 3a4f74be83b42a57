"""The combat systems. Each is a package that exports `RULES`, imported only when it is played."""

from importlib import import_module
from typing import Any

from game.core.content import slug, unknown
from game.core.ruleset import Ruleset

SYSTEMS = ("mythras", "mythus", "mythcraft", "mythwatch", "beldora")


def ruleset(name: str) -> Ruleset[Any, Any]:
    if slug(name) not in SYSTEMS:
        raise ValueError(unknown("rule system", name, list(SYSTEMS)))
    rules: Ruleset[Any, Any] = import_module(f"{__name__}.{slug(name)}").RULES
    return rules

"""TEMPORARY: makes a `Ruleset` of a system that is still written as one class."""

from __future__ import annotations

from typing import Any

from game.core.content import Schema
from game.core.ruleset import Editor, Explainer, Odds, Overlays, Panels, Play, Ruleset, Tactics
from game.rules.common.explanations import verdict


def from_old_style(old: Any) -> Ruleset[Any, Any]:
    def parts(source: object, names: str) -> dict[str, Any]:
        return {name: getattr(source, name) for name in names.split() if hasattr(source, name)}

    play = "verbs why_not step admit harm object_damage equip prepare settle suppose_walk guess_secrets"
    return Ruleset(
        table_rules=getattr(old, "table_rules", Schema),
        play=Play(**parts(old, play + " faults")),
        odds=Odds(**parts(old, "forecast matchup")),
        tactics=Tactics(suggest=old.suggest, **parts(old.tactics, "measure appraise traps")),
        panels=Panels(**parts(old, "order sheet figure aftermath marks surroundings budget")),
        overlays=Overlays(**parts(old, "legend reach links shelter danger")),
        explainer=Explainer(**{"verdict": verdict, **parts(old.referee, "verdict reasons ladder tables")}),
        editor=Editor(
            weapons=old.poser.arms, **parts(old.poser, "weapon_of armed ratings knobs hand_turn ready")
        ),
        **parts(old, "id title round_name sections situation battle_type wear"),
    )

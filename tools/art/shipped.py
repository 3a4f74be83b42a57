"""The layouts of the shipped maps."""

from __future__ import annotations

from pathlib import Path

import yaml

from game.files.layouts.layout import Layout

LAYOUTS = Path(__file__).parent / "layouts"


def layout_names() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.yaml"))


def read_layout(name: str) -> Layout:
    return Layout.model_validate(yaml.safe_load((LAYOUTS / f"{name}.yaml").read_text(encoding="utf-8")))

"""Telling apart fighters of one name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence


def numbered(names: list[str], joint: str = " ") -> list[str]:
    """Goblin 1 and Goblin 2, wherever a name comes more than once, passing over numbers that others have."""
    total, seen = Counter(names), Counter[str]()
    distinct = []
    for name in names:
        seen[name] += 1
        while f"{name}{joint}{seen[name]}" in total:
            seen[name] += 1
        distinct.append(f"{name}{joint}{seen[name]}" if total[name] > 1 else name)
    return distinct


def numbered_as_seen(names: list[str], secret: Sequence[bool]) -> list[str]:
    """Numbers must not betray a secret fighter, so those in view come first, and one alone has none."""
    order = sorted(range(len(names)), key=secret.__getitem__)
    shown = dict(zip(order, numbered([names[index] for index in order]), strict=True))
    in_view = Counter(name for name, unseen in zip(names, secret, strict=True) if not unseen)
    return [name if in_view[name] == 1 and not secret[i] else shown[i] for i, name in enumerate(names)]

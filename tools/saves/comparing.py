"""Whether today's format still holds all that an earlier one did."""

from __future__ import annotations

import re
from collections.abc import Iterator

from game.core.migration import Fate, Migration
from game.files.saves import records
from game.match.record import VERSION
from game.rules import ruleset
from tools.saves.fields import Field, Fields

_RANGE = re.compile(r"(int|float|str)(?: (\S*)\.\.(\S*))?")
_STATE = "steps.*.state."


def fate_of(path: str, since: int, system: str) -> Fate:
    """What the migrations since that version say becomes of a field. A plain function says nothing."""
    fate = Fate(re.sub(r"^state\.", _STATE, path))
    for version in range(since, VERSION):
        own = ruleset(system).battle_type.migrations if system != "record" else {}
        for root, migration in (("", records.MIGRATIONS.get(version)), (_STATE, own.get(version))):
            if isinstance(migration, Migration) and fate.path and fate.path.startswith(root):
                now = migration.fate_of(fate.path.removeprefix(root))
                fate = Fate(now.path and root + now.path, fate.converted or now.converted)
    return fate._replace(path=fate.path and fate.path.replace(_STATE, "state."))


def breaches(old: Fields, new: Fields, fates: dict[str, Fate] | None = None) -> Iterator[str]:
    """Each way in which what was written to the old format would be refused or misread by the new."""
    fates = {path: Fate(path) for path in old} | (fates or {})
    for path, was in old.items():
        target, converted = fates[path]
        if target is None or (path.endswith("<key>") and target not in new):
            continue
        if target not in new:
            yield f"{path} is gone" if target == path else f"{path} goes to {target}, which does not exist"
        elif not converted:
            yield from (f"{path} {change}" for change in _changes(was, new[target]))
    reached = {fate.path for fate in fates.values()}
    unchanged = {fate.path for fate in fates.values() if not fate.converted} | {""}
    for path, field in new.items():
        owner, _, name = path.rpartition(".")
        if path not in reached and not field.default and owner in unchanged:
            filled = any(each.startswith(f"{path}.") for each in reached if each)
            if not filled:
                yield (
                    f"{owner} no longer takes any key"
                    if name == "<key>"
                    else f"{path} is new, with no default"
                )


def _changes(was: Field, now: Field) -> Iterator[str]:
    if lost := [each for each in was.types if not any(_holds(kind, each) for kind in now.types)]:
        yield f"can no longer be {' | '.join(lost)}"
    if was.default and was.default != now.default:
        yield f"had the default {was.default}, and now has {now.default or 'none'}"


def _holds(wide: str, narrow: str) -> bool:
    """Whether every value of one type is one of the other."""
    if wide in (narrow, "any") or (wide == "str" and narrow.startswith('"')):
        return True
    outer, inner = _RANGE.fullmatch(wide), _RANGE.fullmatch(narrow)
    if not (outer and inner) or (outer[1] != inner[1] and (outer[1], inner[1]) != ("float", "int")):
        return False
    least, most = (
        [float(each[end] or far) for each in (outer, inner)] for end, far in ((2, "-inf"), (3, "inf"))
    )
    return least[0] <= least[1] and most[0] >= most[1]

"""Makes small deliberate errors in the rules, one at a time, and counts those that the tests catch.

    python -m tools.mutants [--seed N] [--each N] [SYSTEM ...]

The errors are drawn by seed from each system's `play` folder, so nobody picks them: a figure off by one, a
comparison with the wrong edge, a plus for a minus. They are made in a copy of the checkout. The system's own
tests get the first try, and the recorded battles the second.
"""

from __future__ import annotations

import argparse
import ast
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.rules import SYSTEMS

ROOT = Path(__file__).resolve().parent.parent
_SWAPS: dict[type[ast.AST], type[Any]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
}
_LONGEST_RUN = 300
_RULE_TESTS, _RECORDED, _MISSED = "caught by a rule's test", "caught by a recorded battle", "MISSED"


class Mutant(NamedTuple):
    path: Path
    node: ast.expr
    replacement: str

    def source(self) -> bytes:
        lines, node = (ROOT / self.path).read_bytes().split(b"\n"), self.node
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = b"%s(%s)%s" % (
            line[: node.col_offset],
            self.replacement.encode(),
            line[node.end_col_offset :],
        )
        return b"\n".join(lines)

    def __str__(self) -> str:
        return f"{self.path}:{self.node.lineno}: {ast.unparse(self.node)} -> {self.replacement}"


def mutants(system: str) -> Iterator[Mutant]:
    for path in sorted((ROOT / "game" / "rules" / system / "play").rglob("*.py")):
        for node in _in_rules(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.expr) and node.lineno == node.end_lineno and (wrong := _wrong(node)):
                yield Mutant(path.relative_to(ROOT), node, ast.unparse(wrong))


def _in_rules(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but those in wording, in indexes and in the sizes of caches."""
    yield node
    for name, value in ast.iter_fields(node):
        if name not in ("slice", "decorator_list") and not isinstance(node, ast.JoinedStr):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _in_rules(child)


def _wrong(node: ast.expr) -> ast.AST | None:
    match node:
        case ast.Constant(value=int(number)) if number > 1:
            return ast.Constant(number - 1)
        case ast.Compare(left, [relation], comparators) if type(relation) in _SWAPS:
            return ast.Compare(left, [_SWAPS[type(relation)]()], comparators)
        case ast.BinOp(left, operator, right) if type(operator) in _SWAPS:
            return ast.BinOp(left, _SWAPS[type(operator)](), right)
    return None


def _fails(copy: Path, *tests: str) -> bool:
    command = [sys.executable, "-B", "-m", "pytest", "-n0", "-xq", "-p", "no:cacheprovider", *tests]
    variables = os.environ | {"PYTHONPATH": str(copy)}
    try:
        ended = subprocess.run(command, cwd=copy, env=variables, capture_output=True, timeout=_LONGEST_RUN)
    except subprocess.TimeoutExpired:
        return True
    return ended.returncode != 0


def _fate(copy: Path, system: str) -> str:
    if _fails(copy, f"tests/rules/{system}"):
        return _RULE_TESTS
    return _RECORDED if _fails(copy, "tests/rules/test_recorded_battles.py", "-k", system) else _MISSED


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the deliberate errors that the tests catch.")
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", default=SYSTEMS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=4, help="errors in each system")
    arguments, fates = parser.parse_args(), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(
            shutil.copytree(ROOT, Path(folder) / "copy", ignore=shutil.ignore_patterns(".*", "*.pyc"))
        )
        for system in arguments.systems:
            if _fate(copy, system) != _MISSED:
                sys.exit(f"The tests of {system} fail with no error made.")
            for mutant in random.Random(arguments.seed).sample(list(mutants(system)), arguments.each):
                (copy / mutant.path).write_bytes(mutant.source())
                fates[fate := _fate(copy, system)] += 1
                shutil.copy(ROOT / mutant.path, copy / mutant.path)
                print(f"{mutant}: {fate}", flush=True)
    print(", ".join(f"{count} {fate}" for fate, count in fates.most_common()))


if __name__ == "__main__":
    main()

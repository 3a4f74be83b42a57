"""pyproject.toml declares every package that is imported, and no other."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OURS = {"game", "tools", "tests"}

# Needed without an import statement: three are loaded by name when first needed, and fontpkg finds the font.
LOADED = {"pytmx", "python-bidi", "uharfbuzz", "fontpkg-cinzel"}
DEVELOPER_TOOLS = {"build", "import-linter", "mypy", "pytest-xdist", "ruff", "types-pyyaml"}


def names(requirements):
    return {re.match(r"[\w-]+", each)[0].lower().replace("_", "-") for each in requirements}


def statements(node):
    """At any depth. Expressions, which are most of a file, hold no import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from statements(child)


def imported_by(folder):
    modules = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in statements(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - OURS
    installed = packages_distributions()
    return names(installed.get(package, [package])[0] for package in packages)


def test_the_game_depends_on_exactly_what_it_imports():
    assert names(PROJECT["dependencies"]) == imported_by("game") | LOADED


def test_the_extras_add_exactly_what_the_tools_and_tests_import():
    extras = names(each for extra in PROJECT["optional-dependencies"].values() for each in extra)
    needed = (imported_by("tools") | imported_by("tests")) - names(PROJECT["dependencies"])
    assert extras == needed | DEVELOPER_TOOLS

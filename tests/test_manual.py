"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUN_HERE = [ROOT / "README.md", ROOT / "docs" / "python.md", ROOT / "docs" / "commands.md"]


def examples(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in RUN_HERE
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S), 1
        )
    ]


@pytest.mark.parametrize("program", examples("python"))
def test_each_python_example_runs_and_its_own_assertions_hold(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in program
    exec(program, {})


@pytest.mark.parametrize("session", examples("console"))
def test_each_command_succeeds_and_prints_what_is_shown(session, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for exchange in session.split("$ spearwall ")[1:]:
        command, _, shown = exchange.partition("\n")
        assert main(shlex.split(command)) == 0
        assert shown in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_to_a_file_leads_to_one(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_to_a_heading_leads_to_one(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []

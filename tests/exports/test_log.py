"""`spearwall log`."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import game
from game.cli import main
from game.exports.markup import in_markdown, plain
from game.rules import SYSTEMS
from tests.exports.tuesday import NAMES, SIDE, TITLE, Page, at_first_turn

KEPT = Path(__file__).parents[1] / "saves" / "version-1"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def match(tmp_path):
    return at_first_turn(tmp_path)


@pytest.fixture
def written(match, tmp_path, capsys):
    def write(*flags, suffix=""):
        match.save(tmp_path / "save.json")
        output = ["-o", str(tmp_path / f"log{suffix}")] * bool(suffix)
        assert main(["log", str(tmp_path / "save.json"), *output, *flags]) == 0
        printed = capsys.readouterr().out
        return (tmp_path / f"log{suffix}").read_text("utf-8") if suffix else printed

    return write


def test_names_stay_text_in_the_terminal_in_markdown_and_in_html(written):
    pages = Page(MARKDOWN.render(written(suffix=".md"))), Page(written(suffix=".HTML"))
    for words in (written(), *(page.words for page in pages)):
        assert all(f"{name} has initiative" in words and f"{name}: standing" in words for name in NAMES)
        assert TITLE in words and SIDE in words
    assert set(pages[0].tags) == {"h1", "h2", "p", "ul", "li"}
    assert not {"b", "i", "script"} & set(pages[1].tags)


@pytest.mark.parametrize(
    "text", ["---", "+ a", "> a", "12) a", "![a](b)", "<!-- a", "    a", "a\\", "[a]: b", "$a$"]
)
def test_no_text_becomes_markdown(text):
    page = Page(MARKDOWN.render(f"- {in_markdown(text)}"))
    assert (page.tags, page.words.strip()) == (["ul", "li"], text.strip())


def test_nothing_reaches_the_terminal_that_it_would_obey():
    assert plain("a\x1b[2J\nb") == "a\N{REPLACEMENT CHARACTER}[2J b"


def test_secrets_are_left_out_unless_asked_for_and_then_marked(written):
    for flags in ((), ("--side", "us"), ("--side", SIDE)):
        assert "Lurker" not in written(*flags) and "Latecomer" not in written(*flags)
    for flags in (("--referee",), ("--side", "Them")):
        (line,) = (line for line in written(*flags).splitlines() if "Lurker has initiative" in line)
        assert "[secret: Them]" in line and "Latecomer: yet to come" in written(*flags)


def test_the_referees_changes_are_marked(match, written):
    match.amend("hurt", fighter="decoy", amount=1)
    assert "\n> Referee: Decoy" in written()
    assert "<strong>Referee: Decoy" in MARKDOWN.render(written(suffix=".md"))
    assert ' referee">Referee: Decoy' in written(suffix=".html")


def test_a_side_can_have_it_without_the_numbers_of_its_foes(written):
    assert "Decoy has initiative" in written("--side", "us")
    assert "Decoy has initiative" not in (theirs := written("--side", "us", "--hide-numbers"))
    assert "has initiative" in theirs


def test_a_finished_battle_gives_its_result(match, written):
    match.concede("us")
    assert "Won by Them in round 1" in written()


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_save_of_the_first_release_gives_every_line(system, capsys):
    assert main(["log", str(KEPT / f"{system}.json")]) == 0
    printed, events = capsys.readouterr().out, game.api.Match.read(KEPT / f"{system}.json").log()
    told = [words for event in events if event.text for words in (event.text, event.detail)]
    assert len(told) > 10 and all(plain(words) in printed for words in told)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("missing.json", "missing.json: no such file"),
        ("ambush.yaml", "not a Spearwall save"),
        ("camp.json", "a saved campaign"),
        ("save.txt -o log.pdf", "end its name in .md, .html or .txt"),
        ("save.txt -o save.txt", "the save itself"),
        ("save.txt --side thme", 'Did you mean "them"'),
    ],
)
def test_bad_input_is_refused_by_name(match, tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(tmp_path)
    match.save("save.txt")
    Path("camp.json").write_text('{"format": "spearwall-campaign"}')
    assert main(["log", *words.split()]) == 2
    printed = capsys.readouterr()
    assert message in printed.err and not printed.out

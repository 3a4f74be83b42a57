"""`spearwall sheets`."""

import pytest

import game
from game.cli import main
from game.files.scenario.parties import Party, write_party
from game.rules import SYSTEMS, ruleset
from tests.exports.tuesday import NAMES, SIDE, Page, ambush, at_first_turn
from tests.skirmish.drafts import member


@pytest.fixture
def sheets(tmp_path):
    def write(target, *flags):
        assert main(["sheets", str(target), "-o", str(tmp_path / "sheets.html"), *flags]) == 0
        return Page((tmp_path / "sheets.html").read_text("utf-8"))

    return write


@pytest.mark.parametrize("system", SYSTEMS)
def test_everyone_has_a_card_with_their_name_as_text_and_all_their_facts(sheets, tmp_path, system):
    page = sheets(ambush(tmp_path, system))
    assert page.tags.count("article") == page.tags.count("img") == 8
    assert all(name in page.words for name in (*NAMES, SIDE, "Hidden", "Arrives in"))
    assert not {"b", "i", "script"} & set(page.tags)
    facts = game.start(tmp_path / "ambush.yaml", seed=0).vantage("them").view().fighter("decoy").sheet.facts
    assert facts and all(label in page.words for label, _ in facts)


def test_one_side_can_be_printed_alone(sheets, tmp_path):
    page = sheets(ambush(tmp_path), "--side", "us")
    assert page.tags.count("article") == 5 and "Lurker" not in page.words


def test_a_save_prints_the_wounds_so_far_beside_the_roll_that_strikes_there(sheets, tmp_path):
    match = at_first_turn(tmp_path)
    match.amend("hurt", fighter="decoy", amount=2, part="head")
    match.save(tmp_path / "save.json")
    head = next(part for part in match.view("them").fighter("decoy").sheet.parts if part.id == "head")
    assert f"Head19–20{head.armor}{head.most - 2}/{head.most}" in sheets(tmp_path / "save.json").words


def test_a_party_is_printed_by_its_name_or_file_with_nobody_else(sheets):
    path = write_party(
        Party("Tuesday night", ruleset("mythras"), (member("mythras", "archer", name=NAMES[0]),))
    )
    for target in ("Tuesday night", path):
        page = sheets(target)
        assert page.tags.count("article") == 1 and NAMES[0] in page.words and "Luck" in page.words


@pytest.mark.parametrize(
    ("words", "message"),
    [("broken-ford -o a.pdf", "must end in .html"), ("broken-frod -o a.html", 'Did you mean "broken-ford"')],
)
def test_bad_input_is_refused(capsys, words, message):
    assert main(["sheets", *words.split()]) == 2
    assert message in capsys.readouterr().err

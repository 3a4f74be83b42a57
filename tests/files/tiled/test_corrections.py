"""What `check` says of another game's map, and what a user or a scenario can say instead."""

import json

import pytest

import game
from game.cli import main
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board, read_board_report
from game.files.tiled.other_games.corrections import corrections_path, write_corrections
from game.ui.scenery import scenery_for, scenery_of
from tests.files.tiled.sample_maps import element, objects, properties, tile
from tests.files.tiled.sketches import CASES, POST, STONE, box, diagram, drawn, sketch

GROUND = drawn("Ground", "gggg")


def field(folder, name, row, *more, **options):
    """Twelve by eight, with the same row of this layer all the way down."""
    layers = drawn("Ground", "/".join(["g" * 12] * 8)), drawn(name, "/".join([row] * 8))
    return sketch(folder, *layers, *more, size=(12, 8), **options)


def colour(scenery, cell):
    return scenery.picture.get_at([*map(int, scenery.geometry.centre(cell))])


@pytest.fixture
def check(capsys):
    def run(path):
        status = main(["check", "--json", str(path)])
        return status, json.loads(capsys.readouterr().out)[0]

    return run


def test_check_accounts_for_every_layer(check):
    status, report = check(CASES / "blank-filler.tmx")
    assert (status, report["notes"][:2]) == (
        0,
        [
            'The layer "Ground" counts as floor, by its name.',
            'The layer "obstacles" counts as wall (3 cells), by its name; it is not drawn.',
        ],
    )


@pytest.mark.parametrize(
    ("name", "row", "problem"),
    [
        ("World", "s" * 12, "nobody can stand on this map"),
        ("World", "sgssgssgssgs", "the largest stretch of dry ground has 8 cells, and a fight needs 12"),
        ("Water", "w" * 12, "there is no room to fight"),
    ],
)
def test_a_map_with_no_room_to_fight_is_not_good(tmp_path, check, name, row, problem):
    status, report = check(field(tmp_path, name, row, tiles=[tile(STONE, solid=True)]))
    assert (status, report["ok"]) == (2, False)
    assert problem in report["problems"][0] and "play --map" in report["problems"][0]
    assert any(f'"{name}" counts as' in note for note in report["notes"])


def test_nor_is_one_whose_sides_cannot_reach_each_other_until_it_is_corrected(tmp_path, check):
    zones = objects(*(box(x, 0, 32, 64, name=name, type="zone") for name, x in (("a", 0), ("b", 160))))
    path = field(tmp_path, "Rocks", "      s     ", zones)
    assert 'nobody can walk between the zones "a" and "b"' in check(path)[1]["problems"][0]
    write_corrections(path, {"Rocks": "rubble"})
    status, report = check(path)
    assert status == 0 and any("terrain: {Rocks: rubble}" in note for note in report["notes"])


def test_a_sea_that_was_made_for_this_game_is_good(tmp_path, check):
    assert check(field(tmp_path, "Sea", "s" * 12, tiles=[tile(STONE, terrain="deep-water")]))[0] == 0


def test_a_marker_is_not_drawn_in_play_though_tiled_draws_it():
    path = CASES / "visible-collision.tmx"
    played, in_tiled = scenery_for(load_scenario("broken-ford", other_map=path)), scenery_of(path)
    assert {tuple(colour(played, cell)) for cell in POST} == {tuple(colour(played, (0, 0)))}
    assert colour(in_tiled, (5, 2)) != colour(in_tiled, (0, 0))


@pytest.mark.parametrize(
    ("top", "is_drawn"),
    [
        (drawn("obstacles", "1___"), True),
        (drawn("Collision", "123 "), True),
        (drawn("Collision", "123 ", opacity=0.5), False),
        (drawn("Spawn points", "1   "), False),
        (drawn("Walls", "1   "), True),
        (drawn("Props", "1   ", properties(collides=True)), True),
        (drawn("Walkable", "1   "), True),
        (drawn("Walkable", "m   "), False),
    ],
)
def test_art_is_told_from_markers(tmp_path, top, is_drawn):
    assert read_board_report(sketch(tmp_path, GROUND, top)).layers[1].drawn == is_drawn


@pytest.mark.parametrize(
    ("words", "expected", "is_drawn"),
    [
        ("wall", "#...", True),
        ("hidden fence", "+...", False),
        ("hidden", "....", False),
        ("walkable", ".###", True),
    ],
)
def test_an_assignment_gives_a_brush_or_hides_or_both_and_skips_clear_tiles(
    tmp_path, words, expected, is_drawn
):
    report = read_board_report(sketch(tmp_path, GROUND, drawn("Layer 2", "m___")), {"Layer 2": words})
    assert (diagram(report.board), report.layers[1].drawn) == (expected, is_drawn)


def test_layers_of_one_name_are_corrected_apart(tmp_path):
    floors = (
        element("group", drawn("Walls", row), name=name) for name, row in (("A", "s   "), ("B", " s  "))
    )
    path = sketch(tmp_path, GROUND, *floors, drawn("", "  s "))
    assert [layer.key for layer in read_board_report(path).layers] == ["Ground", "Walls #1", "Walls #2", "#1"]
    assert diagram(read_board(path, {"Walls #2": "none", "#1": "fence"})) == "#.+."
    assert diagram(read_board(path, {"Walls": "none"})) == "...."


def test_a_collision_layer_that_is_called_scenery_outranks_nothing(tmp_path):
    path = sketch(tmp_path, GROUND, drawn("Walls", "s   "), drawn("Collision", "   m"))
    assert diagram(read_board(path, {"Collision": "none"})) == "#..."


def test_a_correction_holds_in_a_scenario_unless_that_says_otherwise(tmp_path):
    write_corrections(field(tmp_path, "Layer 2", "     s      "), {"Layer 2": "fence"})
    text = "title: T\nrules: mythras\nmap: map.tmx\nsides:"
    text += "\n- {name: A, fighters: [wolf]}\n- {name: B, fighters: [wolf]}"
    for more, name in (("", "fence"), ("\nterrain: {layer-2: rubble}", "rubble")):
        (tmp_path / "t.yaml").write_text(text + more)
        assert load_scenario(tmp_path / "t.yaml").board[5, 0].name == name


def test_a_save_keeps_its_corrections_and_their_picture_when_they_are_withdrawn(tmp_path):
    path = field(tmp_path, "Layer 2", "m           ")
    write_corrections(path, {"Layer 2": "hidden wall"})
    game.Match.begin(load_scenario("broken-ford", other_map=path), {}, seed=1).save(tmp_path / "kept")
    write_corrections(path, {})
    setup = game.Match.read(tmp_path / "kept").setup
    assert (read_board(path).fits((0, 0)), setup.board.fits((0, 0))) == (True, False)
    assert colour(scenery := scenery_for(setup), (0, 0)) == colour(scenery, (1, 0))


@pytest.mark.parametrize(
    ("text", "note"), [("terrain: {Gone: wall}", "no longer fits"), ("terrain: [", "cannot be read")]
)
def test_corrections_that_do_not_fit_or_are_damaged_are_passed_over(tmp_path, text, note):
    path = sketch(tmp_path, GROUND, drawn("Walls", "s   "))
    write_corrections(path, {"Walls": "none"})
    corrections_path(path).write_text(text)
    report = read_board_report(path)
    assert diagram(report.board) == "#..." and any(note in each for each in report.assumptions)

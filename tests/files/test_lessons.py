import pytest

from game.files.content import shipped_content
from game.files.errors import BadFile
from game.files.folders import mods_folder
from game.files.lessons import lesson_paths, load_lesson, play_through
from game.files.yaml_reader.documents import read_document
from game.rules import SYSTEMS

EACH_LESSON = pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)


def test_there_are_ten_lessons_for_mythras_and_one_for_each_other_system():
    assert [load_lesson(path).setup.rules.id for path in lesson_paths()] == ["mythras"] * 9 + list(SYSTEMS)


@EACH_LESSON
def test_a_lesson_borrows_no_shipped_fighter(path):
    document = read_document(path)
    own = document.data["content"]["fighters"]
    assert {fighter["is"] for side in document.data["sides"] for fighter in side["fighters"]} <= set(own)
    assert not any("like" in sheet for sheet in own.values())
    assert not set(own) & set(shipped_content(load_lesson(path).setup.rules).sections["fighters"])


def test_a_mod_does_not_upset_a_lesson():
    mods_folder().mkdir(parents=True)
    (mods_folder() / "toy.yaml").write_text(
        "rules: mythras\nweapons:\n  club: {hit_points: 1, size: small}\n"
    )
    (mods_folder() / "broken.yaml").write_text("rules: mythras\nweapons: [")
    assert play_through(read_document(lesson_paths()[0])).id == "01-moving"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("do: attack", "do: leap", '"leap" is never on offer at this step'),
        ("parry: 41", "parry: 91", 'the log has not said "Rook parries" by now'),
        ("parry: 41", "parry: 41, swim: 7", "the rules never ask for swim: 7"),
        ("who: Oswin", "who: Osmin", 'unknown fighter "Osmin"'),
        ("at: [11, 8]", "at: [99, 8]", "is not on the map"),
    ],
)
def test_a_lesson_that_the_rules_do_not_bear_out_is_refused(tmp_path, old, new, complaint):
    path = tmp_path / "slip.yaml"
    path.write_text(lesson_paths()[0].read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BadFile, match=rf"slip\.yaml:\d+: .*{complaint}"):
        play_through(read_document(path))

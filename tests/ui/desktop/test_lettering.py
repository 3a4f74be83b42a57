"""Names in any script."""

import subprocess
import sys

import pygame
import pytest

from game.ui import lettering, theme
from game.ui.lettering import fonts, lines
from game.ui.lettering.runs import runs_of
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import InputState

FARIS, ALI, DAVID = "فارس", "علي", "דוד"


def need_a_font_for(letters):
    if not fonts.font_for(letters, "regular"):
        pytest.skip(f"no installed font has {letters}")


def picture(words, weight="regular"):
    return pygame.image.tobytes(theme.text(words, 24, theme.TEXT, weight), "RGBA")


def from_the_left(words):
    return " ".join(run.letters.strip() for run in runs_of(words, "regular") if run.letters.strip())


@pytest.mark.parametrize("weight", fonts.OWN_FONTS)
@pytest.mark.parametrize("letters", ["Бд", "Λξ", "ễị", "武蔵", "홍길", "فس", "דש", "कर", "สม"])
def test_two_letters_are_not_the_same_box(letters, weight):
    need_a_font_for(letters)
    assert picture(letters[0], weight) != picture(letters[1], weight)


@pytest.mark.parametrize("weight", fonts.OWN_FONTS)
def test_the_signs_that_are_never_looked_up_are_in_the_games_fonts(weight):
    signs = lines.IN_EVERY_FONT + ("" if weight == "title" else lines.IN_THE_SANS)
    assert [sign for sign in signs if not fonts.has_letters(fonts.OWN_FONTS[weight], sign)] == []


@pytest.mark.parametrize(("joined", "apart"), [("سلم", "س\u200cل\u200cم"), ("क्ष", "क्\u200cष")])
def test_letters_are_joined_as_their_script_joins_them(joined, apart):
    need_a_font_for(joined)
    assert lettering.width_of(joined, 40) < 0.9 * lettering.width_of(apart, 40)


def test_the_first_letter_of_a_hebrew_word_is_drawn_on_the_right():
    need_a_font_for("לי")
    line = theme.text("ליייי", 40)
    tallest = line.subsurface((0, line.get_bounding_rect().top, line.width, 2)).get_bounding_rect()
    assert tallest.left > line.width / 2
    assert lettering.end_of("ליייי", 40) == 0


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (f"{FARIS} {ALI}", f"{ALI} {FARIS}"),
        (f"{FARIS} 2!", f"! 2 {FARIS}"),
        (f"{FARIS} {ALI} hits {DAVID}", f"{ALI} {FARIS} hits {DAVID}"),
        (f"{FARIS} 12 vs {DAVID} 62", f"{FARIS} 12 vs {DAVID} 62"),
        (f"Down: {FARIS}, {ALI}", f"Down : {FARIS} , {ALI}"),
        (f"{FARIS} → {DAVID}", f"{FARIS} → {DAVID}"),
    ],
)
def test_a_name_runs_from_the_right_and_the_sentence_around_it_from_the_left(typed, seen):
    assert from_the_left(typed) == seen


@pytest.mark.parametrize(
    "words", ["\u2067ف\u2069x", "\u200d", "\u0301a", "\U000e0fff\u05ff ف", "\ud800ж", "\u200e"]
)
def test_controls_and_unassigned_characters_are_drawn_as_wide_as_they_are_measured(words):
    assert theme.text(words, 20).width == lettering.width_of(words, 20)


def test_a_damaged_font_is_passed_over(tmp_path):
    for name, data in (("empty.ttf", b""), ("torn.ttf", fonts.OWN_FONTS["regular"].read_bytes()[:300])):
        (tmp_path / name).write_bytes(data)
        assert not fonts.has_letters(tmp_path / name, "a")


def test_japanese_is_wrapped_without_spaces_and_no_line_begins_with_a_stop():
    words = "浅瀬で戦う。" * 8
    wrapped = Canvas(pygame.Surface((1, 1)), 1, InputState()).wrap(words, 85, 16)
    assert "".join(wrapped) == words
    assert all(lettering.width_of(line, 16) <= 85 and line[0] != "。" for line in wrapped)


def test_english_loads_neither_library():
    script = (
        "import sys; from game.ui import theme; theme.text('Aldric’s 1–2 → 3×', 15);"
        "theme.text('The Ford · 2', 15, weight='title'); print({'uharfbuzz', 'bidi'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"

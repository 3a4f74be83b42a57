"""docs/tuesday.md, step by step and by mouse and keys alone.

Whatever a step has in bold is clicked, in code is typed or is a file that it wrote, and in quotes is read
off the screen. A step passes only if that is just what was done, in that order.
"""

import re

import pygame

import game
from game.core.events import Kind
from game.files.folders import user_folder
from tests.skirmish.test_tuning import report
from tests.test_manual import ROOT
from tests.ui.test_builder import Builder
from tests.ui.test_players_view import second_words
from tests.ui.test_risks import Foreground, wait

PAGE, FILES = ROOT / "docs" / "tuesday.md", ROOT / "docs" / "tuesday"
THICKET, BESIDE_ANN = (9, 6), (6, 7)
MARKED = re.compile(r"\*\*(.+?)\*\*|`(.+?)`|“(.+?)”")


class Reader(Builder):
    def __init__(self, size):
        super().__init__(size)
        self.done = []

    @property
    def match(self):
        return self.battle.match

    def use(self, label, name=None):
        """The label must be on the control, over it, beside it or in its tip."""
        spot = self.app.inputs.spot(name := name or label)
        if spot and not spot.shown:
            self.tab_to(name).settle()
        assert self.has(name), f"no {name!r} on a screen that says: {self.words}"
        spot = self.app.inputs.spot(name)
        near = self.app.canvas.pixels(spot.rect.union(spot.rect.move(-84, -20)))
        words = [text.words for text in self.app.canvas.texts if near.colliderect(text.ink)]
        assert label in [*words, spot.tip and spot.tip.title]
        self.click(name)
        self.done.append(label)

    def each(self, *labels):
        for label in labels:
            self.use(label)

    def write(self, words):
        self.type(words)
        self.done.append(words)

    def enter(self, words):
        self.write(words)
        self.press("return")

    def key(self, key):
        self.press("escape" if key == "Esc" else key.lower())
        self.done.append(key)

    def read(self, words):
        assert words in self.words
        self.done.append(words)

    def find(self, name):
        """In the user's folder."""
        self.done.append(name)
        assert (user_folder() / name).is_file()
        return user_folder() / name


def open_the_builder(me):
    me.use("Build a skirmish")
    me.use("Title", "title")
    for _ in me.scene.editor.draft.title:
        me.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        me.app.draw()
    me.write("Ambush")
    me.use("Map", "map")
    me.use("Forest", "map:forest")


def make_the_party(me):
    me.each("Clear", "New sheet")
    me.write("Ann")
    me.use("Head", "blank:armor.head.points")
    me.write("5")
    me.each("Done", "Add fighters")
    me.enter("archer")
    me.each("Done", "Parties")
    me.write("Tuesday night")
    me.use("Keep")
    me.find("parties/tuesday-night.yaml")


def import_a_creature(me):
    me.send(pygame.DROPFILE, file=str(FILES / "barrow-walker.json"))
    me.settle().use("Only import")


def gather_the_foes(me):
    me.use("Orange", "side:1")
    me.use("Played by", "seat")
    me.use("A person", "seat:human")
    me.each("Clear", "Add fighters")
    for kind in ("Barrow walker", "Goblin", "Wolf"):
        me.use(kind, f"add:{kind.lower().replace(' ', '-')}")
    me.use("Done")


def hide_the_walker(me):
    me.use("Barrow walker", "fighter:0")
    me.click_at(me.on_field(THICKET))
    me.use("Hidden, arrival, post and wounds", "entry:0")
    me.use("Hidden", "blank:hidden")


def set_the_alarm(me):
    me.click("entry:2")
    me.use("Arrives", "blank:arrives")
    me.use("On the alarm", "pick:alarm")
    me.use("More terms")
    me.use("Raised by", "blank:alarm.raised_by")
    me.use("Casualty", "pick:casualty")
    me.use("Done", "Close page")


def check_and_tune_the_risk(me):
    editor = me.scene.editor
    wait(me, lambda: editor.tally and len(editor.tally.reports) == Foreground.battles)
    me.use("Risks and tuning")
    me.use("Anyone dies", "danger:death")
    me.use("25%", "risk:0.25")
    me.use("Tune")
    wait(me, lambda: not editor.is_tuning)
    assert "Added 1 foe" in me.words
    me.key("Esc")
    me.use("Save")
    me.find("scenarios/ambush.yaml")


def print_the_sheets_and_the_map(me):
    me.each("Take it away", "Sheets", "Map")
    me.key("Esc")
    sheets = me.find("handouts/ambush-referee-sheets.html").read_text("utf-8")
    assert all(name in sheets for name in ("Ann", "Archer", "Barrow walker", "Wolf"))
    assert pygame.image.load(me.find("handouts/ambush-referee-map.png")).width


def sit_down(me):
    me.each("Referee", "Roll real dice", "To battle")
    for _ in me.match.sides:
        me.press("return")
    assert me.match.refereed and not me.controller.deployment


def open_the_players_window(me):
    me.each("Pause", "Dice and screens", "Open a window for the players")
    me.key("Esc")
    me.use("Resume")
    assert "Goblin" in second_words(me) and "Barrow" not in second_words(me)


def roll_initiative(me):
    me.enter("10 3")
    assert me.question.turn and me.question.fighter == "ann"


def call_a_roll(me):
    me.key("O")
    me.use("Roll", "page:Roll")
    me.click_cell(me.match.battle.fighters["ann"].cell)
    me.use("Skill", "own skill")
    me.use("Perception 42", "own skill:Perception")
    me.use("Opposed")
    me.click_cell(THICKET)
    me.use("Skill", "rival skill")
    me.use("Stealth 50", "rival skill:Stealth")
    me.use("Roll", "amend:roll")
    me.read("Needs 42 or less")
    me.read("Roll for me")
    me.enter("90")
    me.use("Let it stand", "option:keep-luck")
    assert "Barrow" not in second_words(me)


def overrule(me):
    me.use("Move", "page:Move")
    me.click_cell(THICKET)
    me.use("Reveal", "amend:reveal")
    me.use("A note for the log", "Note")
    me.write("It bursts from the mound")
    me.click_cell(BESIDE_ANN)
    me.use("Play on")
    assert "It bursts from the mound" in second_words(me)


def take_back_a_roll(me):
    me.click_cell(BESIDE_ANN)
    me.enter("84")
    me.use("Undo")
    assert me.question.needs and not [each for each in me.match.history if each.value == 84]


def type_a_blow(me):
    me.enter("48 7 2 12")
    me.use("Take the blow", "option:no-defense")
    me.use("Press Advantage", "option:press-advantage")
    blow = next(each for each in me.match.log() if each.kind is Kind.WOUND)
    assert (blow.target, blow.part, blow.amount) == ("barrow-walker", "chest", 7 + 2 - 1)
    assert "chest" in second_words(me) and not re.search(r"\b8\b|55", second_words(me))


def save(me):
    me.each("Pause", "Save")
    me.enter("Tuesday")
    (path,) = user_folder().rglob("Tuesday.json")
    saved = game.load(path)
    assert (saved.snapshot(), saved.refereed) == (me.match.snapshot(), True)


def take_the_log_away(me):
    me.each("Take it away", "Log as Markdown")
    own = me.find("handouts/ambush-referee-log.md").read_text("utf-8")
    me.each("The referee’s copy", "Log as Markdown")
    theirs = me.find("handouts/ambush-log.md").read_text("utf-8")
    assert "Stealth" in own and "Wolf" in own and "Stealth" not in theirs and "Wolf" not in theirs
    assert all("It bursts from the mound" in each for each in (own, theirs))


STEPS = [
    open_the_builder,
    make_the_party,
    import_a_creature,
    gather_the_foes,
    hide_the_walker,
    set_the_alarm,
    check_and_tune_the_risk,
    print_the_sheets_and_the_map,
    sit_down,
    open_the_players_window,
    roll_initiative,
    call_a_roll,
    overrule,
    take_back_a_roll,
    type_a_blow,
    save,
    take_the_log_away,
]


def made_up_battle(series, number):
    """One in four is lost for each foe past the third. tests/ui/test_risks.py plays real ones."""
    return report(series.setup, lost=number % 4 < len(series.members(series.setup.sides[1].id)) - 3)


def test_the_page_takes_a_referee_from_an_empty_folder_through_the_ambush(monkeypatch):
    monkeypatch.setattr("game.ui.builder.draft_editor.BackgroundOdds", Foreground)
    monkeypatch.setattr(Foreground, "battles", 20)
    monkeypatch.setattr("tests.ui.test_risks.play_battle", made_up_battle)
    monkeypatch.setattr("game.api.match._fresh_seed", lambda: 1)
    written = re.findall(r"^\d+\. .*(?:\n +\S.*)*", PAGE.read_text("utf-8"), re.M)
    me = Reader.at_title()
    for number, (words, step) in enumerate(zip(written, STEPS, strict=True), 1):
        me.done.clear()
        step(me)
        assert words.startswith(f"{number}. ")
        assert me.done == ["".join(marked) for marked in MARKED.findall(" ".join(words.split()))]
        assert [each for each in me.text_faults() if str(user_folder()) not in each] == []  # Of any length.
    me.app.quit()

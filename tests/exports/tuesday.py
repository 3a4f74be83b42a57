"""An ambush whose names are full of markup, and ways to read what is written of it."""

from html.parser import HTMLParser

import game
from game.files.safe_write import write_yaml
from tests.rules.common.test_quarter import PEOPLE

NAMES = [
    "<b>*Bo*|[x](y) & #1",
    "علي",
    "[red]李明[/red] :smile:",
    "1. `a` _b_ ~c~ \\ &amp;",
    "- <script>x</script>",
]
TITLE, SIDE = "# <i>Tuesday</i> #", "[b]Us</ul>"


def ambush(folder, system="mythras", **more):
    person = PEOPLE[system]
    heroes = [{"is": person, "name": name, "at": [0, row]} for row, name in enumerate(NAMES)]
    foes = [
        {"is": person, "name": "Decoy", "at": [2, 1]},
        {"is": person, "name": "Lurker", "at": [9, 3], "hidden": True},
        {"is": "wolf", "name": "Latecomer", "at": [8, 0], "arrives": 9},
    ]
    sides = [
        {"name": SIDE, "id": "us", "heroes": True, "fighters": heroes},
        {"name": "Them", "fighters": foes},
    ]
    scenario = {"title": TITLE, "rules": system, "diagram": "\n".join(["......#..."] * 5), "sides": sides}
    write_yaml(path := folder / "ambush.yaml", scenario | more)
    return path


class Page(HTMLParser):
    """The words that a browser would show, and the tags that it would obey."""

    def __init__(self, html):
        super().__init__()
        self.words, self.tags = "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.words += data


def at_first_turn(folder):
    match = game.start(ambush(folder), seed=1)
    while not match.question.turn:
        match.answer(match.suggest().id)
    return match

"""Plain fighters and an opening, so that each test's figures can be read off the rule."""

from dataclasses import replace

from game.files.brushes import board_from_diagram
from game.match.views import view_of
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.state import Onset
from tests.support.table import Table

CONTENT = {
    "weapons": {"test-blade": {"damage": "1d6"}},
    "fighters": {
        # Level 1: 13 HP, 4 AP, AR 10; a longsword at +2 for 1d8+2 and 3 AP.
        "hero": {"attributes": {"STR": 2, "COR": 2}, "weapons": ["longsword"]},
        # 20 HP, AR 12, the other defences 10, two actions; +0 for 1d6.
        "beast": {"monster": {"level": 1, "hp": 20, "ar": 12}, "weapons": ["test-blade"]},
    },
}


def hero(**changes):
    return {"is": "hero", "with": changes}


def beast(**changes):
    return {"is": "beast", "with": changes}


def seated(diagram, scenario=None, **fighters):
    """Capitals are plain heroes and small letters plain monsters, unless they are named."""
    plain = {c: "hero" if c.isupper() else "beast" for c in diagram if c.isalpha()}
    scenario = scenario or {}
    content = CONTENT | scenario.get("content", {})
    return Table("mythcraft", diagram, plain | fighters, **scenario | {"content": content})


def encounter(diagram, order, scenario=None, **fighters):
    """Initiative totals are 17, 15, 13 and so on, in the order of these letters."""
    table = seated(diagram, scenario, **fighters)
    totals = {table[letter].id: 17 - 2 * place for place, letter in enumerate(order)}
    for _ in order:
        roller = table.battle.fighters[table.question.fighter]
        table.roll(totals[roller.id] - roller.score("AWR") - min(0, roller.score("LUCK")))
    return table


ARCHER = hero(weapons=["crossbow"])


def given(table, letter, *conditions, **state):
    """As if it had come by them on an earlier turn."""
    table[letter].conditions |= dict.fromkeys(map(Condition, conditions), Onset(table[letter].id, 0))
    vars(table[letter]).update(state)
    return table.restart_step()


def standing_on(table, **symbols):
    """Put terrain under fighters, which a diagram cannot show."""
    board = table.battle.board
    ground = {table[letter].cell: board_from_diagram([s], board.grid)[0, 0] for letter, s in symbols.items()}
    table.battle.setup = replace(table.setup, board=board.altered(ground))
    table.battle.board = table.battle.setup.board
    return table.restart_step()


def needs(table, verb="attack"):
    """The lowest d20 that hits."""
    return round(21 - 20 * table.vantage.forecast(table.find(verb)).chance("hit"))


def sheet(table, letter):
    return table.rules.panels.sheet(table.battle, table[letter], table[letter].side)


def markers(table, letter):
    return [each.name for each in sheet(table, letter).conditions]


def view(table, side):
    return view_of(table.battle, side)


FIELD = """
    A . . . . . . . . .
    . . . . . a . . . .
    . . . . . . . . . .
"""

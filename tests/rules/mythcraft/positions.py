"""Plain fighters and an opening, so that each test's figures can be read off the rule."""

from game.match.views import view_of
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
    return Table("mythcraft", diagram, plain | fighters, content=CONTENT, **(scenario or {}))


def encounter(diagram, order, scenario=None, **fighters):
    """Initiative totals are 17, 15, 13 and so on, in the order of these letters."""
    table = seated(diagram, scenario, **fighters)
    totals = {table[letter].id: 17 - 2 * place for place, letter in enumerate(order)}
    for _ in order:
        roller = table.battle.fighters[table.question.fighter]
        table.roll(totals[roller.id] - roller.profile.attributes.get("AWR", 0))
    return table


def markers(table, letter):
    return [
        each.name
        for each in table.rules.panels.sheet(table.battle, table[letter], table[letter].side).conditions
    ]


def view(table, side):
    return view_of(table.battle, side)

"""The selected contract: its field, its foes, its terms and its odds."""

from __future__ import annotations

from pygame import Rect, Surface

from game.campaign.view import CampaignView, ContractView, FoeView
from game.files.fields import LANDS
from game.ui import keys, theme
from game.ui.campaign.art.field import field_thumbnail
from game.ui.campaign.odds import ShownOdds
from game.ui.campaign.panels.common import GRADES, foe_doll, gist, plural, sheet_tip
from game.ui.panels.common import caption, full_figure, percent
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip
from game.ui.widgets.kept import kept

_TERMS, _FOES, _MOST_FOES = 240, 118, 4
_SHORTEST_FIELD, _MOST_SPARE = 70, 50
_LAST_CHANCE = "With the snow so near, a defeat is final."
_ODDS = Tip(
    "The odds",
    "The computer plays this battle many times, with your company as it would arrive, and never retreats. "
    "Until it has played a few, this is an estimate.",
)


@kept
def draw_contract(
    canvas: Canvas,
    rect: Rect,
    view: CampaignView,
    contract: ContractView | None,
    odds: ShownOdds | None,
    march: Action | None,
    player: str,
    _paintings: int,
) -> None:
    room = canvas.panel(rect)
    if not (contract and odds):
        canvas.paragraph(view.outlook, room.x, room.y + 8, room.width, 17, theme.DIM)
        return
    kind = "The last battle" if contract.final else f"Contract · battle {view.battles_fought + 1}"
    caption(canvas, kind, room.x, room.y + 7)
    canvas.text(contract.title, room.x, room.y + 31, 25, theme.GOLD, "title", room=room.width)
    terms = Rect(room.x, room.bottom - _TERMS, room.width, _TERMS)
    words = canvas.measure(lambda dry_run: _briefing(dry_run, Rect(room.x, 0, room.width, 0), contract))
    height = min(max(terms.y - room.y - 58 - words, _SHORTEST_FIELD), room.width * 2 // 3)
    spare = min(max(terms.y - room.y - 64 - words - height, 0), _MOST_SPARE)
    field = Rect(room.x, room.y + 50, room.width, height)
    _field(
        canvas, field, contract, field_thumbnail(contract.field, canvas.pixels(field).size, contract.starts)
    )
    _briefing(canvas, Rect(room.x, field.bottom + 6, room.width, 0), contract, spare)
    _pay(canvas, Rect(terms.topleft, (terms.width, 36)), contract)
    _odds(canvas, Rect(terms.x, terms.y + 42, terms.width, 112), odds)
    note, ink = (_LAST_CHANCE, theme.BAD) if contract.last_chance and march else (_line_up(view), theme.DIM)
    canvas.text(note, room.centerx, room.bottom - 68, 14, ink, align="centre", room=room.width)
    place, label = (
        Rect(room.x - 2, room.bottom - 52, room.width + 4, 52),
        f"{player}: march" if player else "March",
    )
    size = 17 if player else 24
    button(
        canvas,
        place,
        label,
        march,
        icon="shoe-print",
        key=keys.CONFIRM,
        style=PRIMARY,
        size=size,
        name="March",
    )


def _field(canvas: Canvas, rect: Rect, contract: ContractView, picture: Surface) -> None:
    canvas.picture(picture, *rect.center)
    canvas.box(rect.inflate(2, 2), None, theme.EDGE, 3, 2)
    canvas.explain(rect, Tip(LANDS[contract.land].title, LANDS[contract.land].about))


def _briefing(canvas: Canvas, room: Rect, contract: ContractView, spare: int = 0) -> int:
    """The foes are drawn `spare` taller. Returns where it ends."""
    left, width = room.x + 24, room.width - 24
    canvas.icon("flag-variant", room.x + 9, room.y + 10, 20, theme.BLUE)
    y = canvas.paragraph(contract.task, left, room.y, width, 16, weight="semibold")
    y = canvas.paragraph(contract.reason, left, y, width, 13, theme.DIM, "italic")
    if notes := (contract.prize,) if contract.prize else contract.advantages:
        words = (
            f"{plural(len(notes), 'advantage')} won on the road"
            if contract.final
            else f"Prize: {notes[0].name}"
        )
        canvas.icon("key-variant", room.x + 9, y + 11, 16, theme.GOLD)
        canvas.explain(Rect(room.x, y, room.width, 20), Tip(words, "\n".join(each.about for each in notes)))
        y = canvas.paragraph(words, left, y + 2, width, 14, theme.GOLD, "semibold")
    _section(canvas, contract.enemy.name, room, y + 14)
    _foes(canvas, Rect(room.x, y + 22, room.width, _FOES - 22 + spare), contract)
    return canvas.paragraph(contract.enemy.about, room.x, y + _FOES + spare, room.width, 13, theme.DIM)


def _section(canvas: Canvas, title: str, room: Rect, y: int, note: str = "") -> None:
    start = room.x + caption(canvas, title, room.x, y, room.width) + 8
    end = room.right - canvas.text(note, room.right, y, 12, theme.DIM, align="right") - 8 * bool(note)
    canvas.rule(start, y, end - start)


def _foes(canvas: Canvas, row: Rect, contract: ContractView) -> None:
    """Whoever finds no room is counted at the end, with the unseen."""
    crowded = len(contract.foes) + bool(contract.unseen) > _MOST_FOES
    shown = contract.foes[: _MOST_FOES - crowded]
    rest = contract.foes[len(shown) :]
    needs = [max(canvas.width_of(_in_a_word(foe), 12, "semibold") + 4, 44) for foe in shown]
    needs += [44] * bool(rest or contract.unseen)
    spare, cell = (row.width - sum(needs)) // len(needs), Rect(row.topleft, (0, row.height))
    for foe, need in zip(shown, needs, strict=False):
        cell = Rect(cell.right, row.y, need + spare, row.height)
        size = (row.height - 10) / (185 if foe.figure.mount else 158)
        full_figure(canvas, foe_doll(foe), cell.centerx, cell.bottom - 35, size, leftward=True, base=False)
        if foe.count > 1:
            canvas.text(f"×{foe.count}", cell.centerx + 12, cell.bottom - 41, 15, theme.BRIGHT_GOLD, "bold")
        fits = canvas.width_of(foe.name, 12, "semibold") <= cell.width - 2
        _foe_label(
            canvas,
            cell,
            foe.name if fits else _in_a_word(foe),
            "Scarred foe" if foe.escapes else foe.reach,
            foe.captain,
        )
        canvas.explain(cell, sheet_tip(f"{foe.name}, their captain" if foe.captain else foe.name, foe.sheet))
    cell = Rect(cell.right, row.y, row.right - cell.right, row.height)
    if more := contract.unseen + sum(foe.count for foe in rest):
        canvas.icon(
            "account-group" if rest else "account-question", cell.centerx, cell.bottom - 60, 48, theme.EDGE
        )
        _foe_label(canvas, cell, f"{more} more", "" if rest else "unseen", False)
        lines = [f"{foe.count} × {foe.name}: {foe.sheet.summary}" for foe in rest]
        lines += [f"{contract.unseen} unseen"] * bool(contract.unseen)
        canvas.explain(cell, Tip(f"{more} more", "\n".join(lines)))


def _in_a_word(foe: FoeView) -> str:
    """A veteran footpad is a footpad."""
    return gist(foe.name if foe.captain else foe.name.rpartition(" ")[2])


def _foe_label(canvas: Canvas, cell: Rect, name: str, note: str, captain: bool) -> None:
    """Words that would not fit are left to the tip."""
    room, ink = cell.width - 2, theme.ORANGE if captain else theme.TEXT
    canvas.text(name, cell.centerx, cell.bottom - 24, 13, ink, "semibold", "centre", room)
    fitting = (each for each in (note, note.rpartition(" ")[0]) if canvas.width_of(each, 12) <= room)
    canvas.text(next(fitting, ""), cell.centerx, cell.bottom - 9, 12, theme.DIM, align="centre")


def _pay(canvas: Canvas, row: Rect, contract: ContractView) -> None:
    allies = sum(each.count for each in contract.allies)
    pay = ("account-multiple", allies, "allies") if contract.final else ("hand-coin", contract.pay, "silver")
    days = "weather-sunset-up", contract.days, "day" if contract.days == 1 else "days"
    for column, (icon, amount, unit) in enumerate((pay, days)):
        box = Rect(row.x + column * (row.width // 2 + 4), row.y, row.width // 2 - 4, row.height)
        canvas.box(box, theme.RAISED, theme.RULE)
        canvas.icon(icon, box.x + 20, box.centery, 22, theme.GOLD)
        taken = canvas.text(str(amount), box.x + 39, box.centery, 22, weight="bold")
        canvas.text(unit, box.x + 45 + taken, box.centery + 2, 14, theme.DIM)


def _odds(canvas: Canvas, room: Rect, shown: ShownOdds) -> None:
    odds = shown.odds
    _section(
        canvas,
        "The odds",
        room,
        room.y + 9,
        f"from {plural(shown.battles, 'battle')}" if shown.battles else "estimated",
    )
    canvas.text(odds.grade.title(), room.x, room.y + 36, 29, GRADES[odds.grade], "title")
    canvas.icon("skull", room.x + 10, room.y + 82, 20, theme.BAD)
    lines = (
        (odds.win, " to win", 37, 19, theme.TEXT, theme.BLUE),
        (odds.death, " that someone dies", 82, 16, theme.BAD, theme.BAD),
    )
    for chance, words, y, size, ink, colour in lines:
        taken = canvas.text(words, room.right, room.y + y, size, align="right")
        canvas.text(percent(chance), room.right - taken, room.y + y, size, ink, "bold", "right")
        bar = Rect(room.x, room.y + y + 16, room.width, 11)
        canvas.box(bar, theme.INK, theme.EDGE, 5)
        canvas.box(Rect(bar.x + 2, bar.y + 2, round((bar.width - 4) * chance), 7), colour, radius=3)
    canvas.explain(room, _ODDS)


def _line_up(view: CampaignView) -> str:
    fighting = sum(each.fielded for each in view.company)
    out = [each.name for each in view.company if not each.fielded]
    if not fighting:
        return "Nobody can fight. Rest, or hire."
    staying = f" {out[0]} stays behind." if len(out) == 1 else f" {len(out)} stay behind." * bool(out)
    return f"{fighting} fight{'s' * (fighting == 1)}.{staying}"

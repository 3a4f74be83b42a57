"""One entry of the rules, set as a page."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.files.rule_pages import Code, Emphasis, Line, Paragraph, Row, Table, plain
from game.files.rulebooks import Topic
from game.ui import theme
from game.ui.theme import Colour, Weight
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.linked_text import Span, prose

_TEXT, _TABLE = 17, 15
_GAP, _PADDING, _INDENT = 12, 7, 36
_LABEL = 110
_FACES: dict[Emphasis, tuple[Colour, Weight]] = {
    Emphasis.PLAIN: (theme.TEXT, "regular"),
    Emphasis.STRONG: (theme.TEXT, "bold"),
    Emphasis.ITALIC: (theme.TEXT, "italic"),
    Emphasis.CODE: (theme.TEAL, "regular"),
}


def draw_page(canvas: Canvas, topic: Topic, x: int, top: int, width: int) -> int:
    """A row of a table comes first by itself, and then with its whole entry. Returns where the page ends."""
    page = _Page(canvas, topic, x, width, {topic, Topic("", topic.entry)})
    y = page.title(topic.name, top) if topic.row else top
    for heading, cell in topic.facts:
        canvas.text(heading, x, y + _TEXT * LEADING / 2, 15, theme.DIM, "semibold", room=_LABEL - 8)
        y = page.write(_spans(cell), _LABEL, y, width - _LABEL) + 4
    y = page.title(topic.entry.title, y + 2 * _GAP * bool(topic.row))
    for block in topic.entry.blocks:
        if isinstance(block, Table):
            y = page.table(block, y) + _GAP
        elif isinstance(block, Code):
            y = page.code(block, y) + _GAP
        else:
            y = (page.house_rule if block.house else page.paragraph)(block, y) + _GAP
    return y


@dataclass
class _Page:
    """Each method draws from `y` down and returns where it ends."""

    canvas: Canvas
    topic: Topic
    x: int
    width: int
    known: set[Topic]

    def write(self, spans: list[Span], indent: int, y: int, width: int, size: int = _TEXT) -> int:
        return prose(self.canvas, spans, self.x + indent, y, width, size, known=self.known, in_tab_order=True)

    def height(self, spans: list[Span], width: int, size: int = _TEXT) -> int:
        return self.canvas.measure(partial(prose, spans=spans, x=0, top=0, width=width, size=size))

    def title(self, words: str, y: int) -> int:
        self.canvas.text(words, self.x, y + 18, 26, theme.GOLD, "semibold", room=self.width)
        return y + 42

    def paragraph(self, block: Paragraph, y: int) -> int:
        indent = _INDENT if block.bullet else 0
        self.canvas.text(block.bullet, self.x + 12, y + _TEXT * LEADING / 2, _TEXT, theme.GOLD, "semibold")
        return self.write(_spans(block.runs), indent, y, self.width - indent)

    def house_rule(self, block: Paragraph, y: int) -> int:
        spans = [Span(block.runs[0].words, theme.VIOLET, "bold", linked=False), *_spans(block.runs[1:])]
        width = self.width - _INDENT - _GAP
        frame = Rect(self.x, y, self.width, self.height(spans, width) + 2 * _PADDING)
        self.canvas.box(
            frame, theme.mix(theme.INK, theme.VIOLET, 0.1), theme.mix(theme.INK, theme.VIOLET, 0.5)
        )
        self.canvas.icon("home-edit", frame.x + _INDENT / 2, y + _PADDING + 11, 19, theme.VIOLET)
        self.write(spans, _INDENT, y + _PADDING, width)
        return frame.bottom

    def code(self, block: Code, y: int) -> int:
        for line in block.text.splitlines():
            indent = _GAP + _PADDING * (len(line) - len(line.lstrip()))
            y = self.canvas.paragraph(line, self.x + indent, y, self.width - indent, _TABLE, theme.TEAL)
        return y

    def table(self, table: Table, y: int) -> int:
        widths = self._widths(table)
        y = self._row(
            [[Span(plain(cell), theme.GOLD, "semibold", linked=False)] for cell in table.header], widths, y
        )
        for row in table.rows:
            self.known.add(Topic("", self.topic.entry, row))
            y = self._row([*map(_spans, row)], widths, y, marked=row == self.topic.row)
        return y

    def _row(self, cells: list[list[Span]], widths: list[int], y: int, *, marked: bool = False) -> int:
        rooms = [width - 2 * _PADDING for width in widths]
        height = max(self.height(cell, room, _TABLE) for cell, room in zip(cells, rooms, strict=True)) + 8
        if marked:
            self.canvas.box(Rect(self.x, y, sum(widths), height), theme.RAISED, theme.GOLD, 4)
        for column, (cell, room) in enumerate(zip(cells, rooms, strict=True)):
            self.write(cell, sum(widths[:column]) + _PADDING, y + 4, room, _TABLE)
        self.canvas.rule(self.x, y + height, sum(widths))
        return y + height + 1

    def _widths(self, table: Table) -> list[int]:
        """Narrow columns get all that they ask for, and the wide ones share what is left."""

        def wanted(column: Row) -> int:
            return (
                max(self.canvas.width_of(plain(cell), _TABLE, "semibold") for cell in column) + 3 * _PADDING
            )

        widths = [*map(wanted, zip(table.header, *table.rows, strict=True))]
        spare = self.width
        for placed, column in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
            widths[column] = min(widths[column], spare // (len(widths) - placed))
            spare -= widths[column]
        return widths


def _spans(line: Line) -> list[Span]:
    return [Span(run.words, *_FACES[run.emphasis], run.emphasis is not Emphasis.CODE) for run in line]

"""Whatever people have typed stays text: in a terminal, in Markdown and in HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from importlib.resources import files

from game.files.errors import printable

_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|#~$]|^[-+=]|(?<=\d)[.)](?= |$)")


def plain(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return printable(" ".join(text.split()))


def in_markdown(text: str) -> str:
    return html.escape(_MARKDOWN_MARKS.sub(_escaped, plain(text)), quote=False)


def _escaped(mark: re.Match[str]) -> str:
    """A stop after a number makes a list only at the start of a line."""
    harmless = mark[0] in ".)" and not mark.string[: mark.start()].isdecimal()
    return mark[0] if harmless else f"\\{mark[0]}"


def in_html(text: str) -> str:
    return html.escape(plain(text), quote=False)


def name_in_html(name: str) -> str:
    """Set apart, so that one written from right to left does not reorder what stands round it."""
    return f"<bdi>{in_html(name)}</bdi>"


def html_page(title: str, body: Iterable[str]) -> str:
    """A page that needs no other file. `body` is already HTML."""
    style = files("game.exports").joinpath("print.css").read_text(encoding="utf-8")
    head = (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{in_html(title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
    )
    return "\n".join((*head, *body, "</body>\n</html>\n"))

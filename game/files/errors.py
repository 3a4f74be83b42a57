"""How a bad file is reported: every problem at once, each with its file, place and cause."""

from __future__ import annotations

import codecs
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

LARGEST_FILE = 256 * 2**20
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
"""What could steer a terminal or stop a font, and halves of characters. Tabs and line ends are text."""

MOST_PROBLEMS = 100
DEEPEST = 32

_MOST_ROUNDS = 16
_LONGEST_PROBLEM = 1000
_ENOUGH = f"Only the first {MOST_PROBLEMS} problems are shown."
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class BadInput(ValueError):
    """The user's to mend, unlike any other ValueError, which is an error of the game's own."""


class BadFile(BadInput):
    def __init__(self, *problems: str) -> None:
        shown = (*problems[:MOST_PROBLEMS], _ENOUGH) if len(problems) > MOST_PROBLEMS else problems
        self.problems = tuple(printable(problem[:_LONGEST_PROBLEM]) for problem in shown)
        super().__init__("\n".join(self.problems))

    @classmethod
    def of(cls, errors: Iterable[BadFile]) -> BadFile:
        return cls(*dict.fromkeys(problem for error in errors for problem in error.problems))


def faults_of(*checks: Callable[[], object]) -> list[BadFile]:
    faults = []
    for check in checks:
        try:
            check()
        except BadFile as fault:
            faults.append(fault)
    return faults


def in_any_order(items: list[T], read: Callable[[T], object], *, every: bool = False) -> list[BadFile]:
    """Read things that may need later ones, going round until no more can be read. Returns what failed.

    Unless told to try `every` one, it gives up once there are more problems than can be shown.
    """
    faults: list[BadFile] = []
    for _ in range(_MOST_ROUNDS):
        failed, faults = [], []
        for item in items:
            try:
                read(item)
            except BadFile as fault:
                failed.append(item)
                faults.append(fault)
                if not every and sum(len(each.problems) for each in faults) > MOST_PROBLEMS:
                    return faults
        if len(failed) == len(items):
            break
        items = failed
    return faults


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if not path.is_file():
            raise BadFile(f"{path}: {'this is not an ordinary file' if path.exists() else 'no such file'}")
        if path.stat().st_size > limit:
            raise BadFile(f"{path}: the file is larger than the limit of {limit // 2**20} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from error


def read_text(path: Path, limit: int = LARGEST_FILE, notes: list[str] | None = None) -> str:
    """UTF-8, what a byte order mark names, or else Windows' own code page, of which `notes` is told."""
    raw = read_bytes(path, limit)
    try:
        text = raw.decode(encoding := encoding_of(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        text = raw.decode("cp1252", errors="replace")
        marked = encoding != "utf-8-sig" or raw.startswith(codecs.BOM_UTF8)
        if marked or "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
            raise BadFile(f"{path}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None
        if notes is not None:
            notes.append(
                f"{path.name}:{line}: read as Western European Windows text. "
                "If a name looks wrong, save the file as UTF-8."
            )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def without_code_fence(text: str) -> str:
    """Without the backticks that come along when it is copied from a chat or a forum."""
    fenced = text.lstrip().startswith("```")
    return re.sub(r"(?m)^```\w*[ \r]*$", "", text) if fenced else text


def encoding_of(raw: bytes) -> str:
    unmarked = "utf-16-le" if re.match(rb"([^\0]\0){2}", raw) else "utf-8-sig"
    return next((name for mark, name in _MARKS.items() if raw.startswith(mark)), unmarked)


def head_of(path: Path, length: int = 256) -> str:
    """A file's first letters, to tell its kind by; none if it cannot be read."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            raw = file.read(length)
    except OSError:
        return ""
    return without_code_fence(raw.decode(encoding_of(raw), errors="ignore")).lstrip()


def read_json(path: Path, limit: int) -> Any:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise BadFile(f'{path}: "{twice}" is given twice in one object')
        return fields

    text = without_code_fence(read_text(path, limit))
    if not text.strip():
        raise BadFile(f"{path}: the file is empty")
    try:
        data = json.loads(text, object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise BadFile(
            f"{path}:{error.lineno}: this is not valid JSON at column {error.colno}: {_json_slip(error)}"
        ) from None
    except BadFile:
        raise
    except ValueError:
        raise BadFile(f"{path}: one of its numbers is past the limit") from None
    except RecursionError:
        raise BadFile(f"{path}: nested past the limit of {DEEPEST} levels") from None
    level = [data]
    for _ in range(DEEPEST):
        groups = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [item for group in groups for item in group]
    if level:
        raise BadFile(f"{path}: nested past the limit of {DEEPEST} levels")
    return data


def _json_slip(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma after the last item"
    return "remove the comment" if after.startswith(("//", "/*")) else error.msg


def printable(text: str) -> str:
    return CONTROL_CHARACTERS.sub("\N{REPLACEMENT CHARACTER}", text)

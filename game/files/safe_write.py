"""Writing a file so that neither a kill nor a full disk can spoil what it held."""

from __future__ import annotations

import glob
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml

_HELD = (5, 32)
"""Windows' codes for a file that another program has open: access denied, and a sharing violation."""
_WAITS = (0.01, 0.03, 0.1, 0.3)
_DEEPEST_FOLDER = 3
_SECONDS_TO_RENAME = 60


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent.glob(f".{glob.escape(path.name)}.*.part"))
    temporary = path.with_name(f".{path.name}.{os.getpid()}.part")
    with naming(path):
        try:
            _write_through(temporary, path, data)
        except FileNotFoundError:  # Another machine that shares the folder took this process for a dead one.
            _write_through(temporary, path, data)
        finally:
            temporary.unlink(missing_ok=True)


def sweep_parts(folder: Path) -> None:
    """Remove what killed writers have left in a folder of the game's own, and in those within it."""
    for depth in range(_DEEPEST_FOLDER + 1):
        _sweep(folder.glob("*/" * depth + ".*.part"))


def _sweep(parts: Iterable[Path]) -> None:
    with suppress(OSError):
        for part in parts:
            writer = part.stem.rpartition(".")[2]
            with suppress(OSError, OverflowError):
                if writer.isdecimal() and _abandoned(part, int(writer)):
                    part.unlink()


def _abandoned(part: Path, writer: int) -> bool:
    if sys.platform == "win32":
        # There a signal would end the writer, but a file that it has open cannot be removed.
        return time.time() - part.stat().st_mtime > _SECONDS_TO_RENAME
    try:
        os.kill(writer, 0)
    except ProcessLookupError:
        return True
    return False


def _write_through(temporary: Path, path: Path, data: bytes) -> None:
    with temporary.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _replace(temporary, path)


def _replace(temporary: Path, path: Path) -> None:
    """On Windows a virus scanner or a synced folder holds each new file for a moment, so try again."""
    for wait in (*_WAITS, None):
        try:
            temporary.replace(path)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
            if wait is None:
                cause = "it is open in another program, or read-only, and has been left as it was"
                raise PermissionError(error.errno, cause) from error
            time.sleep(wait)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A failed write names no file, or only the temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


class _Dumper(yaml.SafeDumper):
    """Lays a file out as a person would: lists indented, and no anchors for values that happen to repeat."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_multi_representer(str, lambda dumper, text: dumper.represent_str(str(text)))
_Dumper.add_multi_representer(tuple, lambda dumper, items: dumper.represent_list(list(items)))


def as_yaml(data: Mapping[str, Any]) -> str:
    """Fields keep their order. Lists and groups of plain values go on one line, except at the top."""
    return "".join(_field(name, value) for name, value in data.items())


def write_yaml(path: Path, data: Mapping[str, Any]) -> None:
    """Replace the file whole or not at all."""
    write_safely(path, as_yaml(data).encode())


def _field(name: str, value: Any) -> str:
    style = None if isinstance(value, dict | list | tuple) else False
    return yaml.dump(
        {name: value},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=style,
        width=110,
    )

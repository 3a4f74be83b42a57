"""A tool that is asked for help gives it, and writes nothing."""

import runpy
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).parent.parent / "tools"


@pytest.mark.parametrize("name", ["keep_saves", "schemas", "sounds", "exchange_gif"])
def test_help_ends_the_tool_before_its_work(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name, "--help"])
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(str(TOOLS / f"{name}.py"), run_name="__main__")
    assert stop.value.code == 0 and capsys.readouterr().out.startswith("usage:")

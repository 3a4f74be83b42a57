"""Sets up a virtual environment if need be, then opens the game or runs the tests.

python3 tools/run.py                 open the game
python3 tools/run.py test [ARGS]     run the tests; ARGS go to pytest
python3 tools/run.py COMMAND [ARGS]  run any spearwall command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def install(for_tests: bool) -> None:
    """Install the game, unless that was done since its requirements last changed."""
    requirements = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / "installed.txt"
    wanted = f"{requirements} {'tests' if for_tests else ''}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted):
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    # An environment that uv made has no pip.
    if subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True, check=False).returncode:
        subprocess.run([PYTHON, "-m", "ensurepip"], stdout=subprocess.DEVNULL, check=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    subprocess.run([*pip, ".[dev]" if for_tests else "."], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Spearwall needs Python 3.11 or later; this is " + sys.version.split()[0])
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    try:
        install(testing)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the lines above say why. On Debian or Ubuntu, install python3-venv.")
    variables = {**os.environ, "PATH": f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"}
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT, env=variables)
    return subprocess.call([PYTHON, "-m", "game", *arguments], env=variables)


if __name__ == "__main__":
    sys.exit(main())

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module

MEASUREMENTS = {
    "frames": "screen",
    "idling": "screen",
    "random_play": "engine",
    "two_cores": "engine",
    "scaling": "engine",
    "map_size": "engine",
    "marches": "engine",
    "autosave": "saving",
    "launch": "screen",
    "memory": "screen",
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure speed and memory. Needs the `benchmark` extra.")
    parser.add_argument("only", nargs="?", choices=MEASUREMENTS, help="make only this measurement")
    only = parser.parse_args().only
    if only:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        with tempfile.TemporaryDirectory() as home:
            os.environ["SPEARWALL_HOME"] = home
            print(*getattr(import_module(f"tools.benchmark.{MEASUREMENTS[only]}"), only)(), sep="\n")
        return
    print("| Figure | Measured | Target | Behind it |\n|---|---|---|---|", flush=True)
    for name in MEASUREMENTS:  # Each in a process of its own, so that none warms another's caches.
        subprocess.run([sys.executable, "-m", "tools.benchmark", name], check=True)


if __name__ == "__main__":
    main()

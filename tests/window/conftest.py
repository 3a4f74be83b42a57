import os
import shutil
import subprocess

import pytest

from tests.window.virtual_display import COMMAND, SCREEN


@pytest.fixture(scope="session")
def display():
    """Xvfb picks a free display itself, and writes its number down the pipe."""
    for program in ("Xvfb", "xdotool", "setxkbmap", "xclip", COMMAND[0]):
        if not shutil.which(program):
            pytest.skip(f"{program} is not on the PATH")
    reading, writing = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writing), "-screen", "0", "{}x{}x24".format(*SCREEN), "-noreset"],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def use_layout(display):
    def use(layout):
        environment = {**os.environ, "DISPLAY": display}
        # The first key from xdotool brings in its own keyboard, which would put the usual layout back.
        subprocess.run(["xdotool", "key", "Shift_L"], env=environment, check=True)
        subprocess.run(["setxkbmap", layout], env=environment, check=True)

    yield use
    use("us")

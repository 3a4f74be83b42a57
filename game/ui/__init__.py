"""The window: scenes, panels, widgets and the map view. The only package that draws."""

import os

# pygame's banner goes to standard output, which `--json` keeps for itself.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

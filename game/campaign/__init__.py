"""The Company: a campaign without its screen. `run.py` is the way in.

As an attribute, `game.campaign` is the function that begins a run, so import from here with `from`.
"""

"""The generators of the maps and tilesets in maps/. Run `python -m tools.art`."""

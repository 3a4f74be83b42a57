"""Other programs' maps. Each is read as a floor plan, and becomes the Tiled map that the lab would save."""

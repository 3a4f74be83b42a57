"""A map as a diagram of brushes and its dressing: what is generated, painted and written out for Tiled."""

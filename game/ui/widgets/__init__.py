"""A small immediate-mode widget layer: each frame draws itself and says where it can be clicked."""

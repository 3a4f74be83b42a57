"""The battlefield: grids, terrain, the board, paths and sight."""

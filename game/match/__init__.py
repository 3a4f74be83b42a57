"""Runs a battle for the players it is handed: dice, standing orders, undo and the record."""

"""The reach lab without its screen: a position to edit, ask about, move between systems and save."""

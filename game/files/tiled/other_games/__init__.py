"""What a map means that was not made for this game, and the user's corrections to that."""

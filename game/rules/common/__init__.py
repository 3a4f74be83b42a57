"""What the systems share: the action table, movement, rounds and the scenery."""

"""Events acted out on the map."""

"""Battles made up from a number, and played under every check that holds in all of them."""

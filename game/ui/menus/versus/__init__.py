"""Versus: the terms, the draft and the score."""

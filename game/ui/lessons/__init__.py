"""Lessons: the real battle screen, with a coach who says one thing at a time."""

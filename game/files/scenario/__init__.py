"""Scenario files, read into a `Setup`."""

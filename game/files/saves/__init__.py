"""Saved battles on disk."""

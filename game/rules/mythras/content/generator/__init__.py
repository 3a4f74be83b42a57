"""Turns the Mythras Encounter Generator's exports into content, keeping the values that they print."""

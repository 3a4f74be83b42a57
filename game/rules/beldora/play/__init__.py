"""The rules. Nothing else changes a battle."""

"""Giving orders and pacing a battle. Nothing here draws."""

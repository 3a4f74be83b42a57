"""Exact forecasts."""

"""Measures each figure of docs/performance.md beside its baseline: `python -m tools.benchmark`."""

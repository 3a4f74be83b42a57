"""Measures the campaign for docs/campaign.md."""

"""What opens over the camp: one page for each thing to do there."""

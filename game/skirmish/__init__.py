"""A skirmish in the making, and what simulation says of it. Nothing here draws."""

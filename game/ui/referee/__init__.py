"""The referee's panel, which stands in for the battle's other panels while it is open."""

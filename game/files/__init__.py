"""Everything read from or written to disk: maps, content, scenarios and saves."""

"""What the rules say, marked on the map: reach, links, cover, intent and objectives, and their legend."""

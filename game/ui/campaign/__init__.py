"""The Company: the campaign's screens. Its rules are in `game.campaign`."""

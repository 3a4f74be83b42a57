"""The pictures of the campaign: the land, banners and the night camp."""

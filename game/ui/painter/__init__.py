"""Paints a layout as one picture. It needs numpy and Pillow, so nothing imports it until there is work."""

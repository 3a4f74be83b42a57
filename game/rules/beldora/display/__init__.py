"""What the screen and the lab show, and what the lab may set."""

"""What the computer makes of a battle."""

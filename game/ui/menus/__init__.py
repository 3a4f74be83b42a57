"""The title screen and the choice of a battle."""

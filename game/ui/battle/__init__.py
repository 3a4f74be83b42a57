"""The battle screen, with its pause menu and its aftermath."""

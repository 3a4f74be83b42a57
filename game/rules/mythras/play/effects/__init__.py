"""The 42 special effects, by family."""

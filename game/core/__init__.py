"""What every rule system stands on. Pure: no screen, files, clock or global randomness."""

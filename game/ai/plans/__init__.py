"""A side's plan: made afresh from the position at every turn, so that it changes when it fails."""

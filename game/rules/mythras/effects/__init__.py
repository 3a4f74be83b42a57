"""The 42 special effects, by family. Importing a family enters its effects in the catalogue."""

from game.rules.mythras.effects import disarming, injuring, positioning, pressing, straying, striking

__all__ = ["disarming", "injuring", "positioning", "pressing", "straying", "striking"]

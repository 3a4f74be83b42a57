"""The state of a Mythras battle."""

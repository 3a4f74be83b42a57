"""What the computer makes of Mythras."""

"""What YAML may say under Mythras."""

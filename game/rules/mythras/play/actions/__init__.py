"""What a fighter may do on its turn. `table` lists them all."""

"""What the master searches with: options to try, playouts of them, and the value of where they end."""

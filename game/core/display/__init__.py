"""What a system shows of a battle, as plain values that are alike in all of them."""

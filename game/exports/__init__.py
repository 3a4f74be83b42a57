"""What a table takes away on paper: the log of a battle, and its fighters' sheets."""

"""How each kind of objective is played: who has won, and what a fighter can and should do about it."""

"""What an option may cost."""

from game.core.questions import Price

AP = Price(1, "action-point", "1 AP")
LUCK = Price(1, "luck", "1 luck")

"""What an option may cost, as the screen shows it."""

AP = "1 AP"
FREE = "free"
LUCK = "1 luck"

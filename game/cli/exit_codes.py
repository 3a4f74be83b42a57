"""What a command returns when it does not succeed."""

OWN_ERROR, BAD_INPUT, INTERRUPTED = 1, 2, 130

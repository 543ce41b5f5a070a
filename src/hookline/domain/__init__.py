"""The rules, with no I/O: time and randomness are passed in."""

"""Programs for people outside the server: the demo, the certifier, and a receiver that prints what it gets."""

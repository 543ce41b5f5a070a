"""Real peers for the tests: databases, receivers and a mail server, all on loopback."""

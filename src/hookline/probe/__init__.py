"""A sender seen from outside: the local receiver behind `hookline listen`, and the certifier."""

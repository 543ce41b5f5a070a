"""Hookline from Python: `Hookline` works on the database and `Client` on a server, through one set of methods."""

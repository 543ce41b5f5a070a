"""Real processes under load, killed and frozen at random. Run it with `make chaos`."""

"""`hookline import svix`: `source` reads a Svix server, `endpoints` plans each webhook, and `importer` saves."""

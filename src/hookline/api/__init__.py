"""The HTTP API: it parses, finds the caller, calls one operation, and renders."""

MAX_CONNECTIONS = 4096  # of clients, to one process; fewer if its limit on file descriptors is low

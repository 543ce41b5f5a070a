"""The HTTP API: it parses, finds the caller, calls one operation, and renders."""

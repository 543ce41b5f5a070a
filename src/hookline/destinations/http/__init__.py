"""The HTTP destination, and the guarded client that makes every outbound HTTP request."""

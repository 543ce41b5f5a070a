"""The HTTP destination, and the guarded client that makes every outbound HTTP request.

`dial`, `connection`, `pool` and `failures` also serve the RabbitMQ client, so that it obeys the same guard and proxy.
"""

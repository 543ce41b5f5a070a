"""Ends requests at a moment of the test's choosing: a short real timeout would race the machine.

An event loop cannot be told to fire one timer early, so this is the one place where tests use private attributes.
"""

# ruff: noqa: SLF001

import asyncio

from hookline.destinations.http.destination import http_client
from hookline.destinations.rabbitmq.client import AmqpClient
from tests.support.waiting import until


def time_up_now(client, path=None):
    """Does what the timers of an `HttpClient`'s open requests would do later: all of them, or those to `path`."""
    for exchange in list(client._in_flight):
        if path in (None, exchange._request.target.path):
            exchange._time_up()


def time_up(client, loop, path=None):
    """`time_up_now`, from another thread than the loop's."""

    async def fire():
        for _ in range(3):  # the loop first reads what has already arrived
            await asyncio.sleep(0)
        time_up_now(client, path)

    asyncio.run_coroutine_threadsafe(fire(), loop).result(30)


def time_up_request(sender, path):
    """For a worker's `Sender`."""
    time_up(sender._clients.get(http_client), sender._loop, path)


def time_up_publication(sender, *, once_blocked=False):
    """The same for its one message to RabbitMQ. Returns the result."""
    until(lambda: AmqpClient in sender._clients._made)
    attempts = sender._clients.get(AmqpClient)._in_flight
    (attempt,) = until(lambda: [each for each in list(attempts.values()) if each._blocked_because or not once_blocked])
    sender._loop.call_soon_threadsafe(attempt._time_up)
    return until(lambda: attempt._result.done() and attempt._result.result())

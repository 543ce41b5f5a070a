"""Ends requests at a moment of the test's choosing: a short real timeout would race the machine."""

import asyncio


def time_up(client, loop, path=None):
    """Does now what the timers of an `HttpClient`'s open requests would do later: all of them, or those to `path`."""

    async def fire():
        for _ in range(3):  # the loop first reads what has already arrived
            await asyncio.sleep(0)
        for exchange in list(client._in_flight):
            if path in (None, exchange._request.target.path):
                exchange._time_up()

    asyncio.run_coroutine_threadsafe(fire(), loop).result(30)

"""An aiohttp loop that stores nothing: `python -m benchmarks.peers.bare URL COUNT`."""

import asyncio
import sys

import aiohttp
import uvloop

from benchmarks.payloads import data, signed_headers
from benchmarks.peers import IN_FLIGHT


def session():
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=15),
        raise_for_status=True,
    )


async def post(web, url, message_id, body):
    async with web.post(url, data=body, headers=signed_headers(message_id, body), allow_redirects=False) as response:
        await response.read()


async def main(url, count):
    numbers, body = iter(range(int(count))), data()

    async def send_some(web):
        for number in numbers:
            await post(web, url, number, body)

    async with session() as web:
        await asyncio.gather(*(send_some(web) for _ in range(IN_FLIGHT)))


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))

"""PgQueuer and aiohttp. The worker: `python -m benchmarks.peers.with_pgqueuer DATABASE_URL URL`."""

import sys
from contextlib import asynccontextmanager

import asyncpg
import uvloop
from pgqueuer import AsyncpgDriver, Queries, QueueManager

from benchmarks.payloads import data
from benchmarks.peers.bare import post, session


@asynccontextmanager
async def connected(database_url):
    connection = await asyncpg.connect(database_url)
    try:
        yield Queries(AsyncpgDriver(connection))
    finally:
        await connection.close()


async def fill(database_url, count):
    async with connected(database_url) as queries:
        await queries.install()
        if count:
            await queries.enqueue(["send"] * count, [data()] * count, [0] * count)
        await queries.driver.execute("ANALYZE")


async def work(database_url, url):
    async with connected(database_url) as queries, session() as web:
        manager = QueueManager(queries)

        @manager.entrypoint("send")
        async def send(job):
            await post(web, url, job.id, job.payload)

        await manager.run(batch_size=128, max_concurrent_tasks=512)


if __name__ == "__main__":
    uvloop.run(work(*sys.argv[1:]))

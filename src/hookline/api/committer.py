"""Group commit: publishes that arrive while one transaction is being written share the next."""

import asyncio
from collections.abc import Sequence

from hookline.api.threads import no_answer
from hookline.core import Core
from hookline.errors import Unavailable
from hookline.operations.drafts import Draft
from hookline.operations.publish import Receipt, commit

_MOST_AT_ONCE = 500
_MOST_BYTES_AT_ONCE = 8 * 1024 * 1024
_MOST_WAITING = 10_000

_Waiting = tuple[Draft, asyncio.Future[Receipt]]


class Committer:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    def publish(self, draft: Draft) -> asyncio.Future[Receipt]:
        if len(self._waiting) >= _MOST_WAITING:
            raise Unavailable("the server is full; try again shortly", code="server_full")
        loop = asyncio.get_running_loop()
        receipt: asyncio.Future[Receipt] = loop.create_future()
        self._waiting.append((draft, receipt))
        if self._writer is None or self._writer.done():
            self._writer = loop.create_task(self._write())
        return receipt

    async def _write(self) -> None:
        while group := self._next_group():
            outcomes: Sequence[list[Receipt] | Exception]
            try:
                outcomes = await self._commit([[draft] for draft, _ in group])
            except Exception as error:
                if isinstance(error, Unavailable):  # those in line would wait as long again for the same answer
                    group, self._waiting = group + self._waiting, []
                outcomes = [error] * len(group)
            for (_, receipt), outcome in zip(group, outcomes, strict=True):
                if receipt.done():  # its client has gone
                    continue
                if isinstance(outcome, Exception):
                    receipt.set_exception(outcome)
                else:
                    receipt.set_result(outcome[0])

    async def _commit(self, drafts: list[list[Draft]]) -> Sequence[list[Receipt] | Exception]:
        """The timer and the count are for the whole group, so that a request pays for neither."""
        timeout_ms = self._core.settings.request_timeout
        try:
            async with asyncio.timeout(timeout_ms / 1000):
                outcomes = await asyncio.to_thread(commit, self._core, drafts)
        except TimeoutError:
            raise no_answer(timeout_ms) from None
        self._core.telemetry.count_published(sum(isinstance(outcome, list) for outcome in outcomes))
        return outcomes

    def _next_group(self) -> list[_Waiting]:
        count = size = 0
        for draft, _ in self._waiting[:_MOST_AT_ONCE]:
            count, size = count + 1, size + draft.size
            if size > _MOST_BYTES_AT_ONCE:
                break
        group, self._waiting = self._waiting[:count], self._waiting[count:]
        return group

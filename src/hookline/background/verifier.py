"""Sends the challenges that are due. Each waits for its answer on a thread, so a silent URL delays no other."""

from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from hookline.core import Core
from hookline.domain.access import HOOKLINE
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Invalid, NotFound, RateLimited, Unreadable
from hookline.operations.webhooks.challenges import send_challenge
from hookline.operations.webhooks.verification import Try, finish_try, start_try
from hookline.store.queue import lanes
from hookline.store.webhooks import verifications

_MOST_AT_ONCE, _OF_ONE_WORKSPACE = 48, 3
_IDLE_SECONDS, _WHILE_SENDING = 0.5, 0.02


class _Sending(NamedTuple):
    workspace: str
    started: Try
    fault: Future[str | None]


class Verifier:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._pool = ThreadPoolExecutor(_MOST_AT_ONCE, "hookline-challenge")
        self._sending: dict[str, _Sending] = {}  # by webhook

    def step(self) -> float:
        core = self._core
        for webhook_id in [key for key, each in self._sending.items() if each.fault.done()]:
            workspace, started, fault = self._sending.pop(webhook_id)
            finish_try(core, HOOKLINE.within(workspace), started, fault.result())
        with core.database.read() as tx:
            due = verifications.due(tx, _OF_ONE_WORKSPACE, _MOST_AT_ONCE)
        busy = Counter(each.workspace for each in self._sending.values())
        for workspace, webhook_id in due:
            has_room = busy.total() < _MOST_AT_ONCE and busy[workspace] < _OF_ONE_WORKSPACE
            if has_room and webhook_id not in self._sending and (new := self._start(webhook_id)):
                answer = self._pool.submit(send_challenge, core, new.challenge)
                self._sending[webhook_id] = _Sending(workspace, new, answer)
                busy[workspace] += 1
        return _WHILE_SENDING if self._sending or due else _IDLE_SECONDS

    def _start(self, webhook_id: str) -> Try | None:
        with self._core.database.write() as tx:
            lanes.lock(tx, webhook_id)
            if not (pending := verifications.get(tx, webhook_id)) or (pending.due_at or 2**62) > tx.clock():
                return None
            verifications.change(tx, webhook_id, due_at=tx.clock() + 5 * MINUTE)  # for a webhook that is damaged
            try:
                return start_try(self._core, tx, webhook_id)
            except RateLimited:
                verifications.change(tx, webhook_id, due_at=tx.clock() + 20 * SECOND)
            except (Invalid, NotFound, Unreadable) as error:
                verifications.change(tx, webhook_id, error=error.message)
            return None

"""The thread that makes requests. It has an event loop of its own, so that nothing else can make a timeout late."""

import asyncio
import logging
import sys
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from hookline.core import Core
from hookline.destinations.http.client import HttpClient
from hookline.dispatch.claim import ClaimedRequest
from hookline.domain.decision import Result
from hookline.domain.ledger import LEASE_MARGIN_MS, Claim, Finished
from hookline.telemetry.logs import log

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

_STALLED = Result("unknown", error="the worker stalled before it could send the request", connected=False)
_BROKEN = Result("unknown", error="the worker met an error of its own, so the request may have arrived")
_LONGEST_STALL_MS = LEASE_MARGIN_MS * 3 // 4


class Sender:
    """Calls `done`, on its own thread, exactly once for each parcel."""

    def __init__(self, core: Core, done: Callable[[Finished], None], max_idle: int = 1) -> None:
        settings = core.settings
        self._clock, self._done = core.clock, done
        self._client = HttpClient(
            core.resolver,
            ca_file=settings.ca_file,
            proxy_url=settings.proxy_url,
            max_header_bytes=settings.max_response_header_bytes,
            max_idle=max_idle,
        )
        self._loop = new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="hookline-sender", daemon=True)
        self._thread.start()

    def send(self, parcels: Sequence[ClaimedRequest]) -> None:
        self._loop.call_soon_threadsafe(self._send, parcels)

    def _send(self, parcels: Sequence[ClaimedRequest]) -> None:
        for parcel in parcels:
            now = self._clock()
            if now - parcel.claim.started_at > _LONGEST_STALL_MS:  # it could outlast its lease
                self._done(Finished(parcel.claim, _STALLED, now, None))
                continue
            finish = partial(self._finish, parcel.claim, time.monotonic())
            try:
                self._client.post(parcel.request).add_done_callback(finish)
            except Exception:
                self._break_off(parcel.claim)

    def _finish(self, claim: Claim, began: float, answer: "asyncio.Future[Result]") -> None:
        if answer.cancelled():
            return
        try:
            result = answer.result()
        except Exception:
            self._break_off(claim)
        else:
            self._done(Finished(claim, result, self._clock(), round((time.monotonic() - began) * 1000)))

    def _break_off(self, claim: Claim) -> None:
        """The event loop would swallow the error, and the claim would keep its slot and its lease for ever."""
        log(logging.ERROR, "an attempt broke off inside the worker", exc_info=True, delivery_id=claim.delivery_id)
        self._done(Finished(claim, _BROKEN, self._clock(), None))

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._client.close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

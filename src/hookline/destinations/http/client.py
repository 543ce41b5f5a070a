"""The one way out for HTTP: a thin HTTP/1.1 client that can only POST.

It is the worker's hot path, so a request on a pooled connection costs one timer, one write and no task.
It knows nothing of redirects, cookies, compression, `.netrc` or proxy variables.
"""

import asyncio

from msgspec import Struct

from hookline.destinations.http.connection import Connection
from hookline.destinations.http.dial import Dialler
from hookline.destinations.http.failures import Failure, Stage, explain, proxy_refused, timed_out
from hookline.destinations.http.origin_queue import OriginQueue
from hookline.destinations.http.pool import Pool
from hookline.destinations.http.response import Response
from hookline.domain.addresses import Guard
from hookline.domain.decision import Result
from hookline.domain.urls import Target
from hookline.network.dns import Resolver

BODY_GRACE_SECONDS = 1.0  # the status decides; the body is only for the log
_SHORTEST_PATIENT_MS = 2000  # a request with less time than this does not wait for a connection to come free


class Request(Struct, gc=False):
    target: Target
    guard: Guard
    headers: dict[str, str]  # valid and complete, but for Host and Content-Length
    body: bytes
    timeout_ms: int


class HttpClient:
    """May be built anywhere, and is then used from one event loop."""

    def __init__(
        self,
        resolver: Resolver,
        *,
        ca_file: str | None = None,
        proxy_url: str | None = None,
        max_header_bytes: int = 65_536,
        max_idle: int = 512,
    ) -> None:
        self._dialler = Dialler(resolver, ca_file, proxy_url)
        self._pool = Pool(max_idle)
        self._origin_queue = OriginQueue()
        self._max_header_bytes = max_header_bytes
        self._in_flight: dict[_Exchange, None] = {}

    def post(self, request: Request) -> asyncio.Future[Result]:
        """Never raises, and the future never fails: whatever happens is a `Result`."""
        return _Exchange(self, request).start()

    async def close(self) -> None:
        """Ends what is in flight and closes every connection."""
        dialling = [exchange.dialling for exchange in self._in_flight if exchange.dialling]
        for exchange in reversed(list(self._in_flight)):  # those that wait go first, so that none takes another's place
            exchange.end(Failure("the sender stopped before an answer came"))
        self._pool.clear()
        await asyncio.gather(*dialling, return_exceptions=True)
        await asyncio.sleep(0)  # the loop closes sockets on its next turn


class _Exchange:
    """One request, from `post` to its result."""

    def __init__(self, client: HttpClient, request: Request) -> None:
        self._client = client
        self._request = request
        self._key = request.target.origin, request.guard
        self._loop = loop = asyncio.get_running_loop()
        self._future: asyncio.Future[Result] = loop.create_future()
        self._timer = loop.call_later(request.timeout_ms / 1000, self._time_up)
        self._connection: Connection | None = None
        self._answer: Response | None = None
        self._sent = self._reused = self._in_grace = False
        self.deadline = loop.time() + request.timeout_ms / 1000
        self.stage: Stage = "queued"
        self.dialling: asyncio.Task[None] | None = None

    def start(self) -> asyncio.Future[Result]:
        client, request = self._client, self._request
        client._in_flight[self] = None
        if request.target.tls:
            may_wait = request.timeout_ms >= _SHORTEST_PATIENT_MS and not client._pool.has(self._key)
            client._origin_queue.enter(self._key, self, may_wait=may_wait)
        else:
            self.proceed()
        return self._future

    def proceed(self) -> None:
        if connection := self._client._pool.take(self._key, self._loop.time()):
            self._reused = True
            self._send(connection)
        else:
            self.dialling = self._loop.create_task(self._dial())

    async def _dial(self) -> None:
        try:
            await self._client._dialler.dial(self._request.target, self._request.guard, self, self._send)
        except Exception as error:
            self.dialling = None
            self.end(error)

    def _send(self, connection: Connection) -> None:
        if self not in self._client._in_flight:  # the deadline came just as the connection did
            connection.abort()
            return
        self.stage, self.dialling, self._connection = "waiting", None, connection
        connection.hand_to(self)
        try:
            message = self._head(connection) + self._request.body
            self._sent = True
            connection.write(message)
        except Exception as error:
            self.end(error)

    def _head(self, connection: Connection) -> bytes:
        request, target = self._request, self._request.target
        fields = "".join([f"{name}: {value}\r\n" for name, value in request.headers.items()])
        path = target.path
        if connection.forward_to:
            path = f"http://{connection.forward_to}{path}"
            fields += self._client._dialler.proxy_header
        fields += f"Content-Length: {len(request.body)}\r\n"
        return f"POST {path} HTTP/1.1\r\nHost: {target.authority}\r\n{fields}\r\n".encode("ascii")

    def received(self, connection: Connection, data: bytes) -> None:
        answer = self._answer = self._answer or Response(self._client._max_header_bytes)
        answer.feed(data)
        if answer.status is None:
            return
        if answer.finished:
            if answer.status >= 300 or not connection.writing:
                self._finish(self._result(answer), reuse=answer.keep_alive and not connection.writing)
                return
            connection.close_when_written()  # it said yes early, and may still want the rest
        if not self._in_grace and self._loop.time() + BODY_GRACE_SECONDS < self.deadline:
            self._in_grace = True
            self._timer.cancel()
            self._timer = self._loop.call_later(BODY_GRACE_SECONDS, self._time_up)

    def lost(self, connection: Connection, error: Exception | None) -> None:
        if self._reused and self._answer is None:
            # The endpoint closed an idle connection as we wrote to it. That is no failure of its own.
            self.stage, self._reused, self._connection = "queued", False, None
            self.dialling = self._loop.create_task(self._dial())
        else:
            self.end(error)

    def _time_up(self) -> None:
        stage: Stage = "writing" if self._connection and self._connection.writing else self.stage
        self.end(timed_out(self._request.target, stage, self._request.timeout_ms))

    def end(self, error: Exception | None) -> None:
        """Ends early: with the answer if its head is in, else with the reason why there is none."""
        if self not in self._client._in_flight:
            return
        if self._answer and self._answer.status is not None:
            self._finish(self._result(self._answer))
        else:
            self._finish(self._failed(explain(self._request.target, self.stage, error)))

    def _result(self, answer: Response) -> Result:
        if answer.status == 407 and self._connection and self._connection.forward_to:
            return self._failed(proxy_refused(self._request.target, 407))  # not the endpoint's word, so not final
        return answer.result()

    def _failed(self, failure: Failure) -> Result:
        return Result(failure.outcome, error=str(failure), connected=self._sent)

    def _finish(self, result: Result, *, reuse: bool = False) -> None:
        del self._client._in_flight[self]
        self._timer.cancel()
        if self.dialling:
            self.dialling.cancel()
        if self._answer:
            self._answer.release()
        if self._connection and reuse:
            self._client._pool.put(self._key, self._connection, self._loop)
        elif self._connection:
            self._connection.abort(reset=result.outcome == "timeout")
        if not self._future.done():  # its caller may have cancelled it
            self._future.set_result(result)
        if self._request.target.tls:
            self._client._origin_queue.leave(self._key, self)

"""What the queues with an HTTP API share. Each call goes through the guarded HTTP client like any other request."""

import asyncio
import re
from abc import ABC, abstractmethod
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from hookline.destinations.base import Clients, DestinationSetup
from hookline.destinations.http.client import Request
from hookline.destinations.http.destination import http_client
from hookline.destinations.masking import masked
from hookline.destinations.queue import TOO_LARGE, QueueDestination, QueueRequest, quoted
from hookline.domain.delivery.decision import Refusal, Result
from hookline.domain.delivery.policy import Policy
from hookline.domain.delivery.request_record import KEPT_BODY_BYTES
from hookline.domain.delivery.statuses import classify_status
from hookline.domain.json_text import NOT_JSON
from hookline.domain.request.addresses import classify
from hookline.domain.request.urls import Target, rejected
from hookline.network.dns import Resolver, check_destination

T = TypeVar("T")


class ServiceError(Struct, frozen=True, kw_only=True):
    """An error in the service's own terms. If it is neither transient nor a refusal, the retry policy judges it."""

    code: str
    message: str
    is_transient: bool = False
    refusal: Refusal | None = None


class ServiceDestination(QueueDestination, ABC):
    name: str  # for people

    def __init__(self, setup: DestinationSetup) -> None:
        super().__init__(setup)
        self._fixed_headers = {"User-Agent": setup.settings.user_agent, "Accept-Encoding": "identity"}
        self._may_resend = not setup.config.confirm_replay

    def _foreseen_refusal(self, request: QueueRequest) -> Result | None:
        """The result for a message that breaks one of the service's documented limits."""
        return None

    @abstractmethod
    def _call(self, request: QueueRequest, clients: Clients) -> asyncio.Future[Result]:
        """Makes the service's request, which `_http_request` builds."""

    @abstractmethod
    def _read_answer(self, result: Result) -> Result:
        """Takes a 2xx answer, which is a success only if it confirms the message."""

    @abstractmethod
    def _read_error(self, body: bytes) -> ServiceError:
        """The body may be anything, such as a proxy's error page."""

    def check(self, resolver: Resolver) -> None:
        super().check(resolver)
        if self._target.authorization:
            raise rejected("remove the user and password; the destination's key is all that the service needs")
        check_destination(self._target, self._guard, resolver)

    def send(self, request: QueueRequest, clients: Clients) -> asyncio.Future[Result]:
        return masked(asyncio.ensure_future(self._send(request, clients)), self._mask)

    async def _send(self, request: QueueRequest, clients: Clients) -> Result:
        result = self._foreseen_refusal(request) or await self._call(request, clients)
        read = self._read_answer(result) if result.outcome == "success" else result
        return replace(read, body=read.body[:KEPT_BODY_BYTES])

    def _http_request(
        self, method: str, target: Target, headers: dict[str, str], body: bytes, timeout_ms: int
    ) -> Request:
        return Request(
            method=method,
            target=target,
            guard=self._guard,
            headers=headers | self._fixed_headers,
            body=body,
            timeout_ms=timeout_ms,
            may_resend=self._may_resend,
            tls=self._tls,
            needs_body=True,
        )

    def classify(self, result: Result, policy: Policy, now: int) -> Result:
        """Throttling is retried and a message at fault is final, under any policy. The policy judges the rest."""
        if result.outcome != "http_error":
            return result
        error = self._read_error(result.body)
        result = replace(result, error=self._answered(result.status, error.code, error.message))
        if refusal := TOO_LARGE if result.status == 413 else error.refusal:
            return replace(result, refusal=refusal)
        judged = classify_status(result, policy, now)
        return replace(judged, refusal=None) if result.status == 429 or error.is_transient else judged

    def _answered(self, status: int | None, code: str, message: str) -> str:
        return f"{self.name} answered {status} {quoted(code)}".rstrip() + (f" ({quoted(message)})" if message else "")

    def _unconfirmed(self, result: Result) -> Result:
        error = f"{self._target.authority} answered {result.status}, but not as {self.name} confirms a message"
        return replace(result, outcome="connection_error", error=f"{error}; check the URL")


def post(request: Request, clients: Clients) -> asyncio.Future[Result]:
    return clients.get(http_client).post(request)


def clocks_differ(result: Result, target: Target, providers_hosts: re.Pattern[str]) -> Result:
    """For a signature that was refused for its time. It is retried, because a clock can be put right.

    It counts as the sender's fault only if the answer came from the provider itself, or from a private address, which
    only the operator can allow. Any other server is a tenant's, and could say this to make Hookline blame itself.
    """
    said = f"{target.authority} refused the time of the request's signature"
    if providers_hosts.fullmatch(target.host) or (target.address and classify(target.address)):
        error = f"{said}, so the sender's clock is wrong; tell its operator"
        return replace(result, outcome="sender_error", error=error, refusal=None)
    return replace(result, error=f"{said}; if its clock is right, tell the sender's operator", refusal=None)


def parsed(body: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(body, type=shape)
    except NOT_JSON:
        return None

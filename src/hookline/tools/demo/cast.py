"""The demo's customers, their webhooks, and how each one's receiver behaves."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct

from hookline.domain.time import HOUR

WORKSPACES = {"acme": "Acme Outfitters", "globex": "Globex", "initech": "Initech"}


class Reply(Struct, frozen=True):
    status: int
    body: str
    headers: dict[str, str] = {}


class Call(Struct, frozen=True):
    """What a receiver goes by."""

    attempt: int
    ago: int  # how long before the demo's start it came; 0 once the demo is live
    luck: Random
    scripted: bool  # the terminal is telling the story, so nothing is left to luck


OK = Reply(200, '{"received":true}')
_BUSY = Reply(503, '{"error":"upstream connect error: no healthy upstream"}')
_CRASHED = Reply(500, '{"error":"deadlock detected while updating invoices"}')


def healthy(_: Call) -> Reply:
    return OK


def flaky(call: Call) -> Reply:
    if call.scripted:
        return {1: _BUSY, 2: _CRASHED}.get(call.attempt, OK)
    bad_deploy = 5 * HOUR < call.ago < 7 * HOUR
    return call.luck.choice([_BUSY, _CRASHED]) if call.luck.random() < (0.7 if bad_deploy else 0.06) else OK


def rate_limiting(call: Call) -> Reply:
    if call.attempt == 1 and (call.scripted or call.luck.random() < 0.15):
        return Reply(429, '{"error":"too many requests"}', {"Retry-After": "120" if call.ago else "2"})
    return OK


def down_overnight(call: Call) -> Reply:
    """It is back by the time the demo starts, so turning it on and recovering works."""
    return Reply(502, '{"error":"bad gateway"}') if 0 < call.ago < 11 * HOUR else OK


def moved(call: Call) -> Reply:
    return Reply(404, '{"error":"no route for POST /webhooks"}') if call.ago < 3 * HOUR else OK


class Role(Struct, frozen=True):
    name: str
    workspace: str
    description: str
    owner: str
    event_types: list[str]
    behave: Callable[[Call], Reply]
    options: dict[str, Any] = {}

    @property
    def host(self) -> str:
        return f"{self.name}.{self.workspace}.localhost"


# It has a port of its own, which the demo closes.
DEAD = Role("warehouse", "acme", "Warehouse scanners", "Logistics", ["shipment.*"], healthy)
_ON_CALL = {"escalationEmail": "payments@acme.example", "escalationNote": "Out of hours, page the payments rota."}
CAST = [
    Role("erp", "acme", "Legacy ERP export", "Finance systems", ["invoice.paid", "order.created"], down_overnight),
    DEAD,
    Role("crm", "acme", "CRM contacts", "Growth", ["customer.*"], rate_limiting, {"rateLimitPerSecond": 25}),
    Role("billing", "acme", "Billing sync", "Payments", ["invoice.*", "payment.*"], flaky, _ON_CALL),
    Role("orders", "acme", "Order fulfilment", "Storefront", ["order.*"], healthy, {"headers": {"X-Api-Key": "demo"}}),
    Role("data", "globex", "Data warehouse", "Analytics", ["*"], healthy),
    Role("alerts", "globex", "Payment alerts", "Risk", ["payment.*", "invoice.*"], moved),
    Role("hooks", "initech", "Order reports", "Platform", ["order.*", "invoice.*"], healthy),
]

"""The events of an online shop."""

from random import Random
from typing import Any

from msgspec import Raw

from hookline import codec
from hookline.models.events import NewEvent

_MIX = {
    "order.created": 6,
    "order.cancelled": 1,
    "invoice.paid": 4,
    "payment.failed": 1,
    "customer.updated": 3,
    "shipment.dispatched": 3,
}


def some_events(luck: Random, workspace: str, count: int) -> list[NewEvent]:
    return [event(luck, workspace, kind) for kind in luck.choices(list(_MIX), list(_MIX.values()), k=count)]


def event(luck: Random, workspace: str, kind: str) -> NewEvent:
    def reference(prefix: str) -> str:
        return f"{prefix}_{luck.getrandbits(40):010x}"

    customer, money = reference("cus"), {"amount": luck.randrange(12, 900) * 100 - 1, "currency": "EUR"}
    item = {"sku": luck.choice(["TENT-2P", "BOOT-42", "PACK-35L"]), "quantity": luck.randint(1, 3)}
    data: dict[str, dict[str, Any]] = {
        "order": {"id": reference("ord"), "customer": customer, "items": [item], **money},
        "invoice": {"id": reference("inv"), "customer": customer, "status": "paid", **money},
        "payment": {"id": reference("pay"), "customer": customer, "declineCode": "insufficient_funds", **money},
        "customer": {"id": customer, "changed": [luck.choice(["email", "address", "plan"])]},
        "shipment": {"id": reference("shp"), "order": reference("ord"), "weightGrams": luck.randrange(200, 9000)},
    }
    return NewEvent(type=kind, data=Raw(codec.encode(data[kind.partition(".")[0]])), workspace=workspace)

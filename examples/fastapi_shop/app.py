"""A shop that sends webhooks to its merchants, with Hookline inside it and no other process."""

import os
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from decimal import Decimal
from uuid import UUID, uuid4

from fastapi import FastAPI
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from hookline import Hookline

hooks = Hookline(public_url=os.environ.get("SHOP_URL", "http://127.0.0.1:8000") + "/webhooks")


@asynccontextmanager
async def lifespan(app):
    async with hooks.worker():
        yield


app = FastAPI(lifespan=lifespan)
app.mount("/webhooks", hooks.asgi_app())


class Order(BaseModel):
    id: UUID = Field(default_factory=uuid4)
    total: Decimal
    placed_at: datetime = Field(default_factory=lambda: datetime.now(UTC))


@app.post("/merchants/{merchant}/orders", status_code=201)
def place_order(merchant: str, order: Order) -> Order:
    hooks.publish("order.placed", order, workspace=merchant, id=f"order_{order.id}")
    return order


@app.get("/merchants/{merchant}/webhooks")
def manage_webhooks(merchant: str) -> RedirectResponse:
    # The link signs its holder in. A real shop first checks that the visitor is this merchant.
    return RedirectResponse(hooks.create_portal_link(workspace=merchant).url)

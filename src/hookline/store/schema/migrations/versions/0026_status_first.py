"""Puts the status first in the two indexes that list a webhook's deliveries, and leaves callbacks out of them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

_INDEXES = {
    "hookline_deliveries_by_webhook": ["status", "webhook_id", "id"],
    "hookline_deliveries_by_webhook_type": ["status", "webhook_id", "event_type", "id"],
}


def upgrade() -> None:
    partial: dict[str, Any] = {f"{op.get_bind().dialect.name}_where": sa.text("webhook_id IS NOT NULL")}
    for name, columns in _INDEXES.items():
        op.drop_index(name, "hookline_deliveries")
        op.create_index(name, "hookline_deliveries", columns, **partial)

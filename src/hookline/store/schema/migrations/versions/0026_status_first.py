"""Puts the status first in the two indexes that list a webhook's deliveries. Rewrites no row."""

from alembic import op

revision = "0026"
down_revision = "0025"

_INDEXES = {
    "hookline_deliveries_by_webhook": ["status", "webhook_id", "id"],
    "hookline_deliveries_by_webhook_type": ["status", "webhook_id", "event_type", "id"],
}


def upgrade() -> None:
    for name, columns in _INDEXES.items():
        op.drop_index(name, "hookline_deliveries")
        op.create_index(name, "hookline_deliveries", columns)

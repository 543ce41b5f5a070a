"""The transactional outbox: an event is a row in the application's own transaction, and a worker relays it."""

from hookline.outbox.table import install, sql
from hookline.outbox.writing import publish, publish_async

__all__ = ["install", "publish", "publish_async", "sql"]

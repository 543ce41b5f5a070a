"""When each kind of background work may next be due, from one statement that reads an index entry for each."""

from hookline.store.engine.database import Tx
from hookline.store.engine.statements import OneName, Query

# By the loop's name: a time before which it has nothing to do, or NULL if it has nothing at all.
_EARLIEST = {
    "operator-events": "SELECT 0 FROM hookline_announcements LIMIT 1",
    "release": "SELECT min(next_due_at) FROM hookline_waiting_totals",
    "verification": "SELECT min(due_at) FROM hookline_verifications WHERE due_at IS NOT NULL",
    "expiry": "SELECT min(expires_at) FROM hookline_webhooks WHERE expires_at IS NOT NULL AND off_reason IS NULL",
    "chat": "SELECT min(due_at) FROM hookline_mail",
    "tasks": "SELECT min(leased_until) FROM hookline_tasks WHERE leased_until IS NOT NULL",
}
WATCHED = _EARLIEST.keys()

_TIMES = " UNION ALL ".join(f"SELECT '{name}' AS name, ({sql}) AS at" for name, sql in _EARLIEST.items())
_DUE = Query(f"SELECT name FROM ({_TIMES}) AS times, {{rows}} WHERE at <= r.until", "until:bigint", OneName)


def may_be_due(tx: Tx, until: int) -> set[str]:
    """The loops that may have work by that time. Each decides for itself what it can really do."""
    return {each.name for each in tx.fetch(_DUE, [(until,)])}

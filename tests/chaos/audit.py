"""Holds what the receiver saw against what Hookline acknowledged and recorded."""

from collections import Counter

from sqlalchemy import select

from hookline.store import attempts
from hookline.store.schema import deliveries


def audit(database, acknowledged, witness, on_call):
    """The figures, and the counts that must be zero."""
    with database.read() as tx:
        made = tx.all(select(deliveries.c.id, deliveries.c.event_key, deliveries.c.status, deliveries.c.reason))
        tried = attempts.of(tx, None)
    event_of = {row.id: row.event_key.partition("/")[2] for row in made}
    recorded = {(row.delivery_id, row.number, event_of[row.delivery_id]): row.outcome for row in tried}
    in_doubt = {event for (_, _, event), outcome in recorded.items() if outcome not in ("success", "http_error")}
    duplicated = {event for event, times in witness.accepted.items() if times > 1}
    workspace_of = {row.id: row.event_key.partition("/")[0] for row in made}
    figures = {
        "acknowledged": len(acknowledged),
        "delivered": len(witness.accepted),
        "duplicated": len(duplicated),
        "requests received": witness.requests.total(),
        "attempts in the ledger": len(recorded),
        "attempts with outcome unknown": Counter(recorded.values())["unknown"],
        "dead letters": sum(row.reason not in (None, "cancelled") for row in made),
        "events cancelled": len(on_call.cancelled),
        "deliveries that a cancel ended": sum(row.reason == "cancelled" for row in made),
        "holds": on_call.done["holds"],
        "calls to retry now": on_call.done["retries"],
    }
    faults = {
        "lost": len(acknowledged - witness.accepted.keys() - on_call.cancelled.keys()),
        "attempts started after their event's cancel": sum(
            row.started_at > on_call.cancelled.get(event_of[row.delivery_id], row.started_at) for row in tried
        ),
        "attempts started a second or more into a hold": sum(
            since + 1000 <= row.started_at < until and workspace_of[row.delivery_id] in workspaces
            for workspaces, since, until in on_call.holds
            for row in tried
        ),
        "incident calls answered with an error but 503": on_call.done["errors"],
        "requests with no attempt in the ledger": len(witness.requests.keys() - recorded.keys()),
        "duplicates that the ledger does not explain": len(duplicated - in_doubt),
        "successes that the receiver never saw": sum(
            outcome == "success" and key not in witness.requests for key, outcome in recorded.items()
        ),
        "deliveries that were sent with different bodies": sum(len(each) > 1 for each in witness.bodies.values()),
        "events with more than one delivery": len(event_of) - len(set(event_of.values())),
        "deliveries or attempts left open": sum(row.status in ("pending", "retrying") for row in made)
        + Counter(recorded.values())[None],
    }
    return figures, faults

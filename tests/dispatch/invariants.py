"""What must be true of the tables after every transaction, whatever has happened."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

import msgspec
from sqlalchemy import select

from hookline.domain.delivery import request_record
from hookline.domain.delivery.lane import FlowLimits
from hookline.domain.delivery.policy import unpack
from hookline.models.ids import made_at
from hookline.models.webhooks.config import WebhookConfig
from hookline.store.ledger import attempts as stored_attempts
from hookline.store.queue.lanes import load_state
from hookline.store.schema import tables

OPEN = ("pending", "retrying")
_LEASE_RECHECK_MS = 250
_EVERYTHING = {table: select(table).order_by(*table.primary_key) for table in tables.metadata.sorted_tables}
_WAKEUPS = select(*(column for column in tables.wakeups.c if column.name != "id")).order_by(tables.wakeups.c.id)


def _by(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[getattr(row, column)].append(row)
    return groups


class Snapshot:
    def __init__(self, database):
        with database.read() as tx:

            def rows(table):
                return tx.all(_EVERYTHING[table])

            self.deliveries = {row.id: row for row in rows(tables.deliveries)}
            self.webhooks = {row.id: row for row in rows(tables.webhooks)}
            self.lanes = {row.id: load_state(row.id, row.state) for row in rows(tables.lanes)}
            self.attempts = _by(stored_attempts.of(tx, None), "delivery_id")
            self.constants = {row.id: row.value for row in rows(tables.constants)}
            self.queue = _by(rows(tables.queue), "lane_id")
            self.wakeups = _by(tx.all(_WAKEUPS), "lane_id")
            self.usage = rows(tables.usage)
            self.holds = {(row.workspace, row.webhook_id) for row in rows(tables.holds)}
            self.workspaces = {row.id: row for row in rows(tables.workspaces)}
            self.events = {row.key: row for row in rows(tables.events)}
            self.cancelled = {row.key for row in self.events.values() if row.cancelled_at}
            self.waiting = {row.key: row for row in rows(tables.waiting)}
            self.waiting_totals = rows(tables.waiting_totals)
        self.entries = {row.id: row for line in self.queue.values() for row in line}

    def flow(self, lane_id):
        config = msgspec.json.decode(self.webhooks[lane_id].config, type=WebhookConfig)
        return FlowLimits(config.max_concurrency, config.rate_limit_per_second, config.ordered, config.circuit_breaker)

    def batch(self, lane_id):
        return msgspec.json.decode(self.webhooks[lane_id].config, type=WebhookConfig).batch

    def request_of(self, attempt):
        template = self.constants[request_record.template_id(attempt.request)]
        return request_record.unpack(attempt.request, template, ("", "", "", str(attempt.number), "", ""))

    def is_held(self, lane_id):
        workspace = self.webhooks[lane_id].workspace
        return self.webhooks[lane_id].verified_at is None or bool(
            self.holds & {("*", ""), (workspace, ""), (workspace, lane_id)}
        )

    def workspace_room(self, lane_id):
        """How many more requests the lane's workspace may have in flight."""
        workspace = self.webhooks[lane_id].workspace
        own = [each for each, row in self.webhooks.items() if row.workspace == workspace]
        return (self.workspaces[workspace].max_concurrency or math.inf) - sum(len(self.in_flight(each)) for each in own)

    def in_flight(self, lane_id):
        """The ends of its requests' leases."""
        ends = defaultdict(list)
        for row in self.in_state(lane_id, "leased"):
            ends[row.batch or row.id].append(row.due_at)
        return list(map(max, ends.values()))

    def in_state(self, lane_id, *states):
        return [row for row in self.queue[lane_id] if row.state in states]


def nothing_is_lost(now, acknowledged):
    assert now.deliveries.keys() == acknowledged
    assert now.entries.keys() == {row.id for row in now.deliveries.values() if row.status in OPEN}


def waiting_events_are_in_step(now):
    """An event waits exactly while it has no position, and its workspace's totals say so."""
    assert now.waiting.keys() == {key for key, row in now.events.items() if row.position is None}
    unsent = now.waiting.keys() | {key for key, row in now.events.items() if row.superseded_by}
    assert unsent.isdisjoint(row.event_key for row in now.deliveries.values())
    assert now.cancelled.isdisjoint(now.waiting)
    assert {row.workspace: (row.events, row.bytes, row.next_due_at) for row in now.waiting_totals} == {
        workspace: (len(rows), sum(row.size for row in rows), min(row.due_at for row in rows))
        for workspace, rows in _by(now.waiting.values(), "workspace").items()
    }


def history_stands(before, now):
    """A delivery ends once, and an attempt is judged once."""
    for row in before.deliveries.values():
        if row.status not in OPEN:
            assert {**now.deliveries[row.id]._asdict(), "resolved_at": 0} == {**row._asdict(), "resolved_at": 0}
            assert now.attempts[row.id] == before.attempts[row.id]
        judged = [attempt for attempt in before.attempts[row.id] if attempt.outcome]
        assert now.attempts[row.id][: len(judged)] == judged


def cancelled_events_are_stopped(now):
    """All that is left of one is an attempt that was in flight."""
    for row in now.deliveries.values():
        if row.event_key not in now.cancelled:
            assert row.reason != "cancelled"
        elif entry := now.entries.get(row.id):
            assert (entry.state, entry.off_reason) == ("leased", "cancelled")
        else:
            assert row.reason in (None, "cancelled") or row.resolved_at


def attempts_keep_the_policy(now, retried_now):
    """`retried_now` has the delivery id and the number of each attempt whose wait was cut short on request."""
    for delivery in now.deliveries.values():
        policy, attempts = unpack(now.constants.get(delivery.policy, delivery.policy)), now.attempts[delivery.id]
        entry = now.entries.get(delivery.id)
        outcomes = [attempt.outcome for attempt in attempts]
        assert [attempt.number for attempt in attempts] == list(range(1, len(attempts) + 1))
        assert outcomes.count("unknown") <= 5
        unhalved = [attempt for attempt in attempts if not _was_halved(attempt)]
        spent = sum(attempt.outcome not in ("unknown", "sender_error") for attempt in unhalved)
        assert spent <= policy.max_attempts
        assert (delivery.status == "delivered") == ("success" in outcomes)
        assert (None in outcomes) == bool(entry and entry.state == "leased")
        counted = 0
        for last, attempt in pairwise(attempts):
            assert last.decision == "retry"
            counted += last.outcome not in ("unknown", "sender_error") and not _was_halved(last)
            if _was_halved(last):
                wait = 0
            elif last.outcome == "unknown":
                assert last.completed_at > last.started_at + policy.timeout_ms
                wait = 0
            elif last.outcome == "sender_error":
                wait = 1000
            else:
                asked = request_record.unpack_response(last.response)[0].get("retry-after", 0) if last.response else 0
                wait = max(policy.waits_ms[counted - 1], min(int(asked) * 1000, policy.max_retry_after_ms))
            assert attempt.started_at >= last.completed_at + wait or (delivery.id, attempt.number) in retried_now
            if unhalved and unhalved[0].number < attempt.number:
                assert attempt.started_at + policy.timeout_ms <= unhalved[0].started_at + policy.max_elapsed_ms


def _was_halved(attempt):
    return "is halved" in (attempt.explanation or "")


def no_wake_up_is_lost(now, time):
    """`time` is the latest that the clock has shown."""
    for lane_id in list(now.queue):
        lane, flow, wakeups = now.lanes[lane_id], now.flow(lane_id), now.wakeups[lane_id]
        leased, waiting = now.in_flight(lane_id), now.in_state(lane_id, "first", "retry")
        chores = [max(end, time + _LEASE_RECHECK_MS) for end in leased]
        chores += [row.expires_at + 1 for row in now.queue[lane_id] if row.expires_at]
        if chores:
            assert any(
                wakeup.maintenance_at is not None and max(wakeup.at, wakeup.maintenance_at) <= min(chores)
                for wakeup in wakeups
            )
        if waiting:
            assert not now.webhooks[lane_id].off_reason
            wait = batch.max_wait_ms if (batch := now.batch(lane_id)) else 0
            due_times = [made_at(row.id) + wait if wait and not row.attempts else row.due_at for row in waiting]
            start = max(min(due_times), lane.opens_at(flow, time))
            assert wakeups  # by which a release, or a higher limit, finds the lane
            if lane.room(flow, len(leased), start) and not now.is_held(lane_id) and now.workspace_room(lane_id) > 0:
                assert any(wakeup.size and wakeup.at <= start + 1 for wakeup in wakeups)
        led = {row.ordering_key for row in now.in_state(lane_id, "leased") + waiting}
        assert all(flow.ordered and row.ordering_key in led for row in now.in_state(lane_id, "behind"))


def usage_is_the_ledgers_sum(now):
    counted, summed, requests = Counter(), Counter(), {}
    for row in now.usage:
        counted.update({(row.webhook_id, name): getattr(row, name) for name in tables.COUNTERS})
    for delivery in now.deliveries.values():
        summed[delivery.webhook_id, delivery.status] += delivery.status not in OPEN and delivery.reason != "cancelled"
        for attempt in now.attempts[delivery.id]:
            if attempt.outcome:
                sums = {"attempts": 1, "retries": attempt.number > 1}
                request = now.request_of(attempt)
                # A replay can repeat a batch, even in the same millisecond, but not with the same deliveries.
                requests.setdefault((request.batch_id or delivery.id, attempt.number, attempt.started_at), []).append(
                    (delivery, request)
                )
                sums |= {"timeouts": attempt.outcome == "timeout", "successes": attempt.outcome == "success"}
                summed.update({(delivery.webhook_id, name): value for name, value in sums.items()})
    for members in requests.values():
        delivery, request = members[0]
        size = int(request.headers.get("Hookline-Batch-Size", 1))
        assert len(members) % size == 0  # every member has the record
        summed[delivery.webhook_id, "bytes_sent"] += request.bytes * len(members) // size
    assert +counted == +summed


def may_start(now, claims):
    """For a request that has just been committed."""
    lane_id, entries = claims[0].lane_id, [now.entries[claim.delivery_id] for claim in claims]
    flow, leased, batch = now.flow(lane_id), now.in_flight(lane_id), now.batch(lane_id)
    assert not now.webhooks[lane_id].off_reason
    assert not now.is_held(lane_id)
    assert now.workspace_room(lane_id) >= 0
    assert len(leased) <= (1 if flow.circuit_breaker and now.lanes[lane_id].failures >= 5 else flow.max_concurrency)
    if len(claims) > 1:
        assert len(claims) <= batch.max_events and sum(claim.bytes for claim in claims) <= batch.max_bytes
        assert [row.position for row in entries] == sorted(row.position for row in entries)
    for claim, entry in zip(claims, entries, strict=True):
        attempt = now.attempts[claim.delivery_id][-1]
        assert (attempt.number, attempt.outcome) == (claim.number, None)
        assert bool(batch) == bool(now.request_of(attempt).batch_id)
        assert now.deliveries[claim.delivery_id].event_key not in now.cancelled
        if claim.number == 1:
            assert not [row for row in now.in_state(lane_id, "retry") if row.due_at <= claim.started_at]
        if flow.ordered and not now.deliveries[claim.delivery_id].deadline_at:  # it had spent no attempt
            alike = [row for row in now.queue[lane_id] if row.ordering_key == entry.ordering_key and row not in entries]
            assert not [row for row in alike if row.state in ("leased", "retry") or row.position < entry.position]

"""What the inbox keeps: events with their leases, the jobs that are expected, and the feed's cursor."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from msgspec import Struct

from hookline.domain.text import printable
from hookline.domain.time import Clock, instant, millis
from hookline.receiver.database import Database, entries, jobs, state
from hookline.receiver.events import Entry, Event, Status

KeyFunction = Callable[[Event], str | int | None]

log = logging.getLogger("hookline.receiver")
_PRUNE_BATCH = 500


class Claim(Struct, frozen=True):
    """A leased event. `attempts` counts its finished attempts, and `interruptions` those whose lease ran out."""

    event: Event
    lease: str
    attempts: int
    interruptions: int


class Store:
    def __init__(self, url: str, key: KeyFunction | None, clock: Clock) -> None:
        self.clock = clock
        self._key = key
        self._database = Database(url)

    def close(self) -> None:
        self._database.close()

    def add(self, events: Sequence[Event], *, ended: Sequence[str] = (), cursor: tuple[str, str] | None = None) -> int:
        """Stores the new events, stops expecting the `ended` jobs and moves a cursor, all or nothing."""
        rows, insert = [self._row(event) for event in events], self._database.insert
        unless_known = insert(entries).on_conflict_do_nothing().returning(entries.c.seq)
        with self._database.transaction() as connection:
            added = sum(connection.scalar(unless_known, row) is not None for row in rows)
            if ended:
                connection.execute(jobs.delete().where(jobs.c.job_id.in_(ended)))
            if cursor:
                upsert = insert(state).on_conflict_do_update(index_elements=["name"], set_={"value": cursor[1]})
                connection.execute(upsert, {"name": cursor[0], "value": cursor[1]})
        return added

    def _row(self, event: Event) -> dict[str, object]:
        now = self.clock()
        return {
            "event_id": event.id,
            "key_digest": self._key_digest(event),
            "type": printable(event.type),
            "timestamp": millis(event.timestamp),
            "job_id": event.job_id and printable(event.job_id),
            "data": event.raw_data,
            "received_at": now,
            "status": "pending",
            "status_at": now,
        }

    def _key_digest(self, event: Event) -> str | None:
        try:
            key = self._key(event) if self._key else None
        except Exception:
            log.exception("The key function failed on event %s, which is kept under its id alone", event.id)
            return None
        if key is None or key == "":
            return None
        # The type is part of the key. Otherwise a job's result would be dropped as a duplicate of its progress report.
        return hashlib.sha256(f"{event.type}\n{key}".encode(errors="surrogatepass")).hexdigest()

    def claim(self, lease_ms: int, due_by: int) -> Claim | None:
        due = (
            sa.select(entries.c.seq)
            .where(entries.c.status == "pending", entries.c.status_at <= due_by)
            .order_by(entries.c.status_at, entries.c.seq)
            .limit(1)
            .with_for_update(skip_locked=True)
        )
        take = entries.update().where(entries.c.seq == due.scalar_subquery())
        take = take.values(
            lease=uuid4().hex,
            status_at=self.clock() + lease_ms,
            interruptions=entries.c.interruptions + sa.case((entries.c.lease.is_(None), 0), else_=1),
        )
        rows = self._rows(take.returning(entries))
        return next((Claim(_event(row), row.lease, row.attempts, row.interruptions) for row in rows), None)

    def renew(self, claim: Claim, lease_ms: int) -> None:
        self._change(_update_if_leased(claim).values(status_at=self.clock() + lease_ms))

    def release(self, claim: Claim, status: Status, attempts: int, error: str | None = None, wait_ms: int = 0) -> bool:
        """Records an attempt's result. Returns False, and changes nothing, if another worker has taken the lease."""
        outcome = {"status": status, "status_at": self.clock() + wait_ms, "attempts": attempts, "error": error}
        return bool(self._change(_update_if_leased(claim).values(lease=None, **outcome)))

    def entries(self, status: Status | None, limit: int) -> list[Entry]:
        chosen = sa.select(entries).where(entries.c.status == status if status else sa.true())
        return [_entry(row) for row in self._rows(chosen.order_by(entries.c.seq.desc()).limit(limit))]

    def requeue(self, event_id: str | None) -> int:
        chosen = entries.c.status == "failed"
        if event_id is not None:
            chosen = (entries.c.event_id == printable(event_id)) & entries.c.status.in_(["failed", "ignored"])
        reset = {"status": "pending", "status_at": self.clock(), "attempts": 0, "interruptions": 0}
        return self._change(entries.update().where(chosen).values(reset))

    def prune(self, keep_ms: int) -> int:
        """Removes one batch, so that requests never wait long for the database."""
        old = sa.select(entries.c.seq).where(
            entries.c.status.in_(["handled", "ignored"]), entries.c.status_at < self.clock() - keep_ms
        )
        batch = old.limit(_PRUNE_BATCH).with_for_update(skip_locked=True)
        return self._change(entries.delete().where(entries.c.seq.in_(batch)))

    def expect(self, job_id: str) -> None:
        now, insert = self.clock(), self._database.insert(jobs)
        self._change(insert.values(job_id=job_id, expected_at=now, check_at=now).on_conflict_do_nothing())

    def expected(self) -> list[str]:
        return [row.job_id for row in self._rows(sa.select(jobs).order_by(jobs.c.expected_at, jobs.c.job_id))]

    def overdue_job(self, job_wait_ms: int, now: int) -> tuple[str, int] | None:
        """A job to ask about, and since when it has been expected."""
        due = sa.select(jobs).where(jobs.c.expected_at <= now - job_wait_ms, jobs.c.check_at <= now)
        rows = self._rows(due.order_by(jobs.c.check_at).limit(1))
        return next(((row.job_id, row.expected_at) for row in rows), None)

    def postpone_job(self, job_id: str, until: int) -> None:
        self._change(jobs.update().where(jobs.c.job_id == job_id).values(check_at=until))

    def types_of_job(self, job_id: str) -> list[str]:
        return [row.type for row in self._rows(sa.select(entries.c.type).where(entries.c.job_id == job_id).distinct())]

    def cursor(self, name: str) -> str | None:
        return next((row.value for row in self._rows(sa.select(state).where(state.c.name == name))), None)

    def _rows(self, statement: sa.Executable) -> Sequence[Any]:
        with self._database.transaction() as connection:
            return connection.execute(statement).all()

    def _change(self, statement: sa.Executable) -> int:
        with self._database.transaction() as connection:
            return connection.execute(statement).rowcount


def _update_if_leased(claim: Claim) -> sa.Update:
    return entries.update().where(entries.c.event_id == claim.event.id, entries.c.lease == claim.lease)


def _event(row: Any) -> Event:
    return Event(id=row.event_id, type=row.type, timestamp=instant(row.timestamp), job_id=row.job_id, raw_data=row.data)


def _entry(row: Any) -> Entry:
    return Entry(
        event=_event(row),
        status=row.status,
        attempts=row.attempts,
        error=row.error,
        received_at=instant(row.received_at),
        next_attempt_at=instant(row.status_at) if row.status == "pending" and not row.lease else None,
    )

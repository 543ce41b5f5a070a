"""All that the audit judges: what the harness did and saw, and Hookline's ledger. Times are milliseconds."""

import time
import traceback
import zlib
from contextlib import suppress
from functools import partial

from msgspec import Struct, json
from sqlalchemy import select

from hookline.errors import Unavailable
from hookline.store.ledger import attempts
from hookline.store.schema.tables import deliveries
from tests.chaos.scenario import number_of
from tests.support.waiting import until

_PAGE = 5000  # deliveries; PostgreSQL ends a transaction of Hookline's that is idle for long


def now():
    return time.time_ns() // 1_000_000


class Request(Struct, kw_only=True, gc=False):
    """As the receiver saw it. There is one for each event of a batch."""

    webhook: str
    event: int
    delivery_id: str | None  # a batch names none
    attempt: int
    arrived_at: int
    body_checksum: int
    scripted: bool
    shape: str | None  # as the event's data names it
    api_version: str | None
    batch_size: int = 1
    sender: str = ""  # its User-Agent, which has Hookline's version
    status: int | None  # None if it got no answer


class Attempt(Struct, kw_only=True, gc=False):
    number: int
    started_at: int
    completed_at: int | None
    outcome: str | None
    status: int | None
    resent: bool = False
    record: int | None = None  # a checksum of its request's record, which the members of a batch share


class Delivery(Struct, kw_only=True, gc=False):
    id: str
    webhook: str
    event: int
    is_recovery: bool = False
    status: str
    reason: str | None = None
    completed_at: int | None
    attempts: list[Attempt]


class Hold(Struct, kw_only=True):
    webhooks: list[str]
    since: int  # when the hold was acknowledged
    until: int  # when its release was first asked for


class Fault(Struct, kw_only=True):
    kind: str
    target: str
    since: int
    until: int


class KeptLock(Struct, kw_only=True):
    node: str
    webhook: str | None  # whose lane it is on; None for SQLite's write lock
    since: int
    until: int


class Evidence(Struct, kw_only=True):
    events: int  # how many were to be published
    acknowledged: list[int] = []
    cancelled: dict[int, int] = {}  # event → when its cancel was first acknowledged
    due: dict[int, int] = {}  # event that waits → the earliest time at which it may be sent
    holds: list[Hold] = []
    faults: list[Fault] = []
    kept_locks: list[KeptLock] = []  # by frozen processes
    slow_locks: list[KeptLock] = []  # by running ones, on PostgreSQL; they excuse nothing
    without_workers: list[tuple[int, int]] = []  # since and until
    upgrade_steps: list[tuple[int, str]] = []
    rows_to_convert: int = 0
    rows_converted: int = 0
    is_drained: bool = False  # the run went on until the queue was empty
    requests: list[Request] = []
    deliveries: list[Delivery] = []
    # Each of these is a line of text.
    wrong_answers: list[str] = []  # from the API
    unproven: list[str] = []  # URLs that got an event before they had answered a challenge
    deaths: list[str] = []  # of processes that nobody killed
    tracebacks: list[str] = []
    upgrade_failures: list[str] = []
    mishaps: list[str] = []  # the harness's own exceptions, among them each wait that it gave up

    def note_mishap(self):
        """For an `except` block."""
        traceback.print_exc()
        self.mishaps.append(traceback.format_exc().strip().splitlines()[-1])

    def save(self, path):
        path.write_bytes(json.encode(self))

    @classmethod
    def load(cls, path):
        return json.decode(path.read_bytes(), type=cls)


def read_ledger(database, webhook_ids):
    """Yields every delivery, in pages. `webhook_ids` are by name."""
    names, after = {id: name for name, id in webhook_ids.items()}, ""
    while True:
        rows, attempt_rows = until(partial(_read_page, database, after), "the ledger", timeout=120)
        if not rows:
            return
        page = {row[0]: _delivery(names, *row) for row in rows}
        for row in attempt_rows:
            page[row.delivery_id].attempts.append(_attempt(row))
        yield page.values()
        after = rows[-1].id


def _read_page(database, after):
    columns = deliveries.c
    wanted = select(columns["id", "webhook_id", "event_key", "trigger", "status", "reason", "completed_at"])
    with suppress(Unavailable), database.read() as tx:
        rows = tx.all(wanted.where(columns.id > after).order_by(columns.id).limit(_PAGE))
        return rows, attempts.of_each(tx, [row[0] for row in rows])


def _delivery(names, id, webhook_id, event_key, trigger, status, reason, completed_at):
    return Delivery(
        id=id,
        webhook=names[webhook_id],
        event=number_of(event_key.partition("/")[2]),
        is_recovery=trigger != "event",
        status=status,
        reason=reason,
        completed_at=completed_at,
        attempts=[],
    )


def _attempt(row):
    return Attempt(
        number=row.number,
        started_at=row.started_at,
        completed_at=row.completed_at,
        outcome=row.outcome,
        status=row.status,
        resent=bool(row.resent),
        record=zlib.crc32(row.request.encode()),
    )

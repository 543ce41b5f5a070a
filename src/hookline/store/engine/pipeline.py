"""Sends statements to PostgreSQL without waiting for each answer, in libpq's pipeline mode.

A transaction is a dozen small statements, most of them writes whose answers nobody needs. They are held until an answer
is wanted, and then travel together, because waking the server costs more than a small statement does. A large one
leaves at once, so that the server works while the next is made. psycopg's own `pipeline()` takes twice as long.
"""

from collections import deque
from typing import Any

import psycopg
from psycopg.adapt import Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult
from psycopg.waiting import Wait

from hookline.network.postgres_connection import Connection, Waits

# libpq sends by itself once it holds this much. A server that has read whole statements and no sync is not idle, so
# it would keep the locks of a process that froze at that moment. Partway through the first statement, it is still idle.
_LIBPQ_BUFFER_BYTES = 8192
_FRAMING_BYTES = 100  # more than the protocol adds to a statement


class Sent:
    """A statement, and its result once that has come."""

    __slots__ = ("parameters", "result", "sql")

    def __init__(self, sql: str, parameters: list[bytes]) -> None:
        self.sql, self.parameters = sql, parameters
        self.result: PGresult | None = None

    @property
    def has_committed(self) -> bool:
        """After an error, the server answers a COMMIT with success too, but with the tag ROLLBACK."""
        return self.result is not None and self.result.command_status == b"COMMIT"


class Pipeline:
    """Belongs to one connection. Use it only inside a transaction, where an error voids all that was sent after it."""

    def __init__(self, driver: Connection, *, prepare: bool) -> None:
        self.driver, self._libpq, self._prepares = driver, driver.pgconn, prepare
        self._names: dict[str, bytes] = {}
        self._held: list[Sent] = []
        self._held_bytes = 0
        self._unanswered: deque[Sent] = deque()
        self._syncs = 0  # that are unanswered
        self._loader = Transformer(driver)

    def send(self, sql: str, *parameters: bytes) -> Sent:
        if self._prepares and sql not in self._names:
            self._prepare(sql)
        size = _FRAMING_BYTES + sum(map(len, parameters)) + (0 if self._prepares else len(sql))
        if self._held and self._held_bytes + size >= _LIBPQ_BUFFER_BYTES:
            self._flush()
        self._held.append(sent := Sent(sql, list(parameters)))  # psycopg 3.2 takes only a list
        self._held_bytes += size
        if size >= _LIBPQ_BUFFER_BYTES:
            self._flush()
        return sent

    def rows(self, sent: Sent) -> list[tuple[Any, ...]]:
        """Waits for them, if they have not come."""
        if sent.result is None:
            self.wait()
        assert sent.result
        self._loader.set_pgresult(sent.result)
        try:
            return self._loader.load_rows(0, sent.result.ntuples, tuple)
        finally:
            self._loader.set_pgresult(None)

    def wait(self) -> None:
        """Waits until all that was sent is answered, and raises the first error."""
        if self._held:
            self._flush()
        if not self._syncs:
            return
        failed = self.driver.wait(self._read_results())
        self._libpq.exit_pipeline_mode()
        if failed:
            raise error_from_result(failed)

    def abandon(self) -> None:
        self._held, self._held_bytes = [], 0
        self.wait()

    def _prepare(self, sql: str) -> None:
        name = b"hookline_%d" % len(self._names)
        self.wait()
        self._libpq.enter_pipeline_mode()
        self._libpq.send_prepare(name, sql.encode())
        self._sync()
        self.wait()
        self._names[sql] = name

    def _flush(self) -> None:
        libpq, held, self._held, self._held_bytes = self._libpq, self._held, [], 0
        if not self._syncs:
            libpq.enter_pipeline_mode()
        for each in held:
            if self._prepares:
                libpq.send_query_prepared(self._names[each.sql], each.parameters)
            else:
                libpq.send_query_params(each.sql.encode(), each.parameters)
            self._unanswered.append(each)
            each.parameters = []
        self._sync()

    def _sync(self) -> None:
        # After all that leaves, so that the server counts a process that freezes here as idle, and ends it.
        self._syncs += 1
        try:
            self._libpq.pipeline_sync()
        except psycopg.OperationalError:  # psycopg's message blames pipeline mode, whatever the cause
            raise psycopg.OperationalError(self._libpq.get_error_message()) from None

    def _read_results(self) -> Waits[PGresult | None]:
        """Gives each statement its result, and returns the first that is an error."""
        libpq, failed = self._libpq, None
        while self._syncs:
            while (unsent := libpq.flush()) or libpq.is_busy():
                yield Wait.RW if unsent else Wait.R
                libpq.consume_input()
            if libpq.status != psycopg.pq.ConnStatus.OK:
                raise psycopg.OperationalError(libpq.get_error_message())
            if not (result := libpq.get_result()):
                continue
            if result.status == ExecStatus.PIPELINE_SYNC:
                self._syncs -= 1
                continue
            if result.status == ExecStatus.FATAL_ERROR:
                failed = failed or result
            if self._unanswered:  # preparing has a result too, and so has the failure of a sync
                self._unanswered.popleft().result = result
        return failed

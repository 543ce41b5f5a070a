"""PostgreSQL with a synchronous standby, and the faults that it can suffer. Each returns once commits work again."""

import time
from contextlib import suppress

import psycopg

from tests.support.postgres import Postgres, with_hosts
from tests.support.waiting import until

_SETTINGS = {
    "fsync": True,
    "shared_buffers": "512MB",
    "wal_keep_size": "2GB",  # so that the standby can catch up after the primary's crash
    "wal_retrieve_retry_interval": "200ms",
}


class ReplicatedPostgres:
    """Its servers last as long as `stack`."""

    def __init__(self, stack):
        self._primary = stack.enter_context(Postgres(**_SETTINGS))
        database = self._primary.database()
        self._standby = stack.enter_context(Postgres(standby_of=self._primary, **_SETTINGS))
        self._primary.configure("synchronous_standby_names", "*")
        self.url = with_hosts(database, self._primary, self._standby)

    def crash(self, seconds, *, await_commit=True):
        self._primary.stop()
        time.sleep(seconds)
        self._primary.start()
        if await_commit:
            self._await_commit()

    def freeze(self, seconds):
        self._primary.freeze()
        time.sleep(seconds)
        self._primary.thaw()
        self._await_commit()

    def fail_over(self):
        """The old primary stays down, so it can be done once."""
        self._primary.stop()
        self._standby.promote()
        self._primary, self._standby = self._standby, None
        self._await_commit()

    def _await_commit(self):
        def commits():
            with suppress(psycopg.DatabaseError), psycopg.connect(self._primary.admin_url) as connection:
                # It writes to the write-ahead log, so its commit waits for the standby.
                return connection.execute("SELECT pg_logical_emit_message(true, 'chaos', '')").fetchone()

        until(commits, "PostgreSQL to commit again", timeout=300)

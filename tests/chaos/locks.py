"""Notes which locks the frozen processes have, so that a freeze excuses only the delays that it can have caused."""

import threading
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.chaos.evidence import KeptLock, now

_EVERY_MS, _SLOW_MS = 100, 400
# A row's `xmax` is the transaction that has locked it. Each node gives its name as its `application_name`.
_LOCKED_LANES = """
    SELECT a.application_name, l.id, a.backend_xid::text
    FROM hookline_lanes l JOIN pg_stat_activity a ON a.backend_xid = l.xmax
"""


class LockWatch:
    """It takes no lock itself. `postgres_url` is None with SQLite, and `webhook_ids` are by name."""

    def __init__(self, evidence, fleet, postgres_url, webhook_ids):
        self._evidence, self._fleet, self._url = evidence, fleet, postgres_url
        self._names = {id: name for name, id in webhook_ids.items()}
        self._connection, self._closed = None, threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def close(self):
        self._closed.set()

    def _run(self):
        kept = {}
        while not self._closed.wait(_EVERY_MS / 1000):
            frozen = {node.name: node for node in self._fleet.nodes if node.is_frozen}
            found = self._lanes() if self._url else _write_lock(frozen.values())
            at, before, kept = now(), kept, {}
            for node, webhook, transaction in found:
                key = node, webhook, transaction, node in frozen
                lock = before.get(key) or KeptLock(node=node, webhook=webhook, since=at - _EVERY_MS, until=at)
                if node in frozen and key not in before:
                    self._evidence.kept_locks.append(lock)
                elif node not in frozen and lock.until - lock.since < _SLOW_MS <= at - lock.since:
                    self._evidence.slow_locks.append(lock)
                lock.until, kept[key] = at, lock

    def _lanes(self):
        with suppress(psycopg.Error):
            if not self._connection or self._connection.closed:
                self._connection = psycopg.connect(self._url, autocommit=True, target_session_attrs="read-write")
            rows = self._connection.execute(_LOCKED_LANES)
            return [(node, self._names[lane], xid) for node, lane, xid in rows if lane in self._names]
        return []


def _write_lock(frozen):
    """SQLite's, which stops every webhook. Others pass a process that is only next in line, and has the first byte."""
    held = [line.split() for line in Path("/proc/locks").read_text().splitlines() if "->" not in line]
    holders = {int(pid) for *_, mode, pid, _, _, last in held if mode == "WRITE" and last == str((1 << 20) + 1)}
    return [(node.name, None, None) for node in frozen if holders.intersection(node.pids())]

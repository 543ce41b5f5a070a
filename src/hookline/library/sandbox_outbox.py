"""How the sandbox finds the outbox rows that a test wrote.

Rows that were there before the test are left alone, so that one test's events do not show in the next.
"""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from typing import Any

from hookline.appdb import open_application, outbox
from hookline.appdb.common import ApplicationError, Row, fetch_rows
from hookline.background.relay import Relay
from hookline.core import Core

_INSERT = re.compile(r"INSERT\s+INTO\s+\S*hookline_outbox\b", re.IGNORECASE)


class SandboxOutbox:
    """Watches the database of the setting `outbox_url`, and each of Django's connections, until `stack` closes."""

    def __init__(self, core: Core, stack: ExitStack) -> None:
        self._core = core
        self._relays: dict[object, Relay] = {}  # by Django's connection, or by URL
        if url := core.settings.outbox_url:
            database = stack.enter_context(closing(open_application(url)))
            try:
                last_seq = outbox.last_seq(database)
            except ApplicationError:  # the test has yet to create the table
                last_seq = outbox.BEFORE_FIRST_ROW
            self._relays[url] = Relay(core, database, after=last_seq)
        if "django.db" in sys.modules and sys.modules["django.conf"].settings.configured:
            for connection in sys.modules["django.db"].connections.all():
                stack.enter_context(connection.execute_wrapper(self._watch_django))

    def relay(self) -> None:
        for relay in self._relays.values():
            while relay.relay_batch():
                pass

    def _watch_django(self, execute: Callable[..., Any], sql: object, *arguments: Any) -> Any:
        """Starts a relay at the test's first insert. Until then, the test may have no access to the database."""
        _params, _many, context = arguments
        if (connection := context["connection"]) not in self._relays and _INSERT.search(str(sql)):
            database = _DjangoConnection(connection)
            self._relays[connection] = Relay(self._core, database, after=outbox.last_seq(database))
        return execute(sql, *arguments)


class _DjangoConnection:
    """The test's own connection. A `TestCase` never commits, so no other connection can see its rows."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self.dialect: str = connection.vendor

    def select(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        self._connection.ensure_connection()
        # On the driver's cursor, so that assertNumQueries does not count the statement.
        with closing(self._connection.connection.cursor()) as cursor:
            cursor.execute(sql, values)
            rows = fetch_rows(cursor)
        return [
            {name: str(value) if isinstance(value, datetime) else value for name, value in row.items()} for row in rows
        ]

    execute = select

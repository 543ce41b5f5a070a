"""Connections to PostgreSQL that find the writable host of several, and never wait for ever.

A frozen server looks the same from its socket as a busy one: the kernel acknowledges what is sent, and no answer
comes. A fixed timeout would either cut off a long statement or be too slow for a failover. So a connection that hears
nothing for `SILENCE_SECONDS` opens a second one, and asks whether the server is still working on its statement. If it
is, the wait goes on and the question is asked again later. If not, the connection is closed.
"""

import re
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL

from hookline.errors import SetupError

T = TypeVar("T")
Waits = Generator[Any, Any, T]  # psycopg's form for I/O: it yields what it waits for, and is sent what became ready

SILENCE_SECONDS = 2.0
CHECK_SECONDS = 3  # for the second connection to be made
LONGEST_STATEMENT_SECONDS = 600.0

_LONGEST_CHECK_SECONDS = 30
_HOST_AND_PORT = re.compile(r"(?:\[(.*)\]|([^:]*))(?::(\d*))?")
_DEFAULTS = {
    "connect_timeout": "5",  # for each host
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
    "application_name": "hookline",
    "client_encoding": "utf8",
}
_ACTIVITY = """
    SELECT pg_backend_pid(), pg_is_in_recovery(),
        (SELECT coalesce(state, 'hidden') FROM pg_stat_activity WHERE pid = %s LIMIT 1)
"""


class _NoAnswer(Exception):
    pass


class Connection(psycopg.Connection[Any]):
    connector: "Connector | None" = None  # None in the second connection, which does not open a third
    silence_allowed = SILENCE_SECONDS
    longest_statement = LONGEST_STATEMENT_SECONDS
    # Asked while the socket is silent, with the monotonic time at which that began. Its error closes the connection.
    reason_to_give_up: Callable[[float], Exception | None] | None = None

    def leads_to_a_writable_server(self) -> bool:
        """Ask outside a transaction. A server can become read-only without closing its connections."""
        return self.execute("SHOW transaction_read_only").fetchone() == ("off",)

    def wait(self, gen: Waits[T], *arguments: Any, **options: Any) -> T:
        """Every exchange with the server passes through here, psycopg's, SQLAlchemy's and the pipeline's."""
        try:
            return super().wait(self._with_deadline(gen), *arguments, **options)
        except _NoAnswer as silence:
            if self.connector:
                self.connector.try_last(self)
            self.close()
            raise psycopg.OperationalError(str(silence)) from None

    def _with_deadline(self, waits: Waits[T]) -> Waits[T]:
        """Passes everything on unchanged. While the socket is silent, psycopg resumes it ten times a second."""
        silence = None
        try:
            wanted = next(waits)
            while True:
                if ready := (yield wanted):
                    silence = None
                else:
                    silence = silence or self._outlast_silence()
                    next(silence)
                wanted = waits.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result

    def _outlast_silence(self) -> Iterator[None]:
        """Yields for as long as it is worth waiting, and then raises."""
        began, check_after = time.monotonic(), self.silence_allowed
        while (waited := time.monotonic() - began) < self.longest_statement:
            if self.reason_to_give_up and (error := self.reason_to_give_up(began)):
                self.close()
                raise error
            if waited >= check_after:
                # The longer a statement has run, the more a wrong verdict costs, so the more time the server gets.
                timeout = int(min(max(CHECK_SECONDS, waited), _LONGEST_CHECK_SECONDS))
                if not (self.connector and self.connector.is_working_for(self, timeout)):
                    break
                check_after = waited + min(waited, _LONGEST_CHECK_SECONDS)
            yield
        yield  # the answer may have come during the check
        raise _NoAnswer(f"the server has not answered for {time.monotonic() - began:.0f} s")


class Connector:
    """Opens connections to the database of one URL. Of several hosts, it starts with the one that worked last."""

    def __init__(self, url: URL) -> None:
        self._hosts = hosts_of(url)
        given = {name: ",".join(values) for name, values in url.normalized_query.items()}
        writable = {"target_session_attrs": "read-write"} if len(self._hosts) > 1 else {}
        named = url.translate_connect_args(username="user", database="dbname")
        self._options: dict[str, Any] = _DEFAULTS | writable | named | given
        self.wants_writable = self._options.get("target_session_attrs") == "read-write"

    def connect(self, **options: Any) -> Connection:
        hosts = self._hosts
        listed = {name: ",".join(host[name] for host in hosts) for name in hosts[0]}
        connection = self._open(listed | options)
        connection.connector, connection.silence_allowed = self, SILENCE_SECONDS
        self._hosts = sorted(self._hosts, key=lambda host: not _leads_to(connection, host))
        return connection

    def try_last(self, silent: Connection) -> None:
        """Otherwise each new connection would first wait out its timeout at that connection's host."""
        self._hosts = sorted(self._hosts, key=lambda host: _leads_to(silent, host))

    def is_working_for(self, silent: Connection, timeout: int) -> bool:
        """Whether the server that `silent` leads to answers, and has not finished or lost its statement."""
        info = silent.info
        same_server = {"host": info.host, "hostaddr": info.hostaddr, "port": info.port, "target_session_attrs": "any"}
        try:
            with self._open(same_server | {"connect_timeout": timeout}) as second:
                second.silence_allowed = timeout
                ((own_pid, standby, state),) = second.execute(_ACTIVITY, [info.backend_pid])
                pooled = own_pid != second.info.backend_pid
        except psycopg.Error as error:  # a refusal, as at the connection limit, comes from a server that is alive
            return error.sqlstate is not None or "FATAL" in str(error)
        if pooled or (standby and state is None):  # a pooler makes up its ids, and a balancer may pick another standby
            return True
        return state is not None and not state.startswith("idle")

    def _open(self, options: Mapping[str, Any]) -> Connection:
        try:
            return Connection.connect(**{**self._options, **options}, autocommit=True, prepare_threshold=None)
        except psycopg.ProgrammingError as error:
            raise SetupError(f"the database URL cannot be used ({str(error).strip()}); correct that option") from None


def hosts_of(url: URL) -> list[dict[str, str]]:
    """libpq's `host`, `port` and `hostaddr` for each host that the URL's query lists. One empty entry if none."""
    listed = {name: ",".join(values).split(",") for name, values in url.normalized_query.items()}
    names = [name.strip() for name in listed.get("host", [])]
    ports, addresses = listed.get("port", [str(url.port or "")]), listed.get("hostaddr", [])
    if not names:
        return [{}]
    if len(ports) not in (1, len(names)) or len(addresses) not in (0, len(names)):
        raise SetupError("the database URL's lists of hosts and ports differ in length; give each host as name:port")
    hosts = []
    for at, name in enumerate(names):
        parts = _HOST_AND_PORT.fullmatch(name)  # an IPv6 address without brackets does not match, and has no port
        host, port = (parts[1] or parts[2] or "", parts[3]) if parts else (name, "")
        address = {"hostaddr": addresses[at]} if addresses else {}
        hosts.append({"host": host, "port": port or ports[at % len(ports)], **address})
    return hosts


def _leads_to(connection: Connection, host: Mapping[str, str]) -> bool:
    return all(value in ("", str(getattr(connection.info, name))) for name, value in host.items())

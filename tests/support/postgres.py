"""Throwaway PostgreSQL clusters, and PgBouncer in front of one."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import SQL, Identifier

from tests.support.system import need
from tests.support.waiting import free_port, until

ZONE = "Asia/Kathmandu"  # 5 h 45 min from UTC, so that a time taken as local shows


class Cluster:
    """A running server, in which tests make databases of their own."""

    def __init__(self, admin_url):
        self.admin_url = admin_url
        self._databases = set()

    def database(self, template=None):
        """The URL of a new database. `template` is the URL of one to copy, to which nobody is connected."""
        name = f"hookline_{uuid.uuid4().hex[:16]}"
        source = _name(template) if template else "template0"
        self._execute(SQL("CREATE DATABASE {} TEMPLATE {}").format(Identifier(name), Identifier(source)))
        parts = urlsplit(self.admin_url)
        url = f"{parts.scheme}://{parts.netloc}/{name}" + (f"?{parts.query}" if parts.query else "")
        self._databases.add(url)
        return url

    def drop(self, url):
        self._execute(SQL("DROP DATABASE IF EXISTS {} WITH (FORCE)").format(Identifier(_name(url))))
        self._databases.discard(url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for url in list(self._databases):
            self.drop(url)

    def _execute(self, statement):
        with psycopg.connect(self.admin_url, autocommit=True) as connection:
            connection.execute(statement)


class Postgres(Cluster):
    """A cluster of its own, or a streaming standby of another. Other keywords are server settings."""

    def __init__(self, *, fsync=False, standby_of=None, **settings):
        self._primary, self._frozen = standby_of, []
        self.port = free_port()
        super().__init__(f"postgresql://postgres@127.0.0.1:{self.port}/postgres")
        self._programs = Path(need("postgres")).resolve().parent
        self._server = None
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "timezone": ZONE,
            "max_connections": 300,
            "fsync": fsync,
            "full_page_writes": fsync,
            **settings,
        }

    def __enter__(self):
        self._home = _make_home()
        try:
            if self._primary:
                program, options = "pg_basebackup", ["-d", self._primary.admin_url, "-R", "--checkpoint=fast"]
            else:
                program, options = "initdb", ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
            setup = _spawn([self._programs / program, "-D", "data", "--no-sync", *options], self._home)
            assert setup.wait() == 0, f"{program} failed:\n{_log(self._home)}"
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._home)

    @property
    def pid(self):
        return self._server.pid

    def start(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self._server = _spawn([self._programs / "postgres", "-D", "data", *settings], self._home)
        _await_ready(self._server, self.admin_url, self._home)

    def stop(self):
        """As a crash does: no checkpoint, so the next start recovers from the write-ahead log."""
        if self._server:
            self._server.send_signal(signal.SIGQUIT)
            self.thaw()
            self._server.wait()
            self._server = None

    def freeze(self):
        """Stops all its processes with SIGSTOP. The kernel goes on accepting connections and data for them."""
        with psycopg.connect(self.admin_url, autocommit=True) as connection:
            os.kill(self.pid, signal.SIGSTOP)
            others = connection.execute("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
            self._frozen = [self.pid, *(pid for (pid,) in others)]
        self._signal_frozen(signal.SIGSTOP)

    def thaw(self):
        self._signal_frozen(signal.SIGCONT)
        self._frozen = []

    def _signal_frozen(self, number):
        for pid in self._frozen:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def configure(self, name, value):
        """Changes a setting of the running server, and waits until new sessions have it."""

        def in_force():
            with psycopg.connect(self.admin_url) as connection:
                return connection.execute("SELECT current_setting(%s)", [name]).fetchone() == (value,)

        self._execute(SQL("ALTER SYSTEM SET {} = {}").format(Identifier(name), value))
        self._execute("SELECT pg_reload_conf()")
        until(in_force, f"{name} to change")

    def promote(self):
        self._execute("SELECT pg_promote()")


def with_hosts(url, *clusters):
    """`url`, naming each of the clusters as a host."""
    return urlsplit(url)._replace(netloc="postgres@" + ",".join(f"127.0.0.1:{each.port}" for each in clusters)).geturl()


def shared_cluster():
    """A context manager: the server in HOOKLINE_TEST_POSTGRES_URL if that is set, else a throwaway one."""
    url = os.environ.get("HOOKLINE_TEST_POSTGRES_URL", "").strip()
    return Cluster(url) if url else Postgres()


class PgBouncer:
    """Transaction pooling in front of every database of a cluster."""

    def __init__(self, cluster):
        self.port = free_port()
        self._cluster = cluster
        self._program = need("pgbouncer")
        with psycopg.connect(cluster.admin_url) as connection:
            info = connection.info
            self._user, self._password, self._upstream = info.user, info.password, f"host={info.host} port={info.port}"

    def url(self, database_url):
        return f"postgresql://{self._user}@127.0.0.1:{self.port}/{_name(database_url)}"

    def __enter__(self):
        self._home = _make_home()
        (self._home / "users.txt").write_text(f'"{self._user}" "{self._password}"\n')
        (self._home / "pgbouncer.ini").write_text(
            f"[databases]\n* = {self._upstream}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\npool_mode = transaction\nmax_client_conn = 500\n"
        )
        self._server = _spawn([self._program, "pgbouncer.ini"], self._home)
        try:
            _await_ready(self._server, self.url(self._cluster.admin_url), self._home)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._server.kill()
        self._server.wait()
        shutil.rmtree(self._home)


def _name(url):
    return conninfo_to_dict(url).get("dbname", "postgres")


def _owner():
    """Neither server runs as root."""
    return "postgres" if os.geteuid() == 0 else None


def _make_home():
    home = Path(tempfile.mkdtemp(prefix="hookline-postgres-"))
    if owner := _owner():
        shutil.chown(home, owner)
    return home


def _spawn(command, home):
    with (home / "log").open("ab") as log:
        return subprocess.Popen(command, cwd=home, user=_owner(), stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def _log(home):
    return (home / "log").read_text(errors="replace")


def _await_ready(server, url, home):
    def ready():
        assert server.poll() is None, f"{server.args[0]} ended:\n{_log(home)}"
        try:
            psycopg.connect(url).close()
        except psycopg.OperationalError:
            return False
        return True

    until(ready, f"{server.args[0]} to accept connections", timeout=60)

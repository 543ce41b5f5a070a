"""Whatever takes `database_url`, `rig`, `server`, `api` or `installation` runs on both databases."""

import itertools
import shutil
from contextlib import ExitStack, closing

import pytest
import trustme

from hookline import outbox
from hookline.operations.events.long_poll import FeedWatcher
from hookline.store.engine.database import Database
from hookline.store.schema.migrate import migrate
from tests.support.application import Application
from tests.support.postgres import shared_cluster
from tests.support.receiver import Receiver
from tests.support.rig import Rig
from tests.support.serving import Installation, Server
from tests.support.system import leave_out_for

# Here, because a test outside tests/release imports it before that folder's conftest is read.
pytest.register_assert_rewrite("tests.release.feature_checks")


@pytest.fixture(scope="session")
def postgres():
    leave_out_for("postgres")  # also where HOOKLINE_TEST_POSTGRES_URL names a server
    with shared_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_kind(request):
    """For one kind alone: `@pytest.mark.parametrize("database_kind", ["sqlite"])`."""
    return request.param


def _migrated(url):
    with closing(Database(url)) as database:
        migrate(database)
    return url


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return _migrated(f"sqlite:///{tmp_path_factory.mktemp('template')}/hookline.db").removeprefix("sqlite:///")


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return _migrated(postgres.database())


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_database(request, database_kind, tmp_path, cleanup):
    """Gives the URL of another database, which has Hookline's tables unless it is `empty`."""
    numbers = itertools.count()

    def make(*, empty=False):
        if database_kind == "postgres":
            cluster = request.getfixturevalue("postgres")
            url = cluster.database(None if empty else request.getfixturevalue("postgres_template"))
            cleanup.callback(cluster.drop, url)
            return url
        path = tmp_path / f"database{next(numbers)}.db"
        if not empty:
            shutil.copy(request.getfixturevalue("sqlite_template"), path)
        return f"sqlite:///{path}"

    return make


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def make_rig(database_url, cleanup):
    """Takes settings as keywords. All the rigs of one test share its database."""
    return lambda **options: cleanup.enter_context(closing(Rig(database_url, **options)))


@pytest.fixture
def rig(make_rig):
    return make_rig()


@pytest.fixture
def make_server(cleanup):
    return lambda rig, **options: cleanup.enter_context(closing(Server(rig.core, **options)))


@pytest.fixture
def server(rig, make_server):
    return make_server(rig)


@pytest.fixture
def api(server):
    """An HTTP client with the admin token, in the workspace of `rig`."""
    with server.client() as client:
        yield client


@pytest.fixture
def open_polls(monkeypatch):
    """Gives the number of long polls that wait in this process."""
    watch, changes = FeedWatcher.watch, []

    def noted(*arguments):
        changes.append(change := watch(*arguments))
        return change

    monkeypatch.setattr(FeedWatcher, "watch", noted)
    return lambda: sum(not each.done() for each in changes)


@pytest.fixture
def make_installation(database_url, tmp_path, cleanup):
    """Takes settings as keywords."""

    def make(**settings):
        return cleanup.enter_context(closing(Installation(tmp_path, **{"database_url": database_url, **settings})))

    return make


@pytest.fixture
def installation(make_installation):
    return make_installation()


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture(scope="session")
def ca_file(authority, tmp_path_factory):
    path = tmp_path_factory.mktemp("authority") / "ca.pem"
    authority.cert_pem.write_to_path(path)
    return str(path)


@pytest.fixture(scope="session")
def certificate(authority):
    return authority.issue_cert("127.0.0.1", "::1", "shop.test", "xn--bcher-kva.test")


@pytest.fixture
def opened():
    """Enters a context manager for the rest of the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def plain(opened):
    return opened(Receiver())


@pytest.fixture
def secure(opened, certificate):
    return opened(Receiver(certificate))


@pytest.fixture
def connect(cleanup):
    return lambda url: cleanup.enter_context(closing(Application(url)))


@pytest.fixture
def bare_app(new_database, connect):
    return connect(new_database(empty=True))


@pytest.fixture
def app(bare_app):
    outbox.install(bare_app.url)
    return bare_app

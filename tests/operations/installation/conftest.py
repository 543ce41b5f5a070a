import itertools
import shutil
from contextlib import closing
from functools import cache
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from hookline.store.installation import export_file
from tests.operations.installation.scene import EXPORT_KEY
from tests.support.clock import FakeClock
from tests.support.rig import Rig


@pytest.fixture
def database_of(request, tmp_path, cleanup):
    """Gives the URL of a new database of that kind. It has Hookline's tables, which saves migrating it."""
    numbers = itertools.count()

    def make(kind):
        if kind == "postgres":
            cluster = request.getfixturevalue("postgres")
            cleanup.callback(cluster.drop, url := cluster.database(request.getfixturevalue("postgres_template")))
            return url
        path = shutil.copy(request.getfixturevalue("sqlite_template"), tmp_path / f"installation{next(numbers)}.db")
        return f"sqlite:///{path}"

    return make


@pytest.fixture
def rig_on(cleanup):
    """Opens an installation. All those of one test share a clock."""
    clock = FakeClock()

    def make(url, **settings):
        return cleanup.enter_context(closing(Rig(url, clock=clock, **{"export_key": EXPORT_KEY, **settings})))

    return make


@pytest.fixture(autouse=True)
def keys_are_derived_once(monkeypatch):
    """Scrypt is slow on purpose, and each reading of an export would repeat what its writing did."""
    once = cache(lambda *terms, **costs: SimpleNamespace(derive=cache(lambda key: Scrypt(*terms, **costs).derive(key))))
    monkeypatch.setattr(export_file, "Scrypt", once)

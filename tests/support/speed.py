"""A pytest plugin that removes the costs which all tests would otherwise pay again and again."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from sqlalchemy import create_engine
from sqlalchemy.util import LRUCache

_MEMORY = Path("/dev/shm")
_ROOM_BYTES = 1024**3


def pytest_configure(config):
    gc.disable()  # until the tests are collected, since imports make lasting objects and little garbage
    if config.getoption("--python-only") and _has_room_in_memory():
        # There a commit's fsync takes no time. `make test` runs the same tests on the disk.
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_MEMORY))


def _has_room_in_memory():
    """A container's is often small, and forbids running the scripts that some tests write."""
    if not os.access(_MEMORY, os.W_OK):
        return False
    return shutil.disk_usage(_MEMORY).free > _ROOM_BYTES and not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC


def pytest_collection_finish():
    """Keeps the collector from walking the imported modules, and from running many times in each test."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def shared_sql_compilation():
    """SQLAlchemy compiles a statement once for each engine's dialect, and each test has an engine of its own."""
    first, compiled = create_engine("sqlite://", isolation_level="AUTOCOMMIT"), LRUCache(5000)
    first.connect().close()  # at its first connection, a dialect learns SQLite's version
    first.dispose()

    def create(*arguments, **options):
        engine = create_engine(*arguments, **options)
        engine.dialect = first.dialect
        engine.update_execution_options(compiled_cache=compiled)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hookline.store.engine.sqlite.create_engine", create)
        yield

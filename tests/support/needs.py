"""A pytest plugin that sorts tests by what they need beside Python. `make check` passes `--python-only`.

No test is marked by hand. One that takes a fixture of `_FIXTURES`, or runs on PostgreSQL, gets a marker of that name
and is deselected. Any other that calls `need` or `leave_out_for` is skipped when it gets there.
"""

from collections import Counter

import pytest

from tests.support import system

_FIXTURES = {"postgres", "browser"}


def pytest_addoption(parser):
    parser.addoption("--python-only", action="store_true", help="leave out tests that need a program or the network")


def pytest_configure(config):
    system.python_only = config.getoption("--python-only")
    config.addinivalue_line("markers", "postgres: the test needs PostgreSQL")
    config.addinivalue_line("markers", "browser: the test needs Chromium")


@pytest.hookimpl(tryfirst=True)  # before `-m` reads the markers
def pytest_collection_modifyitems(config, items):
    kept, left_out = [], []
    for item in items:
        needs = _FIXTURES.intersection(item.fixturenames)
        if hasattr(item, "callspec") and item.callspec.params.get("database_kind") == "postgres":
            needs.add("postgres")
        for name in needs:
            item.add_marker(name)
        (left_out if needs and system.python_only else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


def pytest_terminal_summary(terminalreporter):
    if system.python_only:
        reasons = (each.longrepr[2] for each in terminalreporter.stats.get("skipped", ()))
        counts = Counter(each.rpartition(system.LEFT_OUT)[2] for each in reasons if system.LEFT_OUT in each)
        others = "".join(f"; {count} for {what}" for what, count in sorted(counts.items()))
        terminalreporter.write_line(f"Left to `make test`: every test on PostgreSQL or in Chromium{others}.")

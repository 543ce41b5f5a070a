import sys
from contextlib import suppress

import httpx
import pytest

from tests.support.serving import client
from tests.support.waiting import until


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def start(installation, cleanup):
    """Runs Python with the installation's settings and folder, and gives a client once its `url` answers."""

    def start(*arguments, **environ):
        process = installation.start([sys.executable, *arguments], env=installation.environ | environ)
        browser = cleanup.enter_context(client(installation.url, token=None, workspace=None))

        def answers():
            assert process.poll() is None, installation.log
            with suppress(httpx.TransportError):
                return browser.get("/")

        until(answers, "the example to start", timeout=60)
        return browser

    return start

import pytest

from tests.svix.helpers import ok


@pytest.fixture
def api(server):
    """A client with the admin token. The application `acme` exists."""
    with server.client() as client:
        ok(client.post("/api/v1/app", json={"name": "Acme", "uid": "acme"}), 201)
        yield client

"""What is public must keep working, so a change here is a decision."""

import inspect
import re
from pathlib import Path
from typing import get_type_hints

import hookline
from hookline import Client, Hookline
from hookline.api.routes import ROUTES
from hookline.library import methods

NAMES = """
    Client Hookline BatchEvent outbox __version__
    Attempt AttemptRequest AttemptResponse AuditEntry CreatedToken CreatedWebhook DeadLetter Delivery DeliveryDetail
    Discovery Event FeedPage Job Member Policy PortalLink Published Queued RotatedSecret Token UsageRow Webhook
    Workspace
    HooklineError Conflict CursorExpired Forbidden Invalid Malformed NotFound RateLimited SetupError TooLarge
    Unauthorized Unavailable
"""
METHODS = """
    publish publish_batch list_events get_event read_feed
    create_webhook list_webhooks get_webhook update_webhook delete_webhook get_secret rotate_secret send_test
    send_test_to_url
    list_deliveries get_delivery list_dead_letters replay recover
    get_job redeliver recover_callbacks get_workspace_secret rotate_workspace_secret
    put_workspace list_workspaces get_workspace delete_workspace create_token list_tokens revoke_token
    create_portal_link list_audit_log get_usage discover close
"""


def public(kind):
    return {name for name in dir(kind) if not name.startswith("_")}


def test_the_names():
    assert sorted(hookline.__all__) == sorted(NAMES.split())
    assert all(getattr(hookline, name) for name in hookline.__all__)
    assert not hasattr(hookline, "Core")


def test_the_methods():
    assert public(Client) == set(METHODS.split())
    assert public(Hookline) == {*METHODS.split(), "worker", "asgi_app"}
    assert public(get_type_hints(Hookline.worker)["return"]) == set()


def test_the_manual_has_every_name_and_method():
    page = (Path(__file__).parents[2] / "docs/library.md").read_text()
    assert [name for name in (NAMES + METHODS).split() if not re.search(rf"[`.]{name}\b", page)] == []


def test_every_route_has_a_method():
    source = inspect.getsource(methods)
    routes = [f"{route.method} {route.path}" for group in ROUTES.values() for route in group]
    assert [route for route in routes if f'"{route}"' not in source] == []

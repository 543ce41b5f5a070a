"""What is public must keep working, so a change here is a decision."""

import re
import subprocess
import sys
from operator import attrgetter
from pathlib import Path
from typing import get_type_hints
from unittest import mock

import hookline
from hookline import Client, Hookline
from hookline.api import routes
from hookline.api.routes import ROUTES
from hookline.library import methods
from hookline.models.common import Input

NAMES = """
    Client Hookline EventType BatchEvent alembic_include_name outbox __version__
    Attempt AttemptRequest AttemptResponse AuditEntry CreatedToken CreatedWebhook DeadLetter Delivery DeliveryDetail
    Discovery Event FeedPage Job Member Policy PortalLink Published Queued
    RetentionPreview RotatedSecret Token UsageRow Webhook
    ActiveHold Hold SavedWebhook LivePortalLink TransformationPreview MissedCount SearchResult SearchResults Workspace
    CatalogEntry CatalogImportResult WebhookImportResult Count Skipped Task
    DeliveryCounts LatestDelivery LoggedAttempt
    HooklineError Conflict CursorExpired Forbidden Invalid Malformed NotFound RateLimited SetupError TooLarge
    Unauthorized Unavailable
"""
METHODS = """
    publish publish_batch list_events get_event cancel_events erase_event erase_events read_feed search
    create_webhook list_webhooks get_webhook update_webhook delete_webhook get_secret rotate_secret send_test
    send_test_to_url verify_webhook preview_transformation put_webhook import_webhooks
    list_deliveries get_delivery list_dead_letters replay count_missed recover
    list_latest_deliveries count_deliveries list_attempts get_attempt erase_response
    expire_portal_links replay_events list_tasks get_task wait_for_task stop_task
    retry_delivery_now retry_webhook_now retry_all_now recover_all put_hold get_hold
    get_job redeliver recover_callbacks get_workspace_secret rotate_workspace_secret
    update_event_type put_event_type get_event_type list_event_types delete_event_type import_event_types export_catalog
    publish_async publish_batch_async list_api_versions pin_webhooks sync_event_types
    put_workspace list_workspaces get_workspace preview_retention delete_workspace create_token list_tokens revoke_token
    create_portal_link list_portal_links revoke_portal_link list_audit_log get_usage discover close
"""


def public(kind):
    return {name for name in dir(kind) if not name.startswith("_")}


def test_the_names():
    assert sorted(hookline.__all__) == sorted(NAMES.split())
    assert all(getattr(hookline, name) for name in hookline.__all__)
    assert not hasattr(hookline, "Core")


def test_a_name_that_is_loaded_does_not_count_the_hosts_objects():
    with mock.patch("gc.get_freeze_count", side_effect=AssertionError):
        assert hookline.Client is Client


def test_the_methods():
    assert public(Client) == set(METHODS.split())
    assert public(Hookline) == {*METHODS.split(), "worker", "asgi_app"}
    assert public(get_type_hints(Hookline.worker)["return"]) == set()


def test_the_manual_has_every_name_and_method():
    page = (Path(__file__).parents[2] / "docs/library.md").read_text()
    assert [name for name in (NAMES + METHODS).split() if not re.search(rf"[`.]{name}\b", page)] == []


def test_every_route_has_a_method():
    source = "".join(path.read_text() for path in Path(methods.__file__).parent.glob("*.py"))
    used = {attrgetter(name)(routes) for name in re.findall(rf"\b(?:{'|'.join(ROUTES)})\.\w+", source)}
    assert [route.path for group in ROUTES.values() for route in group if route not in used] == []


def test_every_route_names_the_models_of_its_operation():
    for route in (route for group in ROUTES.values() for route in group):
        hints = get_type_hints(route.operation)
        assert hints.pop("return") == route.output, route.path
        inputs = [hint for hint in hints.values() if isinstance(hint, type) and issubclass(hint, Input)]
        assert inputs == ([route.input] if route.input else []), route.path
        assert set(route.ids) <= set(hints), route.path


def test_the_client_loads_nothing_of_the_server():
    script = "import sys; from hookline import Client; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"hookline.store", "hookline.operations", "sqlalchemy", "starlette"} & set(loaded)

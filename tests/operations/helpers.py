"""What the tests of the operations share."""

from contextlib import contextmanager

import pytest
from sqlalchemy import select

from hookline.background.operator_events import OperatorEventPublisher
from hookline.background.retention import prune
from hookline.background.verifier import Verifier
from hookline.domain.access import Caller
from hookline.domain.time import instant
from hookline.errors import HooklineError
from hookline.models import codec
from hookline.models.deliveries.deliveries import DeadLetterFilter, Recover, Replay
from hookline.models.events.events import EventFilter, FeedQuery
from hookline.models.tenancy import AuditFilter, WorkspaceChange
from hookline.operations.access.audit_log import list_audit_log
from hookline.operations.deliveries import deliveries, recovery
from hookline.operations.events import events
from hookline.operations.publishing.drafts import Draft
from hookline.operations.publishing.publish import commit
from hookline.operations.workspaces import workspaces
from hookline.store.schema.tables import metadata
from tests.support.waiting import until

NOWHERE = "http://127.0.0.1:9/never-sent"  # for tests that do not dispatch
CUSTOMER = Caller(actor="token:customer", named="acme", confined=True)


@contextmanager
def refused(status, code=None, field=None):
    with pytest.raises(HooklineError) as caught:
        yield
    error = caught.value
    assert (error.status, code and error.code, field and error.field) == (status, code, field), error


def pages(rig, operation, shape, *ids, workspace=None, **filters):
    found, cursor = [], None
    while True:
        page = rig.call(operation, shape(**filters, cursor=cursor), *ids, workspace=workspace)
        found += page.data
        if not (cursor := page.next_cursor):
            return found


def ids(records):
    return [each.id for each in records]


def listed(rig, **filters):
    return pages(rig, events.list_events, EventFilter, **filters)


def feed(rig, cursor=None, *, workspace=None, **query):
    return rig.call(events.read_feed, FeedQuery(cursor=cursor, **query), workspace=workspace)


def dead_letters(rig, *webhook_id, **filters):
    return pages(rig, deliveries.list_dead_letters, DeadLetterFilter, *webhook_id, **filters)


def audit_log(rig, workspace=None):
    """Oldest first."""
    return pages(rig, list_audit_log, AuditFilter, workspace=workspace)[::-1]


def replay(rig, hook, event, **options):
    return rig.call(recovery.replay, hook.id, event.deliveries[0].id, Replay(**options))


def recover(rig, hook, **options):
    return rig.call(recovery.recover, hook.id, Recover(**{"since": instant(0), **options})).count


def publish_late(rig, source, happened_at, event_type):
    """As the outbox relay or a sweep does."""
    late = Draft(workspace="acme", type=event_type, data="{}", size=2, source=source, happened_at=happened_at)
    return commit(rig.core, [[late]])[0][0].published


def put_workspace(rig, workspace="acme", **fields):
    return rig.call(workspaces.put_workspace, workspace, codec.convert(fields, WorkspaceChange))


def operator_events(rig):
    """Oldest first, once a worker has published them."""
    OperatorEventPublisher(rig.core).step()
    return listed(rig, workspace="_operator")[::-1]


def send_challenges(rig):
    """Sends all that are due, and records their answers."""
    verifier = Verifier(rig.core)
    until(lambda: verifier.step() > 0.1)


def prune_all(rig):
    for _ in prune(rig.core):
        pass


def dump(rig):
    """Each table that has rows, as text."""
    with rig.core.database.read() as tx:
        rows = {table.name.removeprefix("hookline_"): tx.all(select(table)) for table in metadata.tables.values()}
    return {name: repr([tuple(row) for row in found]) for name, found in rows.items() if found}


def tables_with(rig, text):
    return {name for name, rows in dump(rig).items() if text in rows}

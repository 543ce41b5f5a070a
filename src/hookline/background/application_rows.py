"""What the relay and the sweeps share: turning an application's rows into events, and publishing those."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

from msgspec import Raw

from hookline.appdb.common import Row
from hookline.core import Core
from hookline.domain.access import DEFAULT_WORKSPACE, Caller
from hookline.domain.catalog.schema_limit import Allowance
from hookline.domain.listing import count_fitting
from hookline.domain.routing.late_events import Source
from hookline.domain.routing.patterns import patterns_for
from hookline.errors import HooklineError, Invalid, RateLimited, Unavailable
from hookline.models.events.added_columns import ADDED_COLUMNS
from hookline.models.events.data import to_json
from hookline.models.events.events import NewEvent
from hookline.operations.common import with_workspace_ids
from hookline.operations.publishing.audience import Unmatched, retry_unmatched
from hookline.operations.publishing.drafts import Draft, draft
from hookline.operations.publishing.publish import Receipt, write_groups
from hookline.operations.publishing.validation import validate
from hookline.settings import MIB, Settings
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces
from hookline.telemetry.logs import log

# Bounds on one transaction, which keep it short enough not to delay other publishers.
BATCH_ROWS = 500
BATCH_BYTES = 4 * MIB
BATCH_DELIVERIES = 5000

_LOCK_WAIT_MS = 250  # for locked workspaces, while the other workspaces of the batch wait too
_CALLER = Caller(actor="application")
_BOOLEANS = dict.fromkeys(("true", "t", "1"), True) | dict.fromkeys(("false", "f", "0", "none", ""), False)


def draft_from_row(settings: Settings, row: Row, source: Source, happened_at: int) -> Draft:
    """Raises a `HooklineError` for a row that cannot be an event."""
    if (data := row["data"]) is None:
        raise Invalid("it is NULL; give JSON, such as 'null' or '{}'", field="data")
    if (terminal := _BOOLEANS.get(str(row.get("terminal")).strip().lower())) is None:
        raise Invalid("give true or false", field="terminal")
    workspace, event_id = identity(row)
    filled = (name for name in ADDED_COLUMNS if row.get(name) is not None)
    added = {name: ADDED_COLUMNS[name].read(text) for name in filled if (text := _added_text(row, name))}
    traceparent = added.pop("traceparent", None)
    event = NewEvent(
        workspace=workspace,
        id=event_id,
        type=_text(row, "type") or "",
        data=Raw(to_json(data.encode(errors="surrogateescape") if isinstance(data, str) else data)),
        correlation_id=_text(row, "correlation_id"),
        ordering_key=_text(row, "ordering_key"),
        job_id=_text(row, "job_id"),
        callback_url=_text(row, "callback_url"),
        terminal=terminal,
        **added,
    )
    checked = draft(settings, _CALLER, event, None, traceparent)
    checked.source, checked.happened_at = source, happened_at
    return checked


def identity(row: Row) -> tuple[str, str]:
    """The workspace and the id. A NULL workspace is refused, so that a customer's data never strays into `default`."""
    return (_text(row, "workspace") or "" if "workspace" in row else DEFAULT_WORKSPACE), _text(row, "id") or ""


def _added_text(row: Row, column: str) -> str | None:
    """A driver gives a sweep's array column as a list."""
    value = row.get(column)
    if isinstance(value, datetime | dict) and column in ("deliver_at", "debounce"):
        return value.isoformat() if isinstance(value, datetime) else to_json(value).decode()
    return to_json([str(each) for each in value]).decode() if isinstance(value, list) else _text(row, column)


def _text(row: Row, column: str) -> str | None:
    if (value := row.get(column)) is None:
        return None
    if isinstance(value, int | Decimal):
        return str(value)
    if not (isinstance(value, str) and value.encode(errors="replace").decode() == value):
        raise Invalid("give text in UTF-8", field=column)
    return value or None


def publish_prefix(
    core: Core, drafts: Sequence[Draft], *, wait_for_filters: bool = True
) -> list[Receipt | HooklineError]:
    """Publishes as many of the first drafts as make one short transaction, at least one, and gives their outcomes.

    An outcome that is `Unavailable` or `RateLimited` means that the draft's workspace takes no event now. The caller
    keeps that draft and the workspace's later ones for another try, and goes on with the other workspaces. Without
    `wait_for_filters`, one whose filters are slow is `Unmatched` at once.
    """
    drafts = with_workspace_ids(core, drafts)
    while drafts:
        try:
            return _publish(core, drafts[: _fitting(core, drafts)], wait_for_filters)
        except HooklineError:
            raise
        except Exception as error:
            # Some draft, or a stored row of its workspace, breaks the transaction. Halving finds the drafts before it.
            if len(drafts) == 1:
                log(logging.DEBUG, "an event cannot be published", exc_info=True, workspace=drafts[0].workspace)
                return [Unavailable(f"event {drafts[0].id} cannot be published, because of a {type(error).__name__}")]
            drafts = drafts[: len(drafts) // 2]
    return []


def _fitting(core: Core, drafts: Sequence[Draft]) -> int:
    kinds = [(each.workspace, each.type) for each in drafts]
    wants = {kind: [(kind[0], pattern) for pattern in patterns_for(kind[1])] for kind in set(kinds)}
    with core.database.read() as tx:
        subscribers = webhooks.subscribers(tx, {pair for pairs in wants.values() for pair in pairs})
    audience = Counter((each.workspace, each.pattern) for each in subscribers)
    deliveries = {kind: sum(audience[pair] for pair in pairs) for kind, pairs in wants.items()}
    return count_fitting((deliveries[kind] for kind in kinds), BATCH_DELIVERIES)


def _publish(core: Core, drafts: Sequence[Draft], wait_for_filters: bool) -> list[Receipt | HooklineError]:
    allowances = defaultdict[str, Allowance](Allowance)  # so that one workspace's slow events refuse no other's
    for each in drafts:
        validate(core, each, allowance=allowances[each.workspace])
    outcomes = _write(core, drafts)
    if not wait_for_filters:
        return outcomes
    return retry_unmatched(outcomes, lambda places: _write(core, [drafts[at] for at in places]))


def _write(core: Core, drafts: Sequence[Draft]) -> list[Receipt | HooklineError]:
    with core.database.write(only_publishes=True) as tx:
        ours = workspaces.try_lock(tx, {each.workspace for each in drafts}, _LOCK_WAIT_MS)
        written = iter(write_groups(core, tx, [[each] for each in drafts if each.workspace in ours]))
    locked = Unavailable("another transaction has locked the workspace's row in hookline_workspaces")
    outcomes: list[Receipt | HooklineError] = []
    limited: dict[str, RateLimited] = {}  # a row that waits for matching must not overtake one that waits for the rate
    for each in drafts:
        outcome = next(written) if each.workspace in ours else locked
        if isinstance(outcome, RateLimited):
            limited[each.workspace] = outcome
        elif isinstance(outcome, Unmatched):
            outcome = limited.get(each.workspace, outcome)
        outcomes.append(outcome if isinstance(outcome, HooklineError) else outcome[0])
    return outcomes

"""Publishes Hookline's own events, such as `webhook.paused`, in the operator's workspace.

Dispatch only writes them to a table, because publishing takes a workspace's lock and dispatch must never wait for one.
"""

import logging

from msgspec import Raw

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.stored import decode_stored
from hookline.errors import HooklineError, Unreadable
from hookline.operations.drafts import Draft
from hookline.operations.publish import write_groups
from hookline.store import notices
from hookline.store.notices import Announcement
from hookline.telemetry.logs import log

_BATCH = 200


class OperatorEventPublisher:
    def __init__(self, core: Core) -> None:
        self._core = core

    def step(self) -> float:
        with self._core.database.read() as tx:  # an empty table should not cost a write transaction
            if not notices.announced(tx, 1):
                return 0.5
        with self._core.database.write() as tx:
            waiting = notices.announced(tx, _BATCH, lock=True)
            drafts = [draft for each in waiting if (draft := _draft(each))]
            for draft, outcome in zip(drafts, write_groups(self._core, tx, [[each] for each in drafts]), strict=True):
                if isinstance(outcome, HooklineError):
                    _log_dropped(draft.id, outcome)
            notices.forget(tx, [each.id for each in waiting])
        return 0.01 if len(waiting) == _BATCH else 0.5


def _draft(each: Announcement) -> Draft | None:
    """None for a damaged row. It is dropped, because it would spoil every page of the operator's feed that held it."""
    try:
        data = bytes(decode_stored(each.data, Raw, "its data"))
    except Unreadable as error:
        _log_dropped(each.id, error)
        return None
    return Draft(
        workspace=OPERATOR_WORKSPACE,
        id=each.id,
        type=each.type,
        data=data.decode(),
        size=len(data),
        happened_at=each.at,
    )


def _log_dropped(event_id: str | None, error: HooklineError) -> None:
    log(logging.ERROR, "an operator event was dropped", event_id=event_id, cause=error.detail)

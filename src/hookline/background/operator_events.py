"""Publishes Hookline's own events, such as `webhook.paused`, in the operator's workspace.

Dispatch only writes them to a table, because publishing takes a workspace's lock and dispatch must never wait for one.
"""

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.operations.drafts import Draft
from hookline.operations.publish import write_groups
from hookline.store import notices
from hookline.store.notices import Announcement

_BATCH = 200


class OperatorEventPublisher:
    def __init__(self, core: Core) -> None:
        self._core = core

    def step(self) -> float:
        with self._core.database.read() as tx:
            waiting = notices.announced(tx, _BATCH)
        if waiting:
            with self._core.database.write() as tx:
                # Each event has its row's id, so two workers that read the same row publish one event.
                write_groups(self._core, tx, [[_draft(each)] for each in waiting])
                notices.forget(tx, [each.id for each in waiting])
        return 0.01 if len(waiting) == _BATCH else 0.5


def _draft(each: Announcement) -> Draft:
    size = len(each.data.encode())
    return Draft(
        workspace=OPERATOR_WORKSPACE, id=each.id, type=each.type, data=each.data, size=size, happened_at=each.at
    )

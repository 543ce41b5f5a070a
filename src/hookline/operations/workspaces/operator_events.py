"""The events in `_operator` that describe a customer's webhook, with its URL and its contacts."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec import Struct

from hookline.core import Core
from hookline.domain.access import OPERATOR_WORKSPACE
from hookline.domain.delivery.alerts import NoticeKind
from hookline.domain.stored import decode_stored_or
from hookline.operations.bulk.chunks import Chunk
from hookline.operations.events.events import undamaged_facts
from hookline.operations.incidents.bulk_action import oldest_first
from hookline.operations.incidents.erasure import erase_chunk
from hookline.store.events import events
from hookline.store.events.cancellation import Match
from hookline.store.workspaces import workspaces

_TYPES = [f"webhook.{kind}" for kind in get_args(NoticeKind)]  # `delivery.dead_lettered` has nothing but ids
_PAGE = 200


class _About(Struct):
    workspace: str = ""


def erasing_events_about(core: Core, workspace: str) -> Iterator[Chunk]:
    with core.database.read() as tx:
        last = workspaces.positions(tx, [OPERATOR_WORKSPACE]).get(OPERATOR_WORKSPACE, 0)
    for event_type in _TYPES:
        match = Match(workspace=OPERATOR_WORKSPACE, done_column="erased_at", last_position=last, type=event_type)
        for page in oldest_first(core, match, (), _PAGE):
            with core.database.read() as tx:
                rows = events.by_keys(tx, [each.key for each in page], with_data=True)
                data = {key: facts.data for key, row in rows.items() if (facts := undamaged_facts(core, tx, row))}
            if keys := [key for key in data if decode_stored_or(data[key], _About, _About()).workspace == workspace]:
                yield Chunk(partial(erase_chunk, core, workspace=OPERATOR_WORKSPACE, event_keys=keys))

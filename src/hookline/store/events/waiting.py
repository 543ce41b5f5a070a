"""Events that wait, for `deliverAt` or for a debounce. All changes here need the lock on the workspace's row.

A waiting event has its row among the events, so its id is taken and it can be read. But it has no position, which keeps
it out of the feed and the lists, and its `created_at` is the time when it is due, which keeps pruning away from it.
A narrow row in `waiting` orders it. Each workspace's totals spare the limits, the metrics and an idle worker from ever
reading those rows.

A wait ends in one of three ways: the event is released, cancelled or superseded. Each gives it the workspace's next
position, and from then on it is stored like any other event. A superseded event is stored as a cancelled one.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import ColumnElement, func, select

from hookline.domain.events.conditions import Conditions
from hookline.store.engine.database import DbRow, Tx
from hookline.store.engine.keyset import following
from hookline.store.engine.planner import unindexed
from hookline.store.engine.statements import OneName, Query, Row, Statement, inserting
from hookline.store.events import blocks, events
from hookline.store.installation import moves
from hookline.store.schema import tables
from hookline.store.schema.tables import waiting, waiting_totals
from hookline.store.workspaces import workspaces

_c, _t, _e = waiting.c, waiting_totals.c, tables.events.c


class Entry(Row, kw_only=True):
    key: str
    workspace: str
    due_at: int
    number: int
    size: int
    debounce_key: str | None = None
    first_at: int | None = None


class Totals(Row):
    workspace: str
    events: int = 0
    bytes: int = 0
    last_number: int = 0
    next_due_at: int = 0


_ENTRY = ", ".join(f"w.{name}" for name in Entry.__struct_fields__)
_ADD = inserting(waiting, Entry)
_ADD_TO_TOTALS = inserting(
    waiting_totals,
    Totals,
    """
    ON CONFLICT (workspace) DO UPDATE SET events = hookline_waiting_totals.events + excluded.events,
        bytes = hookline_waiting_totals.bytes + excluded.bytes, last_number = excluded.last_number
    """,
)
_TAKE_FROM_TOTALS = Statement(
    """
    UPDATE hookline_waiting_totals SET events = events - r.count, bytes = bytes - r.size FROM {rows}
    WHERE workspace {equals:r.name}
    """,
    "name count:bigint size:bigint",
)
_NAMED = "workspace {among} SELECT name FROM {rows} {end}"
_REMOVE_EMPTY_TOTALS = Statement(f"DELETE FROM hookline_waiting_totals WHERE {_NAMED} AND events <= 0", "name")
_SET_NEXT_DUE = Statement(
    f"""
    UPDATE hookline_waiting_totals SET next_due_at = (
        SELECT w.due_at FROM hookline_waiting w WHERE w.workspace = hookline_waiting_totals.workspace
        ORDER BY w.due_at LIMIT 1
    ) WHERE {_NAMED}
    """,
    "name",
)
_TOTALS = Query(f"SELECT {', '.join(Totals.__struct_fields__)} FROM {waiting_totals} WHERE {_NAMED}", "name", Totals)
_BY_DEBOUNCE_KEY = Query(
    f"SELECT {_ENTRY} FROM {{rows}} CROSS JOIN hookline_waiting w WHERE w.debounce_key {{equals:r.name}}", "name", Entry
)
_CLEAR_DEBOUNCE_KEYS = Statement(
    "UPDATE hookline_waiting SET debounce_key = NULL WHERE key {among} SELECT name FROM {rows} {end}", "name"
)
_REMOVE = Statement(
    """
    DELETE FROM hookline_waiting WHERE key {among} SELECT name FROM {rows} {end}
    RETURNING workspace, due_at, number, key, size
    """,
    "name",
)
_ENTER = Statement(
    """
    UPDATE hookline_events SET position = r.place, created_at = r.at, erase_at = erase_at - created_at + r.at,
        "timestamp" = CASE WHEN "timestamp" > r.at THEN r.at ELSE "timestamp" END,
        superseded_by = r.successor, cancelled_at = CASE WHEN r.successor IS NOT NULL THEN r.at END
    FROM {rows} WHERE hookline_events.key {equals:r.name}
    """,
    "name place:bigint at:bigint successor",
)
_RELEASABLE = Query(
    f"""
    SELECT w.key FROM {{rows}} CROSS JOIN hookline_waiting w CROSS JOIN hookline_workspaces s
    WHERE w.key {{equals:r.name}} AND s.id {{equals:w.workspace}}
    AND NOT s.being_deleted AND NOT {moves.is_moving_sql("s.id")}
    """,
    "name",
    OneName,
)


def totals(tx: Tx, names: Collection[str]) -> dict[str, Totals]:
    found = {each.workspace: each for each in tx.fetch(_TOTALS, [(name,) for name in names])}
    return {name: found.get(name) or Totals(name) for name in names}


def by_debounce_key(tx: Tx, names: Collection[str]) -> dict[str, Entry]:
    return {each.debounce_key or "": each for each in tx.fetch(_BY_DEBOUNCE_KEY, [(name,) for name in names])}


def clear_debounce_keys(tx: Tx, keys: Iterable[str]) -> None:
    """Lets later events have the debounce keys of these."""
    tx.run(_CLEAR_DEBOUNCE_KEYS, [(key,) for key in keys])


def add(tx: Tx, entries: Sequence[Entry]) -> None:
    """A workspace's entries come in the order of their numbers."""
    added = {each.workspace: Totals(each.workspace) for each in entries}
    for each in entries:
        total = added[each.workspace]
        total.events, total.bytes, total.last_number = total.events + 1, total.bytes + each.size, each.number
    tx.run(_ADD, entries)
    tx.run(_ADD_TO_TOTALS, list(added.values()))
    tx.run(_SET_NEXT_DUE, [(name,) for name in added])


def end(tx: Tx, keys: Collection[str], now: int, successors: Mapping[str, str] | None = None) -> dict[str, int]:
    """Ends the wait of those of the events that wait, and returns the position that each has now.

    `successors` has the id of the event that supersedes each.
    """
    if not (ended := sorted(map(tuple, tx.returning(_REMOVE, [(key,) for key in keys])))):
        return {}
    counts = Counter(name for name, *_ in ended)
    starts = {name: locked.position - counts[name] for name, locked in workspaces.lock(tx, counts).items()}
    latest, sizes, positions = starts.copy(), Counter[str](), {}
    for name, _, _, key, size in ended:
        latest[name] = positions[key] = latest[name] + 1
        sizes[name] += size
    tx.run(_ENTER, [(key, position, now, (successors or {}).get(key)) for key, position in positions.items()])
    for name, start in starts.items():
        blocks.add_completed(tx, name, start, latest[name])
    tx.run(_TAKE_FROM_TOTALS, [(name, counts[name], sizes[name]) for name in counts])
    for statement in (_REMOVE_EMPTY_TOTALS, _SET_NEXT_DUE):
        tx.run(statement, [(name,) for name in counts])
    return positions


def next_due_at(tx: Tx) -> int | None:
    found: int | None = tx.scalar(select(func.min(_t.next_due_at)))
    return found


def latest_published_at(tx: Tx, workspace: str | None) -> int:
    """Among the events that wait in one workspace or, with None, in all. It reads each of them, and is 0 for none."""
    query = select(func.max(_e.waited_since)).join_from(waiting, tables.events, _e.key == _c.key)
    return int(tx.scalar(query if workspace is None else query.where(_c.workspace == workspace)) or 0)


def due_workspaces(tx: Tx, now: int) -> list[str]:
    """Those that are moving are left out: the move's target releases their events."""
    query = select(_t.workspace).where(_t.next_due_at <= now, ~moves.is_moving(_t.workspace))
    return list(tx.execute(query.order_by(_t.next_due_at)).scalars())


def due(tx: Tx, workspace: str, now: int, limit: int) -> Sequence[DbRow]:
    """The key and size of the next events to release, in order."""
    query = select(_c.key, _c.size).where(_c.workspace == workspace, _c.due_at <= now)
    return tx.all(query.order_by(_c.due_at, _c.number).limit(limit))


def releasable(tx: Tx, keys: Collection[str]) -> set[str]:
    """Those that still wait, in a workspace that is neither moving nor being erased."""
    return {row.name for row in tx.fetch(_RELEASABLE, [(key,) for key in keys])}


def summary(tx: Tx) -> tuple[int, int]:
    """How many events wait in the installation, and for how many milliseconds one has been due."""
    releasing = func.min(_t.next_due_at).filter(~moves.is_moving(_t.workspace))
    count, first = tx.all(select(func.sum(_t.events), releasing))[0]
    return int(count or 0), 0 if first is None else max(0, tx.clock() - first)


def place_of(tx: Tx, event_key: str) -> DbRow | None:
    return tx.first(select(_c.due_at, _c.number).where(_c.key == event_key))


def in_order(
    tx: Tx,
    workspace: str,
    wanted: Conditions,
    after: Sequence[int] | None,
    limit: int,
    *,
    ascending: bool,
    keys: Sequence[str] | None = None,
) -> Sequence[DbRow]:
    """By the time when they are due, without their data. The caller checks each with `is_wanted`.

    `timestamp` and `position` are its place in this order.
    """
    facts = (_e[name] for name in ("type", "channels", "tags", "job_id", "correlation_id", "waited_since"))
    query = select(_c.key, _c.size, _c.due_at.label("timestamp"), _c.number.label("position"), *facts)
    query = query.join_from(waiting, tables.events, _e.key == _c.key)
    if keys is not None:
        few: ColumnElement[bool] = _c.key.in_(keys)
    elif wanted.external_id:
        few = _e.external_key == events.key(workspace, wanted.external_id)
    elif wanted.correlation_id:
        few = (_e.correlation_id == wanted.correlation_id) & (_e.workspace == workspace)
    elif wanted.job_id:
        few = (_e.job_id == wanted.job_id) & (_e.workspace == workspace)
    else:
        query = query.where(_c.workspace == workspace)
        return tx.all(following(query, (_c.due_at, _c.number), after, limit, ascending=ascending))
    place = unindexed(_c.due_at), unindexed(_c.number)
    return tx.all(following(query.where(few), place, after, limit, ascending=ascending))


def is_wanted(wanted: Conditions, row: DbRow) -> bool:
    """For a row of `in_order`. The span is of the times of publishing, and the caller checks the labels."""
    return bool(
        wanted.span[0] <= row.waited_since < wanted.span[1]
        and wanted.correlation_id in (None, "", row.correlation_id)
        and wanted.job_id in (None, "", row.job_id)
        and (not wanted.types or row.type in wanted.types)
    )

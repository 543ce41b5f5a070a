"""The tables. Times are milliseconds since the epoch.

There are three levels of keys. `HOOKLINE_SECRET_KEY` encrypts only the installation's data key, which is in `meta`.
The data key encrypts every column whose name begins with `sealed_`, so those need encrypting again to be read in
another installation. One of them is a workspace's payload key, which may encrypt the columns that are declared with
`_payload`. Their values are bound to the ids of their event or delivery, and can be moved as they are with that key.

Rows on the hot path are found by one column that leads only one index, so that a planner with stale statistics
has no bad choice. That is why an event's key is `workspace/id`.
"""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

Name = Text().with_variant(Text(collation="C"), "postgresql")  # sorts by bytes, as on SQLite
Serial = BigInteger().with_variant(Integer(), "sqlite")  # on SQLite, only INTEGER numbers rows by itself


def _key(name: str, kind: Any = Name) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _always(name: str, kind: Any = Name, default: str | None = None) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=default and text(default))


def _payload(name: str, *, nullable: bool = True) -> Column[Any]:
    """A column that holds plain values and values that are encrypted under their workspace's payload key."""
    return Column(name, Text, nullable=nullable)


def _index(name: str, columns: str, where: str | dict[str, str] | None = None, *, unique: bool = False) -> Index:
    """`where` may differ by dialect. It is kept in `info`, because `postgresql_where` imports that whole dialect."""
    by_dialect = dict.fromkeys(("sqlite", "postgresql"), where) if isinstance(where, str) else where
    return Index(f"hookline_{name}", *columns.split(), unique=unique, info={"where": by_dialect or {}})


def _table(name: str, *parts: Any, narrow: bool = False) -> Table:
    return Table(f"hookline_{name}", metadata, *parts, sqlite_with_rowid=not narrow)


meta = _table("meta", _key("name"), _always("value", Text))

settings = _table(  # the installation's; one that has no row has its default
    "settings",
    _key("name"),
    _always("sealed_value", Text),
    _always("source"),  # a `Source`
)

processes = _table(  # see `core.presence`
    "processes",
    _key("id"),
    _always("role"),
    _always("version", Text),
    _always("revision"),  # the latest one that it knows
    _always("host", Text),
    _always("pid", BigInteger),
    Column("pid_space", Text),  # equal for processes that can see each other's pids
    _always("delivers", Boolean),  # whether it runs a worker
    _always("started_at", BigInteger),
    _always("seen_at", BigInteger),
    _always("expires_at", BigInteger),  # it counts as dead from then on, unless a heartbeat moves this
    Column("key_names", Text),  # of the secret keys that it was given; null if it reads the key file
    _always("sealed_stated", Text),  # the installation's settings that it states itself, by name
)

workspaces = _table(
    "workspaces",
    _key("id"),
    _always("position", BigInteger, "0"),  # of its latest event; the row's lock puts events in commit order
    _always("pruned_position", BigInteger, "0"),
    Column("pruned_created_at", BigInteger),  # of the event that had that position
    _always("being_deleted", Boolean, "false"),
    _always("created_at", BigInteger),
    Column("name", Text),
    _always("allow_networks", Text, "'[]'"),
    Column("sealed_keys", Text),
    _always("members", Text, "'[]'"),
    Column("max_concurrency", Integer),
    Column("publish_rate", Double),  # events a second
    Column("publish_tokens", Double),  # what that rate still allowed at `publish_tokens_at`
    Column("publish_tokens_at", BigInteger),
    Column("retention", Text),  # as it was written; null for the server's
    Column("retention_ms", BigInteger),
    Column("expired_before", BigInteger),  # how far back its earlier retention reached when that was last changed
    Column("metadata", Text),  # the application's own pairs of strings, as JSON
    Column("updated_at", BigInteger),  # null if it has not been changed
    Column("webhook_rate", Double),  # requests a second, for each of its webhooks that has no rate limit of its own
    Column("alias", Name),  # a second name, which is no other workspace's id; see `store.workspaces.aliases`
    _index("workspaces_by_alias", "alias", "alias IS NOT NULL", unique=True),
    _index("workspaces_by_age", "created_at id"),
    _index("workspaces_by_retention", "retention_ms", "retention_ms IS NOT NULL"),
)

# A workspace gets its key when its first payload is encrypted. It is not in the workspace's row, which dispatch
# must never wait for.
payload_keys = _table("payload_keys", _key("workspace"), _always("sealed_key", Text), narrow=True)

webhooks = _table(
    "webhooks",
    _key("id"),
    _always("workspace"),
    Column("off_reason", Name),  # why it is off, if it is
    Column("off_since", BigInteger),
    Column("off_position", BigInteger),  # the workspace's latest position when it was last turned off
    Column("paused_reason", Name),
    _always("created_at", BigInteger),
    _always("updated_at", BigInteger),
    _always("off_periods", Text, "'[]'"),
    Column("policy", Text),  # packed; null for the server's default
    _always("payload_format"),
    _always("config", Text),
    Column("sealed_secrets", Text),  # null once deleted
    Column("external_id", Name),  # as in `config`, but null once deleted, so that another webhook can take it
    Column("conditions", Text),  # its channels and filter, so that publishing need not read `config`; null for neither
    Column("api_version", Name),  # as in `config`
    Column("verified_at", BigInteger),  # null while its URL's owner has not answered a challenge
    Column("expires_at", BigInteger),  # as in `config`
    _index("webhooks_expiring", "expires_at", "expires_at IS NOT NULL AND off_reason IS NULL"),
    _index("webhooks_by_workspace", "workspace id"),
    _index("webhooks_by_external_id", "external_id workspace", "external_id IS NOT NULL", unique=True),
    _index("webhooks_off", "off_reason", "off_reason IS NOT NULL"),
)

verifications = _table(  # one row for each webhook that waits for proof of ownership
    "verifications",
    _key("webhook_id"),
    _always("workspace"),
    _always("id"),  # a new URL gets a new one, so that an answer from the old URL proves nothing
    _always("since", BigInteger),
    Column("due_at", BigInteger),  # of the next challenge; null if none follows by itself
    _always("tries", Integer, "0"),
    Column("error", Text),  # of the last try
    _index("verifications_by_time", "due_at", "due_at IS NOT NULL"),
    _index("verifications_by_workspace", "workspace"),
)

challenges = _table(  # the unanswered ones of the last minute, for the limits on them
    "challenges",
    _key("id"),
    _always("workspace"),
    _always("host"),
    _always("at", BigInteger),
    narrow=True,
)

histories = _table(
    "histories",
    _key("webhook_id"),
    _always("workspace"),
    _always("history", Text),  # a `History`
    _index("histories_by_workspace", "workspace"),
)

subscriptions = _table("subscriptions", _key("workspace"), _key("pattern"), _key("webhook_id"), narrow=True)

lanes = _table(
    "lanes",
    _key("id"),  # a webhook's own lane has the webhook's id
    _always("workspace"),
    _always("kind"),
    Column("webhook_id", Name),
    Column("failing_since", BigInteger),
    Column("state", Text),  # a `LaneState`
    Column("fault", Text),  # why dispatch has set it aside, if it has
    _always("position_floor", BigInteger, "0"),  # see `store.queue.queue`
    _always("lease_floor", BigInteger, "0"),
    Column("place_in_line", BigInteger),  # among the lanes that wait for their workspace's `max_concurrency`
    Column("preparing_until", BigInteger),  # until then, a worker is running its script; see `dispatch.scripts.prepare`
    _index("lanes_by_workspace", "workspace"),
    _index("lanes_faulty", "fault", "fault IS NOT NULL"),
    _index("lanes_failing", "failing_since", "failing_since IS NOT NULL"),
    narrow=True,
)

holds = _table(
    "holds",
    _key("workspace"),  # `*` for the installation
    _key("webhook_id"),  # empty for a whole workspace, and for the installation
    _always("since", BigInteger),
    Column("reason", Text),
    Column("move_id", Name),  # set by a copy or an export; see `store.installation.moves`
    Column("held_before_move", Boolean),
    _always("by_operator", Boolean, "true"),  # false if the workspace's own token or portal link placed it
    narrow=True,
)

wakeups = _table(
    "wakeups",
    Column("id", Serial, primary_key=True),  # logical replication refuses deletes from a table with no key
    _always("lane_id"),
    _always("workspace"),
    _always("at", BigInteger),
    _always("size", Integer),
    Column("maintenance_at", BigInteger),
    _index("wakeups_by_lane", "lane_id"),
    _index("wakeups_by_time", "at"),
)

# An id that Hookline makes begins with the event's `created_at`, so `events_by_age` finds it. Only others are indexed.
CHOSEN_ID = {
    "sqlite": "position IS NOT NULL AND substr(id, 1, 16) <> printf('evt_%012x', created_at)",
    "postgresql": "position IS NOT NULL AND substr(id, 1, 16) <> 'evt_' || lpad(to_hex(created_at), 12, '0')",
}
events = _table(
    "events",
    _key("key"),
    _always("workspace"),
    _always("id"),
    _always("type"),
    _always("timestamp", BigInteger),
    _always("created_at", BigInteger),
    Column("position", BigInteger),  # null for a test event and for one that waits, which keeps it out of the lists
    _always("source"),
    Column("alias", Name),  # `workspace/Idempotency-Key`, where that is not the id
    Column("correlation_id", Text),
    Column("ordering_key", Text),
    Column("job_id", Name),
    _always("terminal", Boolean),
    Column("sealed_callback", Text),
    Column("traceparent", Text),
    _always("size", Integer),
    _payload("data", nullable=False),  # the JSON `null` once it is erased
    Column("cancelled_at", BigInteger),
    Column("erased_at", BigInteger),
    Column("channels", Text),  # names with a space between them
    Column("external_key", Name),  # `workspace/a second id`, which the publisher chose
    Column("tags", Text),  # names with a space between them
    Column("content_type", Text),  # if it is set, `data` is a JSON string whose text is the raw body
    Column("erase_at", BigInteger),  # when the publisher wants its data erased; null once that is done
    _payload("versions"),  # its older shapes, as a JSON object by label; `size` counts them too
    # For an event that waits or has waited; see `store.events.waiting`.
    Column("waited_since", BigInteger),
    Column("deliver_at", BigInteger),
    Column("debounce", Text),  # a `Debounce`
    Column("superseded_by", Name),  # the id of the event that replaced it
    _index("events_feed", "workspace position", "position IS NOT NULL"),
    _index("events_by_time", "workspace timestamp position", "position IS NOT NULL"),
    _index("events_by_type", "workspace type timestamp position", "position IS NOT NULL"),
    _index("events_by_job", "job_id workspace terminal position", "job_id IS NOT NULL"),
    _index("events_by_correlation", "correlation_id workspace timestamp position", "correlation_id IS NOT NULL"),
    _index("events_swept", "workspace position", "source = 'sweep'"),
    _index("events_by_chosen_id", "id", CHOSEN_ID),
    _index("events_by_alias", "alias", "alias IS NOT NULL", unique=True),
    _index("events_by_external_key", "external_key", "external_key IS NOT NULL", unique=True),
    _index("events_to_erase", "erase_at", "erase_at IS NOT NULL"),
    _index("events_by_age", "created_at"),
)

waiting = _table(  # one row for each event that waits
    "waiting",
    _key("key"),
    _always("workspace"),
    _always("due_at", BigInteger),
    _always("number", BigInteger),  # rises in the order of publishing
    _always("size", Integer),
    Column("debounce_key", Name),  # `workspace/type key`, while a later event can supersede this one
    Column("first_at", BigInteger),  # when the first of the events that led up to this one was published
    _index("waiting_in_order", "workspace due_at number"),
    _index("waiting_by_debounce_key", "debounce_key", "debounce_key IS NOT NULL", unique=True),
    narrow=True,
)

waiting_totals = _table(  # one row for each workspace that has waiting events
    "waiting_totals",
    _key("workspace"),
    _always("events", BigInteger),
    _always("bytes", BigInteger),
    _always("last_number", BigInteger),
    _always("next_due_at", BigInteger),
    _index("waiting_totals_by_time", "next_due_at"),
    narrow=True,
)

event_types = _table(  # the catalogue
    "event_types",
    _key("name"),
    Column("description", Text),
    Column("group_name", Text),
    _always("deprecated", Boolean),
    _always("archived", Boolean, "false"),  # kept, but no part of the catalogue
    _always("created_at", BigInteger),
    _always("updated_at", BigInteger),
    Column("extras", Text),  # JSON with its older schemas and its feature flags
    Column("example", Text),
    Column("schema", Text),  # it refers to nothing outside itself
)

event_blocks = _table(  # see `store.events.blocks`
    "event_blocks",
    _key("workspace"),
    _key("number", BigInteger),
    _always("earliest", BigInteger),
    _always("latest", BigInteger),
    narrow=True,
)

IS_DEAD_LETTER = "reason <> 'cancelled'"  # a query must have these very words to use the indexes of dead letters
_DEAD, _RESOLVED = f"{IS_DEAD_LETTER} AND resolved_at IS NULL", f"{IS_DEAD_LETTER} AND resolved_at IS NOT NULL"
deliveries = _table(
    "deliveries",
    _key("id"),
    _always("workspace"),
    Column("webhook_id", Name),
    _always("event_key"),
    _always("event_type"),
    _always("trigger"),
    Column("replay_of", Name),
    _always("policy", Text),  # packed, or the id of a constant
    _always("payload_format"),
    _always("created_at", BigInteger),
    _always("status", Name, "'pending'"),  # never `delivering`: the queue says that, which saves a write
    Column("reason", Name),
    _always("attempt_count", Integer, "0"),
    Column("last_status", Integer),
    Column("last_duration_ms", Integer),
    Column("deadline_at", BigInteger),
    Column("completed_at", BigInteger),
    Column("resolved_at", BigInteger),
    # The attempt that succeeded; see `store.ledger.attempts`.
    Column("scheduled_at", BigInteger),
    Column("started_at", BigInteger),
    Column("resent", Boolean),
    Column("request", Text),
    _payload("response"),
    Column("api_version", Name),  # its webhook's when it was made, which chooses the shape of the event
    _index("deliveries_by_event", "event_key"),
    # With the status first, the new deliveries of all webhooks share a few pages, so a publish writes far fewer.
    _index("deliveries_by_webhook", "status webhook_id id", "webhook_id IS NOT NULL"),
    _index("deliveries_by_webhook_type", "status webhook_id event_type id", "webhook_id IS NOT NULL"),
    _index("callbacks_by_workspace", "workspace status id", "webhook_id IS NULL"),
    _index("callbacks_by_workspace_type", "workspace event_type status id", "webhook_id IS NULL"),
    _index("dead_by_workspace", "workspace completed_at id", _DEAD),
    _index("dead_by_webhook", "webhook_id completed_at id", _DEAD),
    _index("resolved_by_workspace", "workspace completed_at id", _RESOLVED),
    _index("resolved_by_webhook", "webhook_id completed_at id", _RESOLVED),
)

queue = _table(  # one row for each open delivery
    "queue",
    _key("id"),
    _always("lane_id"),
    _always("state", Name, "'first'"),  # `store.queue.queue` has the states and their transitions
    _always("due_at", BigInteger, "0"),  # from when a worker may take the row
    _always("position", BigInteger),
    _always("size", Integer),
    _always("ordering_key", Text),
    Column("ordering_group", Name),  # `lane/ordering key`, once an ordered lane has seen the row
    _always("attempts", Integer, "0"),  # also the claim's token
    _always("interrupted", Integer, "0"),  # attempts whose worker died
    _always("sender_errors", Integer, "0"),  # attempts that failed on Hookline's side
    Column("deadline_at", BigInteger),
    Column("expires_at", BigInteger),  # the latest start of a waiting retry
    Column("off_reason", Name),  # it was cancelled, or its webhook was turned off, while it was in flight
    Column("prepared", Boolean),  # true if its body is in `transformed`
    # The attempt in flight; see `store.ledger.attempts`.
    Column("scheduled_at", BigInteger),
    Column("started_at", BigInteger),
    Column("bytes", Integer),
    Column("request", Text),
    Column("bytes_ahead", Integer),  # what its row in `transformed` takes, until its first attempt starts
    Column("batch", Name),  # shared by the rows that go in one request
    _always("halvings", Integer, "0"),  # attempts whose batch was halved
    _index("queue_by_batch", "batch", "batch IS NOT NULL AND state = 'retry'"),
    _index("queue_by_lane", "lane_id state due_at position"),
    _index("queue_prepared_ahead", "lane_id bytes_ahead", "bytes_ahead IS NOT NULL"),
    _index("queue_by_expiry", "lane_id expires_at", "expires_at IS NOT NULL"),
    _index("queue_by_group", "ordering_group state position", "ordering_group IS NOT NULL"),
    narrow=True,
)

attempts = _table(  # those that have ended without success
    "attempts",
    _key("delivery_id"),
    _key("number", Integer),
    _always("scheduled_at", BigInteger),
    _always("started_at", BigInteger),
    _always("bytes", Integer),
    Column("completed_at", BigInteger),
    Column("duration_ms", Integer),
    Column("outcome", Name),
    Column("status", Integer),
    Column("connected", Boolean),  # false if the request provably never left
    Column("resent", Boolean),
    Column("decision", Name),
    Column("explanation", Text),
    _always("request", Text),
    _payload("response"),
)

# See `store.queue.transformed`.
transformed = _table("transformed", _key("delivery_id"), _payload("result", nullable=False))

constants = _table(
    "constants",
    _key("id"),
    _always("workspace"),
    Column("webhook_id", Name),
    _always("value", Text),
    _index("constants_by_owner", "workspace webhook_id"),
)

COUNTERS = ("attempts", "retries", "timeouts", "successes", "delivered", "failed", "exhausted", "bytes_sent")
usage = _table(
    "usage",
    _key("workspace"),
    _key("hour", BigInteger),
    _key("lane_id"),  # so that only the holder of a lane's lock writes the row
    _key("event_type"),
    Column("webhook_id", Name),
    *(_always(counter, BigInteger) for counter in COUNTERS),
    _always("duration_ms", BigInteger, "0"),  # of all the attempts together
    _always("last_attempt_at", BigInteger, "0"),  # when the latest of them started
    _index("usage_by_hour", "hour"),
    narrow=True,
)

samples = _table(  # the whole installation by the minute, for the operator's charts
    "samples",
    _key("minute", BigInteger),
    *(_always(name, BigInteger) for name in ("attempts", "failures", "duration_ms", "oldest_pending_ms")),
)

audit = _table(
    "audit",
    _key("id"),
    _always("workspace"),
    _always("at", BigInteger),
    _always("action"),
    _always("actor", Text),
    _always("target_id", Text),
    _always("details", Text),
    _index("audit_by_workspace", "workspace id"),
)

tokens = _table(
    "tokens",
    _key("id"),
    _always("digest"),
    _always("kind"),  # admin, bearer or portal
    _always("workspace"),
    _always("scopes", Text),
    Column("name", Text),
    Column("parent_id", Name),  # the token that made a portal link
    Column("expires_at", BigInteger),
    _always("created_at", BigInteger),
    Column("capabilities", Text),  # only for a portal link that was given some; see `domain.access`
    Column("feature_flags", Text),  # a JSON list
    _index("tokens_by_digest", "digest", unique=True),
    _index("tokens_by_workspace", "workspace id"),
    _index("tokens_by_parent", "parent_id", "parent_id IS NOT NULL"),
    _index("tokens_by_expiry", "expires_at", "parent_id IS NOT NULL"),
)

answers = _table(  # first answers to requests with an idempotency key; a published event is its own answer
    "answers",
    _key("digest"),  # of the token's id, the path and the key
    _always("workspace"),  # `*` for a request that names none
    _always("created_at", BigInteger),
    _always("expires_at", BigInteger),
    Column("sealed_answer", Text),  # null while the first request is in progress
    _always("size", Integer, "0"),  # of `sealed_answer`
    _index("answers_by_workspace", "workspace created_at"),
    _index("answers_by_expiry", "expires_at"),
)

tasks = _table(  # bulk actions in the background; see `operations.bulk.tasks`
    "tasks",
    _key("id"),
    _always("workspace"),  # `*` for an action over all workspaces
    _always("webhook_id"),  # empty for none
    _always("kind"),
    _always("request", Text),
    _always("actor", Text),
    _always("status"),
    Column("error", Text),
    Column("leased_until", BigInteger),  # null once it has ended
    _always("created_at", BigInteger),
    _always("updated_at", BigInteger),
    _always("positions", Text, "'{}'"),  # of its `Work`
    _always("progress", Text, "'{}'"),  # a `Progress`
    _index("tasks_by_workspace", "workspace id"),
    _index("tasks_running", "leased_until", "leased_until IS NOT NULL"),
)

announcements = _table(  # Hookline's own events, on their way to the operator's workspace
    "announcements",
    _key("id"),
    _always("workspace"),  # the one that it is about
    _always("type"),
    _always("at", BigInteger),
    _always("data", Text),
)

mail = _table(  # notices that wait to go to a webhook's contacts, by email or chat; see `background.messages`
    "mail",
    _key("id"),
    _always("workspace"),
    _always("recipient", Text),
    _always("notice", Text),
    _always("created_at", BigInteger),
    _always("due_at", BigInteger),
    _always("attempts", Integer, "0"),
    _always("webhook_id", Name, "''"),
    _always("kind", Name, "''"),  # a `NoticeKind`
    _always("contact", Name, "''"),  # the address in lower case, or a digest of the URL
    Column("sealed_url", Text),  # null for email
    Column("leased_until", BigInteger),
    Column("error", Text),  # of the last try
    _always("goes_alone", Boolean, "false"),  # it is not merged with other workspaces' notices
    _index("mail_by_time", "due_at"),
    _index("mail_by_contact", "contact"),
    _index("mail_by_webhook", "workspace webhook_id"),
)

messages_sent = _table(  # those of the last hour, for the limits on them
    "messages_sent",
    _key("workspace"),
    _key("id"),
    _always("contact"),
    _always("by_chat", Boolean),
    _always("at", BigInteger),
    _index("messages_sent_by_time", "at"),
    narrow=True,
)

"""What anyone may ask of a server: whether it is ready, and what it promises."""

from hookline.core import Core
from hookline.domain.delivery.policy import unpack
from hookline.domain.request.signing import DEFAULT_OVERLAP_SECONDS
from hookline.domain.time import DAY
from hookline.errors import Unavailable
from hookline.models.common import MAX_PAGE_SIZE
from hookline.models.installation.discovery import (
    AdvertisedPolicy,
    DeadLetterTerms,
    Discovery,
    RotationTerms,
    WebhookTerms,
)
from hookline.store.engine.inspection import free_bytes, require_unlocked_tables
from hookline.store.installation import meta
from hookline.store.schema.revisions import revision

_UNREADY_SECONDS = 2  # after a failed write
_ROOM_BESIDE_AN_EVENT = 1024 * 1024  # for its deliveries and the pages of their indexes


def check_ready(core: Core) -> None:
    """Raises unless a publish would be stored.

    A small write proves too little: it can succeed on a disk that has no room for an event. So the disk must have room
    for the largest event, and after a real write has failed, a write of that size must succeed.

    On SQLite, another writer that is at work stands in for the write, which would have to wait for its whole batch.
    """
    database, largest = core.database, core.settings.max_event_bytes
    failed_at = database.write_failed_at
    if failed_at is not None and core.stopwatch() - failed_at < _UNREADY_SECONDS:
        raise Unavailable("the database has just refused a write")
    if (free := free_bytes(database)) is not None and free < largest + _ROOM_BESIDE_AN_EVENT:
        raise Unavailable("the database's disk is full, or nearly so; `hookline doctor` says what to do")
    with database.read() as tx:
        if failed_at is None and tx.would_wait_to_write:
            revision(tx)  # it refuses one that is too new, as a write would
            return
    with database.write() as tx:
        require_unlocked_tables(tx)
        meta.put(tx, "probed_at", str(tx.clock()).ljust(0 if failed_at is None else largest))
    if database.write_failed_at == failed_at:
        database.write_failed_at = None


def discover(core: Core) -> Discovery:
    policy, retention = unpack(core.default_policy), core.settings.retention
    terms = WebhookTerms(
        retry_policy=AdvertisedPolicy(
            max_attempts=policy.max_attempts, backoff=policy.backoff, max_elapsed_ms=policy.max_elapsed_ms
        ),
        dead_letter=DeadLetterTerms(
            retention_days=retention / DAY if retention % DAY else retention // DAY, max_page_size=MAX_PAGE_SIZE
        ),
        secret_rotation=RotationTerms(overlap_seconds=DEFAULT_OVERLAP_SECONDS),
        header_prefix=core.settings.header_prefix,
        signature_schemes=["standard"],
    )
    return Discovery(webhooks=terms)

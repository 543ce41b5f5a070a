"""What anyone may ask of a server: whether it is ready, and what it promises."""

import time

from hookline.core import Core
from hookline.domain.policy import unpack
from hookline.domain.signing import DEFAULT_OVERLAP_SECONDS
from hookline.domain.time import DAY
from hookline.errors import Unavailable
from hookline.models.common import MAX_PAGE_SIZE
from hookline.models.discovery import AdvertisedPolicy, DeadLetterTerms, Discovery, RotationTerms, WebhookTerms
from hookline.store import meta

_SHAKY_SECONDS = 2


def check_ready(core: Core) -> None:
    """A small write can succeed on a full disk or beside a locked table, so a failed real one counts for a while."""
    failed_at = core.database.write_failed_at
    if failed_at is not None and time.monotonic() - failed_at < _SHAKY_SECONDS:
        raise Unavailable("the database has just refused a write")
    with core.database.write() as tx:
        meta.put(tx, "probed_at", str(tx.clock()))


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
        signature_schemes=["standard"],
    )
    return Discovery(webhooks=terms)

"""Proof of ownership. While a webhook's `verified_at` is null, dispatch treats its lane as one that its owner holds.

Every change here has the lane's lock, as a change of the URL has. So an answer counts only for the URL that gave it.
"""

import re

from msgspec import Struct

from hookline.core import Core
from hookline.destinations import kind_of
from hookline.dispatch.round import review_lane
from hookline.dispatch.threads import require_native_threads
from hookline.domain.access import Caller
from hookline.domain.request.signing import Key
from hookline.domain.request.urls import ascii_host
from hookline.domain.time import HOUR, MINUTE, SECOND
from hookline.errors import Conflict
from hookline.models.webhooks.config import WebhookSecrets
from hookline.models.webhooks.verification import Verification
from hookline.models.webhooks.webhooks import Webhook
from hookline.operations.common import existing_workspace, lock_workspace, needs, own_webhook
from hookline.operations.records import secrets_of, webhook_record
from hookline.operations.webhooks.challenges import Challenge, new_challenge, send_challenge
from hookline.store.access import audit
from hookline.store.engine.database import DbRow, Tx
from hookline.store.installation import moves
from hookline.store.queue import lanes
from hookline.store.webhooks import verifications, webhooks

# Between the challenges that are sent unasked. A receiver often gets its secret only after its webhook was made.
RETRY_WAITS = (15 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 12 * HOUR)

_TRY_AGAIN = Verification()
_CANNOT_ANSWER = "a queue cannot answer a challenge, and this host is not a known service; ask the operator"


class Try(Struct, frozen=True):
    webhook_id: str
    verification_id: str
    challenge: Challenge


def note_new_url(core: Core, tx: Tx, caller: Caller, workspace: str, webhook_id: str, webhook: WebhookSecrets) -> None:
    """A queue's credentials are its proof, but only if nothing else can be at its URL, or if the operator gave it."""
    kind = kind_of(webhook.destination)
    is_service = re.fullmatch(kind.service_hosts or "", ascii_host(webhook.url))
    if not core.settings.verify_endpoints or (webhook.destination and (is_service or not caller.confined)):
        _mark_verified(tx, webhook_id)
    else:
        webhooks.change(tx, webhook_id, verified_at=None)
        verifications.begin(tx, workspace, webhook_id, _CANNOT_ANSWER if webhook.destination else None)


def require_consent(core: Core, caller: Caller, url: str) -> None:
    """For a test of a URL that is no webhook. Nothing remembers its answer, so it is asked each time."""
    with core.database.write() as tx:
        workspace = lock_workspace(core, tx, caller.workspace)
        signer = WebhookSecrets(url=url, keys=core.vault.unseal(workspace.sealed_keys, list[Key]))
        challenge = new_challenge(core, tx, workspace, None, signer)
    if fault := send_challenge(core, challenge):
        raise Conflict(f"the URL must first answer a challenge, but {fault}", code="webhook_unverified", field="url")
    with core.database.write() as tx:
        verifications.remove_challenge(tx, challenge.id)


def require_verified(webhook: DbRow) -> None:
    if webhook.verified_at is None:
        raise Conflict(
            "its URL has not answered the challenge yet; verify the webhook first", code="webhook_unverified"
        )


@needs("webhooks:manage")
def verify_webhook(core: Core, caller: Caller, webhook_id: str, request: Verification = _TRY_AGAIN) -> Webhook:
    """Verify a webhook's URL

    Sends a new challenge and waits for the answer. The webhook then has `verifiedAt`, or else `verificationError`.
    One that is verified already is sent nothing. `waive` needs the scope `admin`.
    """
    if request.waive:
        caller.require("admin")
    require_native_threads()
    with core.database.write() as tx:
        lanes.lock(tx, own_webhook(tx, caller, webhook_id).id)
        moves.require_not_moving(tx, caller.workspace)
        if (request.waive or not core.settings.verify_endpoints) and verifications.get(tx, webhook_id):
            _verified(core, tx, caller, webhook_id, waived=True)
        started = start_try(core, tx, webhook_id)
    if started:
        finish_try(core, caller, started, send_challenge(core, started.challenge))
    with core.database.read() as tx:
        return webhook_record(core, own_webhook(tx, caller, webhook_id), caller)


def start_try(core: Core, tx: Tx, webhook_id: str) -> Try | None:
    """The caller has the lane's lock. The next try is planned now, in case this process dies."""
    row, pending = webhooks.get(tx, webhook_id), verifications.get(tx, webhook_id)
    if not (row and pending) or (webhook := secrets_of(core, row)).destination:
        return None
    challenge = new_challenge(core, tx, existing_workspace(tx, row.workspace), webhook_id, webhook)
    due_at = tx.clock() + RETRY_WAITS[pending.tries] if pending.tries < len(RETRY_WAITS) else None
    verifications.change(tx, webhook_id, tries=pending.tries + 1, due_at=due_at)
    return Try(webhook_id, pending.id, challenge)


def finish_try(core: Core, caller: Caller, started: Try, fault: str | None) -> None:
    with core.database.write() as tx:
        lanes.lock(tx, started.webhook_id)
        if not fault:
            verifications.remove_challenge(tx, started.challenge.id)
        if not (pending := verifications.get(tx, started.webhook_id)) or pending.id != started.verification_id:
            return
        if fault:
            verifications.change(tx, started.webhook_id, error=fault)
        else:
            _verified(core, tx, caller, started.webhook_id, waived=False)


def _verified(core: Core, tx: Tx, caller: Caller, webhook_id: str, *, waived: bool) -> None:
    """A new URL's wait does not count toward the pause of a webhook that was failing, as a hold's does not."""
    if pending := verifications.get(tx, webhook_id):
        for state in lanes.lock_states(tx, [webhook_id]):
            state.note_hold(pending.since, tx.clock())
            lanes.save_state(tx, state)
    _mark_verified(tx, webhook_id)
    audit.record(tx, caller, "webhook.verification_waived" if waived else "webhook.verified", webhook_id)
    review_lane(core, tx, webhook_id)


def _mark_verified(tx: Tx, webhook_id: str) -> None:
    webhooks.change(tx, webhook_id, verified_at=tx.clock())
    verifications.remove(tx, webhook_id)

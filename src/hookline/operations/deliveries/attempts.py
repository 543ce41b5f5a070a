"""A stored attempt as its reader may see it.

An answer is masked before it is stored. It is masked again here, because signatures are hidden from some readers only,
a URL may have been made secret since, and version 1.1 stored answers with their secrets.
"""

from contextlib import suppress

from hookline.core import Core
from hookline.crypto.encryption import response_label
from hookline.dispatch.scripts.script_results import read_result
from hookline.domain.access import Caller
from hookline.domain.delivery.request_record import KEPT_BODY_BYTES, add_changes, signatures_in, unpack_response
from hookline.domain.request.echoes import Secret, SecretMask, secrets_sent
from hookline.domain.request.transformation import RequestChanges, Transformed
from hookline.domain.request.url_masks import MASK, mask_url, url_secrets
from hookline.domain.stored import RAISED_BY_DAMAGE
from hookline.domain.time import instant, maybe_instant
from hookline.errors import Unreadable
from hookline.models.deliveries.deliveries import Attempt, AttemptRequest, AttemptResponse
from hookline.operations.webhooks.repair import LOST_CONFIG, readable_config, salvage
from hookline.store.engine.database import DbRow, Tx
from hookline.store.events import events
from hookline.store.ledger import attempts
from hookline.store.webhooks import webhooks


class AttemptReader:
    """For one transaction. It decrypts each webhook's secrets once."""

    def __init__(self, core: Core, tx: Tx, reader: Caller) -> None:
        self._core, self._tx, self._sees_signatures = core, tx, reader.may_resend
        self._webhooks: dict[str, tuple[list[Secret], int | None]] = {}

    def read(self, delivery: DbRow, row: DbRow) -> Attempt:
        request, batch_id = self._request(delivery, row)
        hide_path = delivery.config is not None and (readable_config(delivery) or LOST_CONFIG).secret_url
        secrets = [*self._secrets(delivery, row, request), *url_secrets(request.url, hide_path=hide_path)]
        request.url = mask_url(request.url, hide_path=hide_path)
        if not self._sees_signatures:
            ids = events.id_in(delivery.event_key), delivery.event_type, delivery.id, delivery.webhook_id, batch_id
            for name, signatures in signatures_in(request.headers, ids).items():
                secrets += [(name, each) for each in signatures]
                request.headers[name] = MASK
        mask = SecretMask(secrets)
        return Attempt(
            number=row.number,
            scheduled_at=instant(row.scheduled_at),
            started_at=instant(row.started_at),
            completed_at=maybe_instant(row.completed_at),
            duration_ms=row.duration_ms,
            outcome=row.outcome,
            status=row.status,
            decision=row.decision,
            explanation=row.explanation and mask.in_explanation(row.explanation),
            resent=bool(row.resent),
            batch_id=batch_id,
            request=request,
            response=self._response(delivery, row, mask) if row.response else None,
        )

    def _request(self, delivery: DbRow, attempt: DbRow) -> tuple[AttemptRequest, str | None]:
        """With its batch's id. An empty one if its record is damaged."""
        try:
            recorded = attempts.request_of(self._tx, delivery, attempt)
        except RAISED_BY_DAMAGE:
            return AttemptRequest(method="POST", url="", headers={}, body_digest="", bytes=0), None
        if recorded.lacks_changes and (changes := self._changes(delivery)):
            add_changes(recorded, changes)
        shown = {name: getattr(recorded, name) for name in AttemptRequest.__struct_fields__}
        return AttemptRequest(**shown), recorded.batch_id

    def _changes(self, delivery: DbRow) -> RequestChanges | None:
        """Those that the delivery's script made. None if its result is erased or damaged."""
        with suppress(*RAISED_BY_DAMAGE):
            if isinstance(result := read_result(self._core, self._tx, delivery.workspace, delivery.id), Transformed):
                return result.changes
        return None

    def _response(self, delivery: DbRow, attempt: DbRow, mask: SecretMask) -> AttemptResponse | None:
        """None if it is damaged."""
        label = response_label(delivery.id, attempt.number)
        try:
            stored = self._core.payloads.decrypt(self._tx, delivery.workspace, label, attempt.response)
            headers, text = unpack_response(stored)
        except RAISED_BY_DAMAGE:
            return None
        body = text.encode(errors="replace")
        body = mask.in_body(body, is_cut=len(body) >= KEPT_BODY_BYTES)
        return AttemptResponse(headers=mask.in_headers(headers), body=body.decode(errors="replace"))

    def _secrets(self, delivery: DbRow, attempt: DbRow, request: AttemptRequest) -> list[Secret]:
        if delivery.webhook_id is None:
            return self._of_callback(delivery)
        if delivery.webhook_id not in self._webhooks:
            self._webhooks[delivery.webhook_id] = self._of_webhook(delivery.webhook_id)
        secrets, unchanged_since = self._webhooks[delivery.webhook_id]
        if unchanged_since is not None and unchanged_since < attempt.started_at:
            return secrets
        # The values that were sent may be gone, so whatever the answer gives for their names is masked too.
        sent = [*request.headers.items(), *url_secrets(request.url, hide_path=False)]
        return secrets + [(name, None) for name, value in sent if name and value and MASK in value]

    def _of_webhook(self, webhook_id: str) -> tuple[list[Secret], int | None]:
        """Its secrets, and since when it has had them. None for a webhook that is deleted or damaged."""
        if not (row := webhooks.get(self._tx, webhook_id)):
            return [], None
        webhook = salvage(self._core, row)
        secrets = secrets_sent(webhook.url, webhook.headers, hide_path=webhook.secret_url)
        return secrets, row.updated_at if webhook.keys else None

    def _of_callback(self, delivery: DbRow) -> list[Secret]:
        with suppress(Unreadable):
            if (event := events.get(self._tx, delivery.event_key)) and event.sealed_callback:
                return secrets_sent(self._core.vault.unseal(event.sealed_callback, str), {}, hide_path=False)
        return []

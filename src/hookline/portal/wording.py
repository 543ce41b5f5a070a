"""The portal's words for webhooks, attempts and audit entries, and its advice on failures."""

import re
from datetime import datetime
from http import HTTPStatus
from typing import NamedTuple

from hookline.domain.access import PERSON
from hookline.domain.delivery.decision import Outcome, Reason, Trigger
from hookline.domain.delivery.policy import Policy
from hookline.domain.delivery.schedule import schedule
from hookline.domain.routing.missed import Omission
from hookline.domain.text import counted, shortened
from hookline.domain.time import DAY, in_words, millis
from hookline.models import codec
from hookline.models.deliveries.deliveries import Attempt, Delivery
from hookline.models.reports import DeletedWebhook, TokenLabel
from hookline.models.webhooks.webhooks import Webhook
from hookline.portal.formatting import sentence


class Obstacle(NamedTuple):
    label: str
    until: str


HOLD, VERIFICATION = Obstacle("On hold", "the hold ends"), Obstacle("URL not verified", "the URL is verified")

REASONS: dict[Reason, str] = {
    "rejected": "The endpoint refused it",
    "redirect": "The endpoint redirected",
    "blocked": "The address is not allowed",
    "webhook_paused": "The webhook was paused",
    "webhook_disabled": "The webhook was turned off",
    "webhook_deleted": "The webhook was deleted",
    "retries_exhausted": "Every attempt failed",
    "deadline": "Its time ran out",
    "cancelled": "It was cancelled",
    "transformation_failed": "Its transformation failed",
    "filter_failed": "Its filter took too long on this event",
    "damaged": "Its stored data is damaged",
    "expired": "It waited too long behind the webhook’s hold or limits",
    "interrupted": "The sender was interrupted too often",
}
OUTCOMES: dict[Outcome, str] = {
    "timeout": "Timed out",
    "connection_error": "Connection failed",
    "dns_error": "Name not found",
    "tls_error": "TLS failed",
    "auth_error": "No OAuth 2 token",
    "queue_error": "Not taken by the queue",
    "success": "Confirmed by the queue",
    "blocked": "Blocked",
    "sender_error": "Trouble on the sender’s side",
    "unknown": "No answer on record",
}
OMISSIONS: dict[Omission, str] = {
    "off": "It was paused or turned off. Its Recover page can still send the event.",
    "filter_failed": "Its filter takes too long on this event.",
    "created_later": "It was created after the event.",
    "event_types": "Its event types did not include this one.",
    "channels": "It asked for channels that the event does not have.",
    "filter": "Its filter did not match.",
    "unknown": "It had other settings then.",
}
TRIGGERS: dict[Trigger, str] = {"replay": "Replay", "backfill": "Recovered", "recovery": "Found late", "test": "Test"}

_ADVICE: dict[Outcome | int, str] = {
    "timeout": "Answer 2xx as soon as the event is stored, and do the work afterwards. If no request shows in your "
    "log, look for a firewall that drops it.",
    "connection_error": "Check that the server is running, that the URL has the right port, and that it can be "
    "reached from outside your network.",
    "dns_error": "Check the spelling of the host, and that it has a public A or AAAA record.",
    "tls_error": "Check that the certificate is in date, covers this host, and is served with its intermediates. "
    "A private root or a client certificate goes under Certificates in the webhook's settings.",
    "auth_error": "Check the token URL, client id and secret under OAuth 2 in the webhook's settings.",
    "blocked": "Use an https URL on a public address, or ask the operator to allow your network.",
    "unknown": "The request may have arrived. Make sure that your endpoint acts on each event id only once.",
    400: "If your endpoint checks signatures, check that it does so on the raw body, with the current secret.",
    401: "Check that your endpoint has the current signing secret, and that any header or OAuth 2 client "
    "it needs is set here.",
    403: "Check that no firewall, bot filter or CSRF protection stands in front of this path.",
    404: "Check the URL's path, and that the route is deployed.",
    405: "Let this path accept the request's method, or choose another in the webhook's settings.",
    413: "Raise the limit on request bodies in your server or proxy.",
    429: "Set a rate limit in the webhook's settings, so that deliveries wait and spend no attempts.",
}
_ACTORS = {"admin": "Admin token", "hookline": "Server", "operator": "Operator"}
_BOUNDS = {">=": "at least", "<=": "at most"}
_FORM_WORDS = {  # parts of the API's messages, and what a form says in their place
    'as in ["standard"]': "such as standard",
    '["*"]': "*",
    '{"X-Signature": "{signature}"}': "X-Signature: {signature}",
    "leave the key out": "leave this empty",
    "customSignature.key is": "the custom signature’s key is read as",
    "add custom to it, or customSignature has": "tick custom, or the custom signature has",
    "signatureSchemes": "signature schemes",
    "its url and eventTypes": "its URL and event types",
    "clientId and clientSecret": "the client id and client secret",
    "with at least one of ids, type, correlationId, since and until": "by filling in at least one field",
    "not before since": "not before the start",
}


def advice(attempt: Attempt) -> str | None:
    """The advice is for HTTP endpoints. A queue's own words are in the attempt's explanation."""
    return None if is_to_queue(attempt) else _ADVICE.get(attempt.status or attempt.outcome or 0)


def is_to_queue(attempt: Attempt) -> bool:
    """Goes by the attempt's own record, because its webhook may have been given another destination since."""
    return attempt.request.method not in ("POST", "PUT", "PATCH")


def result(attempt: Attempt) -> str:
    """A queue's status may be 200 though it did not take the message, so there the outcome comes first."""
    if attempt.status and not (is_to_queue(attempt) and attempt.outcome in OUTCOMES):
        return _with_phrase(attempt.status)
    return OUTCOMES.get(attempt.outcome, "In flight") if attempt.outcome else "In flight"


def next_attempt(delivery: Delivery, webhook: Webhook | None) -> datetime | None:
    """An endpoint's Retry-After keeps all its deliveries waiting, whatever their own schedules say."""
    if delivery.next_attempt_at and webhook and webhook.throttled_until:
        return max(delivery.next_attempt_at, webhook.throttled_until)
    return delivery.next_attempt_at


def _with_phrase(status: int) -> str:
    return f"{status} {HTTPStatus(status).phrase}" if status in set(HTTPStatus) else str(status)


def consequence(attempt: Attempt, following: Attempt | None) -> str:
    """An attempt's explanation, without the status code that its heading shows.

    The stored text says when the next attempt was planned. That may never have come, so this says what happened.
    """
    parts = (attempt.explanation or "").partition("; next attempt")[0].split("; ")
    if following and attempt.completed_at:
        waited = max(0, millis(following.started_at) - millis(attempt.completed_at))
        parts.append(f"tried again after {in_words(waited)}")
    text = "; ".join(part for part in parts if part and part != str(attempt.status))
    return text and sentence(text)


def attempts(policy: Policy) -> str:
    """As in `3 attempts over 12 min`. It counts only those that the policy's time limit leaves room for."""
    plan = schedule(policy)
    count = counted(len(plan.attempts), "attempt")
    return f"{count} over {in_words(plan.total_wait_ms)}" if plan.total_wait_ms else count


def actor(written: str, label: TokenLabel | None) -> str:
    """Who made an audited change. `written` is the entry's `actor`, such as `token:tok_…`."""
    if written.startswith(PERSON):
        return written.removeprefix(PERSON)
    kind = written.partition(":")[0]
    return token(label, link=kind == "portal") if kind in ("token", "portal") else _ACTORS.get(kind, written)


def token(label: TokenLabel | None, *, link: bool) -> str:
    kind = "API token"
    if link:
        kind = "Read-only link" if label and label.read_only else "Portal link"
    return f"{kind} “{shortened(label.name, 60)}”" if label and label.name else kind


def plainly(message: str) -> str:
    """Rewords the JSON decoder's complaints about a limit, such as `expected int >= 1`, and the API's own words."""
    if found := re.fullmatch(r"expected (int|float|array of length) ([<>]=) ([0-9.e+-]+)", message):
        bound = f"{_BOUNDS[found[2]]} {float(found[3]):,.10g}"
        return f"give {bound}" if found[1].startswith("array") else f"give a number that is {bound}"
    for words, plain in _FORM_WORDS.items():
        message = message.replace(words, plain)
    return message


def detail(value: object) -> str:
    """One value of an audit entry's details, as text."""
    if value in (None, [], {}):
        return "none"
    if isinstance(value, dict):
        return codec.encode(value).decode()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(detail, value)) if isinstance(value, list) else str(value)


def name(webhook: Webhook) -> str:
    """The first line of its description or, if it has none, its URL without the scheme."""
    return shortened((webhook.description or "").strip().partition("\n")[0] or webhook.url.partition("://")[2], 60)


def state(webhook: Webhook) -> str:
    """A webhook's badge. The API's `health` stays `healthy` until a delivery is given up, which can take days."""
    if isinstance(webhook, DeletedWebhook):
        return "deleted"
    if webhook.disabled and webhook.health != "paused":
        return "off"
    if not (webhook.verified_at or webhook.disabled):
        return "unverified"
    if webhook.held and not webhook.disabled:
        return "held"
    return "retrying" if webhook.health == "healthy" and webhook.failing_since else webhook.health


def expires_soon(moment: datetime, now: int) -> bool:
    return millis(moment) - now <= 30 * DAY

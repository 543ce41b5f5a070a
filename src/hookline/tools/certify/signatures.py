"""The marks that a sender puts on a request: the event's id and the signature."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

from hookline.codec import decode
from hookline.domain.signing import Key, Message, sign
from hookline.domain.time import SECOND
from hookline.errors import HooklineError
from hookline.receiver import VerificationError, verify
from hookline.tools.certify.promise import dig
from hookline.tools.local_receiver import Arrival


def event_ids(arrival: Arrival) -> frozenset[str]:
    """Every id that the request gives its event, in a header or at the top of the body."""
    ids = {value for name, value in arrival.headers.items() if name == "webhook-id" or name.endswith("-event-id")}
    with suppress(HooklineError):
        if isinstance(written := dig(decode(arrival.body, object), "id"), str):
            ids.add(written)
    return frozenset(ids)


def without_ids(arrival: Arrival) -> bytes:
    body = arrival.body
    for event_id in event_ids(arrival):
        body = body.replace(b'"%s"' % event_id.encode(), b"")
    return body


def signed_at(arrival: Arrival) -> int | None:
    """On the sender's clock, rounded down to the second."""
    written = arrival.headers.get("webhook-timestamp") or arrival.headers.get("openwop-timestamp", "")
    return int(written) * SECOND if re.fullmatch("[0-9]{1,11}", written) else None


def is_signed(arrival: Arrival) -> bool:
    return "webhook-signature" in arrival.headers or "openwop-signature" in arrival.headers


def signature_fault(arrival: Arrival, secrets: Sequence[str]) -> str | None:
    """The timestamp's age is left out of it, since the sender's clock may be off."""
    if "webhook-signature" not in arrival.headers and "openwop-signature" in arrival.headers:
        message, now = Message("", "", "", arrival.body), signed_at(arrival) or 0
        good = [sign(["openwop"], [Key(secret, b"")], message, now)["OpenWOP-Signature"] for secret in secrets]
        return None if arrival.headers["openwop-signature"] in good else "its OpenWOP-Signature does not match"
    try:
        verify(arrival.body, arrival.headers, secrets, tolerance=math.inf)
    except VerificationError as error:
        # What follows the semicolon is advice for the author of a receiver.
        return None if error.code == "bad_body" else error.detail.partition(";")[0]
    return None

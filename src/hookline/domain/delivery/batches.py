"""The rules for a request that carries several deliveries: its limits, its id, and what its answer means.

Slots, rate, concurrency and health count requests. Leases, attempts and decisions are for each delivery, and each
member's record has its own copy of the request, so erasure, retention and export count no references to a shared row.

- New deliveries go together if they have one policy, format and API version. From then on they stay together, so they
  share one history and one decision. A retry, even after a crash, has the same id and overwrites its S3 object.
- Halving gives each half its own `queue.batch`, and puts its rows back in the state `first`. So any worker carries on,
  and an ordered lane treats the halves like other first attempts. `halvings` keeps the attempt from counting.
- An ordering key is in one batch at a time, and other keys go on while that batch is retried.
- A round takes about 2,000 batched rows, from the longest unserved lanes first, and each 128 members take one more
  slot. Otherwise one lane could claim 200,000 rows in a transaction.
"""

import hashlib
import re
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from hookline.domain.delivery.decision import Result
from hookline.domain.delivery.statuses import DELIVERY_HEADER
from hookline.domain.request.url_masks import MASK

BATCH_TYPE = "batch"  # stands where a request names its event's type
BATCH_ID = re.compile("batch_[0-9a-f]{32}")

_BLAMES_THE_CONTENT = (400, 413, 422)

_WORD_OR_NOT_ASCII = re.compile(rb"(?P<not_ascii>(?:[\x80-\xff]|\\u[0-9A-Fa-f]{4})+)|%?[0-9A-Za-z]+")
# As in denied, DENIED and AccessDenied. Numbers, and text in base64, hex or percent-encoding, have another form.
_PLAIN_WORD = re.compile(rb"[A-Z]{2,}|(?:[a-z]{2,}+|[A-Z][a-z]{2,}+|No|Id)++")
_CAMEL_CASE_PART = re.compile(rb"[A-Z]?[a-z]+")
_COMPARED_LETTERS = 4  # so that a quote which was cut short is recognised too
_ESCAPE = re.compile(rb"\\(?:u[0-9A-Fa-f]{4}|.)")
_ONLY_WORDS = bytes(byte if bytes([byte]).isalnum() else ord(" ") for byte in range(256))
_ENVELOPE_KEYS = "type timestamp data"
_NEVER_QUOTING = {"date", "server", "connection", "content-type", "content-length", "retry-after", DELIVERY_HEADER}
_NEVER_QUOTING |= {"x-request-id", "x-amz-request-id"}


class BatchLimits(Struct, frozen=True, gc=False):
    """The defaults are those of a webhook that has no `batch`."""

    max_events: int = 1
    max_wait_ms: int = 0
    max_bytes: int = 0  # a first member is taken whatever its size


def batch_id(context: str, event_ids: Iterable[str]) -> str:
    """`context` is all else that tells two batches apart. No id has a line break."""
    return "batch_" + hashlib.sha256("\n".join([context, *event_ids]).encode()).hexdigest()[:32]


def must_halve(result: Result) -> bool:
    """Whether the answer to several deliveries may be about one only, or their number, and so judges none."""
    is_gone = result.refusal is not None and result.refusal.gone
    return result.outcome == "http_error" and result.status in _BLAMES_THE_CONTENT and not is_gone


def without_quotes(result: Result, body: bytes, public: Iterable[str]) -> Result:
    """Masks all of a shared answer but its status, the words in `public`, and plain words that `body` does not have.

    The answer is stored with every member. Erasing one event leaves the others' records as they are, so those must
    never hold its data, in any encoding.
    """
    headers = {name: value.encode() for name, value in (result.headers or {}).items() if name not in _NEVER_QUOTING}
    if not any(map(_WORD_OR_NOT_ASCII.search, [result.body, result.error.encode(), *headers.values()])):
        return result
    harmless = _words(" ".join([_ENVELOPE_KEYS, str(result.status), *public]).encode())
    private = {word[:_COMPARED_LETTERS] for word in _words(body) - harmless}
    sent_only_ascii = body.isascii() and b"\\u" not in body  # other characters can be quoted in either spelling

    def masked(text: bytes) -> bytes:
        return _WORD_OR_NOT_ASCII.sub(lambda found: MASK.encode() if may_quote(found) else found[0], text)

    def may_quote(found: re.Match[bytes]) -> bool:
        if found["not_ascii"]:
            return not sent_only_ascii
        if (word := found[0]).lower() in harmless:
            return False
        parts = word, *_CAMEL_CASE_PART.findall(word)
        return not _PLAIN_WORD.fullmatch(word) or any(each[:_COMPARED_LETTERS].lower() in private for each in parts)

    ours, opening, theirs = result.error.partition(" (")  # see `Result.summary_without_quote`
    return replace(
        result,
        body=masked(result.body),
        error=ours + opening + masked(theirs.encode()).decode() if result.status else result.error,
        headers=result.headers and result.headers | {name: masked(value).decode() for name, value in headers.items()},
    )


def _words(text: bytes) -> set[bytes]:
    """In lower case. A word that follows a JSON escape is there twice: as it was sent, and as it reads once decoded."""
    if b"\\" in text:
        text += b" " + _ESCAPE.sub(b" ", text)
    return set(text.lower().translate(_ONLY_WORDS).split())

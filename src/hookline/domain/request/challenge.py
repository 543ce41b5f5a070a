"""Proof of ownership: whoever runs a URL shows that they want webhooks, by answering a challenge."""

import json

from hookline.domain.json_text import json_object

TYPE = "verification"

_LONGEST_BODY = 4096  # bytes, so that no event is parsed to find out that it is none


def challenge_body(challenge: str) -> bytes:
    return json.dumps({"type": TYPE, "challenge": challenge}, separators=(",", ":")).encode()


def answer_to(body: bytes) -> str | None:
    """For a receiver: the body of its answer, or None if the request is no challenge."""
    given = json_object(body) if len(body) <= _LONGEST_BODY else None
    if (
        given
        and given.keys() == {"type", "challenge"}
        and given["type"] == TYPE
        and isinstance(given["challenge"], str)
    ):
        return json.dumps({"challenge": given["challenge"]})
    return None


def fault_in(answer: bytes, challenge: str) -> str | None:
    """Why the body of a 2xx answer proves nothing. It quotes no part of the body."""
    given = json_object(answer) or {}
    if "challenge" not in given:
        return 'the answer has no challenge; answer with the JSON {"challenge": "…"}'
    if given.get("type") == TYPE:  # many servers echo whatever they are sent
        return "the answer repeats the whole request; answer with the challenge alone"
    return None if given["challenge"] == challenge else "the answer has another challenge than the request"

"""A retry policy as form fields, and back. The fields have the API's names, so that its errors find them."""

from collections.abc import Callable, Mapping
from typing import Any

from hookline import codec
from hookline.domain.policy import Policy, PolicySpec
from hookline.domain.time import DAY, HOUR, MINUTE, SECOND, parse_duration
from hookline.errors import Invalid

CUSTOM = "custom"
_UNITS = (("d", DAY), ("h", HOUR), ("m", MINUTE), ("s", SECOND), ("ms", 1))


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def number(text: str) -> int | float:
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise Invalid("give a number, with a point for any decimals") from None


_READERS: dict[str, Callable[[str], Any]] = {
    "waitsMs": lambda text: [parse_duration(each) for each in text.split(",") if each.strip()],
    "maxAttempts": number,
    "timeoutMs": parse_duration,
    "jitter": number,
    "retryOn": words,
    "maxRetryAfterMs": parse_duration,
    "maxElapsedMs": parse_duration,
    "pauseOnGone": bool,
}
_EMPTY_COUNTS = ("waitsMs", "retryOn", "pauseOnGone")  # any other field that is left empty takes its default


def policy_values(written: str | PolicySpec | None, policy: Policy) -> dict[str, str]:
    waits = list(policy.waits_ms)
    while len(waits) > 1 and waits[-1] == waits[-2]:
        waits.pop()
    bound = written.max_elapsed_ms if isinstance(written, PolicySpec) else None
    custom = {
        "waitsMs": ", ".join(map(_exactly, waits)),
        "maxAttempts": str(policy.max_attempts) if len(waits) < len(policy.waits_ms) else "",
        "timeoutMs": _exactly(policy.timeout_ms),
        "jitter": f"{policy.jitter:g}",
        "retryOn": ", ".join(policy.retry_on),
        "maxRetryAfterMs": _exactly(policy.max_retry_after_ms),
        "maxElapsedMs": _exactly(bound) if bound else "",
        "pauseOnGone": "on" if policy.pause_on_gone else "",
    }
    choice = CUSTOM if isinstance(written, PolicySpec) else (written or "").strip().lower()
    return {"retryPolicy": choice} | {f"retryPolicy.{key}": value for key, value in custom.items()}


def read_policy(values: Mapping[str, str]) -> str | PolicySpec | None:
    if (choice := values.get("retryPolicy", "")) != CUSTOM:
        return choice or None
    spec = {}
    for key, read in _READERS.items():
        if (text := values.get(f"retryPolicy.{key}", "").strip()) or key in _EMPTY_COUNTS:
            try:
                spec[key] = read(text)
            except Invalid as error:
                raise Invalid(error.message, field=f"retryPolicy.{key}") from None
    try:
        return codec.convert(spec, PolicySpec)
    except Invalid as error:
        raise error.within("retryPolicy") from None


def _exactly(ms: int) -> str:
    terms = []
    for label, unit in _UNITS[ms < 2 * DAY :]:
        whole, ms = divmod(ms, unit)
        terms += [f"{whole}{label}"] if whole else []
    return " ".join(terms) or "0s"

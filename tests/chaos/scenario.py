"""The events and the webhooks of a run. Everything about an event follows from its number."""

from collections.abc import Callable
from datetime import UTC, datetime

from msgspec import Struct

BATCH = 100  # consecutive events, which belong to one workspace
_WORKSPACE_OF_BATCH = (
    "acme",
    "initech",
    "umbrella",
    "acme",
    "globex",
    "initech",
    "acme",
    "umbrella",
    "initech",
    "acme",
)
WORKSPACES = sorted(set(_WORKSPACE_OF_BATCH))
WORKSPACE_CONCURRENCY = {"globex": 40}

TIMEOUT_MS = 2000
WAIT_MS = 1500  # of the events that are scheduled or debounced
SUPERSEDED_SHARE = 2 / 500  # of all events
# Each run gives another body, so a result that was not kept for the next attempt would show at the receiver.
_SCRIPT = """function handler(w) {
    w.cancel = w.payload.amount == %d;
    w.payload = {script: Math.random(), shape: w.payload.shape};
    return w;
}"""
_AMOUNT_THAT_SCRIPTS_DROP = 7


def event_id(number):
    return f"e{number}"


def number_of(event_id):
    return int(event_id.removeprefix("e"))


def workspace_of(number):
    return _WORKSPACE_OF_BATCH[number // BATCH % len(_WORKSPACE_OF_BATCH)]


def ordering_key(number):
    return str(number % 397)


def amount(number):
    return number % 100


def channel(number):
    return "eu" if number % 23 == 0 else "us"


def is_scheduled(number):
    return number % 50 == 11 and workspace_of(number) != "umbrella"  # whose events must arrive in order of number


def is_debounced(number):
    return number % 500 in (41, 42, 43)  # three in one batch, of which the last is sent


def is_superseded(number):
    return is_debounced(number) and is_debounced(number + 1)


def older_shapes(number):
    """Their labels, oldest first."""
    return ((), ("v2",), ("v2", "v10"))[number % 3]


def shape(number, api_version):
    """Which of the event's shapes a webhook on that version gets."""
    serving = (each for each in older_shapes(number) if api_version and int(each[1:]) >= int(api_version[1:]))
    return next(serving, "newest")


def event(number, now):
    wait = {}
    if is_scheduled(number):
        wait = {"deliverAt": datetime.fromtimestamp((now + WAIT_MS) / 1000, UTC).isoformat()}
    elif is_debounced(number):
        wait = {"debounce": {"key": str(number // BATCH), "waitMs": WAIT_MS}}
    return wait | {
        "id": event_id(number),
        "type": "order.paid",
        "data": {"amount": amount(number), "shape": "newest"},
        "versions": {each: {"amount": amount(number), "shape": each} for each in older_shapes(number)},
        "channels": [channel(number)],
        "orderingKey": ordering_key(number),
    }


class Webhook(Struct, frozen=True, kw_only=True):
    workspace: str
    conditions: dict = {}  # its channels and filter, as the API takes them
    wants: Callable[[int], bool] = lambda number: True  # the same in Python, so that the audit need not ask Hookline
    max_concurrency: int = 200
    rate: int | None = None
    ordered: bool = False
    circuit_breaker: bool = False
    scripted: bool = False
    batch: dict | None = None
    api_versions: tuple[str | None, ...] = (None,)  # it starts on the first, and is moved among them
    max_attempts: int = 4
    max_elapsed_ms: int = 600_000

    def script_drops(self, number):
        return self.scripted and amount(number) == _AMOUNT_THAT_SCRIPTS_DROP

    def definition(self, url):
        return self.conditions | {
            "url": url,
            "maxConcurrency": self.max_concurrency,
            "rateLimitPerSecond": self.rate,
            "ordered": self.ordered,
            "circuitBreaker": self.circuit_breaker,
            "batch": self.batch,
            "apiVersion": self.api_versions[0],
            "transformation": _SCRIPT % _AMOUNT_THAT_SCRIPTS_DROP if self.scripted else None,
            "retryPolicy": {
                "waitsMs": [500],
                "timeoutMs": TIMEOUT_MS,
                "maxAttempts": self.max_attempts,
                "maxElapsedMs": self.max_elapsed_ms,
            },
        }


def _amounts(start, end):
    conditions = {"filter": {"data": {"amount": {"$gte": start, "$lt": end}}}}
    return {"conditions": conditions, "wants": lambda number: start <= amount(number) < end}


_EU = {"conditions": {"channels": ["eu"]}, "wants": lambda number: channel(number) == "eu"}
_SMALL_IN_EU = {
    "conditions": {"channels": ["eu", "asia"], "filter": {"data": {"amount": {"$lt": 25}}}},
    "wants": lambda number: channel(number) == "eu" and amount(number) < 25,
}
_SMALL_IN_V10 = {
    "conditions": {"filter": {"data": {"shape": "v10", "amount": {"$lt": 20}}}},
    "wants": lambda number: shape(number, "v3") == "v10" and amount(number) < 20,
    "api_versions": ("v3",),
}
_MOVING = {"api_versions": ("v1", "v2", "v3", "v11", None)}

# Every event has a webhook that gets it. Those with tight limits get few events, so that they do not set the pace.
WEBHOOKS = {
    "plain": Webhook(workspace="acme", **_MOVING),
    "rate-limited": Webhook(workspace="acme", **_EU, rate=25),
    "narrow": Webhook(workspace="acme", **_SMALL_IN_EU, max_concurrency=3),
    "small-amounts": Webhook(workspace="globex", **_amounts(0, 50), max_concurrency=30),
    "large-amounts": Webhook(workspace="globex", **_amounts(50, 100), max_concurrency=30, circuit_breaker=True),
    "short-deadline": Webhook(workspace="initech", max_attempts=100, max_elapsed_ms=10_000),
    # Nearly every fault that catches one of its attempts takes the delivery past its deadline.
    "shortest-deadline": Webhook(workspace="initech", **_SMALL_IN_V10, max_elapsed_ms=3000),
    "scripted": Webhook(workspace="initech", **_amounts(0, 10), **_MOVING, scripted=True),
    "ordered": Webhook(workspace="umbrella", ordered=True),
    "batched": Webhook(workspace="globex", **_MOVING, max_concurrency=4, batch={"maxEvents": 25, "maxWaitMs": 200}),
    "ordered-batched": Webhook(
        workspace="umbrella", **_MOVING, ordered=True, max_concurrency=5, batch={"maxEvents": 500}
    ),
    "ordered-scripted": Webhook(workspace="umbrella", **_EU, ordered=True, scripted=True),
}


_NAMES_IN = {each: [name for name in WEBHOOKS if WEBHOOKS[name].workspace == each] for each in WORKSPACES}


def is_wanted(name, number):
    """Whether that webhook must get a delivery of the event."""
    webhook = WEBHOOKS[name]
    return webhook.workspace == workspace_of(number) and webhook.wants(number) and not is_superseded(number)


def audience(number):
    return [name for name in _NAMES_IN[workspace_of(number)] if is_wanted(name, number)]

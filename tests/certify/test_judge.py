from itertools import accumulate

import pytest
from hypothesis import strategies as st

from hookline.domain.time import HOUR
from hookline.tools.certify.evidence import Account, Ending, Evidence
from hookline.tools.certify.gaps import judge_gaps
from hookline.tools.certify.judge import judge
from hookline.tools.certify.promise import Promise, read_promise
from hookline.tools.local_receiver import Arrival
from tests.support.properties import for_all


def evidence(gaps, promise, account=None):
    times = accumulate([0, *gaps])
    attempts = tuple(Arrival(at=at, method="POST", target="/", headers={}, body=b"{}") for at in times)
    return Evidence(promise=promise, now=attempts[-1].at, attempts=attempts, account=account)


@pytest.mark.parametrize(
    ("bound", "wait", "window"),
    [
        (5000, 0, 35_000),
        (5000, 1000, 35_000),
        (5000, 60_000, 60_000),
        (None, 0, 90_000),
        (None, 10_000, 90_000),
        (None, 2 * HOUR, HOUR),
        (2 * HOUR, 0, HOUR),
    ],
)
def test_the_window(bound, wait, window):
    assert Promise(max_elapsed_ms=bound).window(wait) == window


@pytest.mark.parametrize("bound", ["9000", True, 0, -1, 1.5, 1e300, None, [], {}])
def test_a_malformed_bound_counts_as_none_and_spoils_nothing_else(bound):
    policy = {"maxAttempts": 3, "backoff": "fixed", "maxElapsedMs": bound}
    assert read_promise(policy) == Promise(max_attempts=3, backoff="fixed")


@for_all(
    first=st.integers(100, 60_000),
    growth=st.sampled_from([1, 2, 3]),
    jitters=st.lists(st.floats(0, 0.999), min_size=1, max_size=8),
    published=st.booleans(),
)
def test_no_jitter_convicts(first, growth, jitters, published):
    waits = tuple(first * growth**index for index in range(len(jitters)))
    backoff = "fixed" if growth == 1 else "exponential"
    promise = Promise(max_attempts=len(waits) + 1, backoff=backoff, waits_ms=waits if published else None)
    gaps = [int(wait * (1 + jitter)) for wait, jitter in zip(waits, jitters, strict=True)]
    assert judge_gaps(evidence(gaps, promise))[0] != "fail"


def test_an_attempt_made_again_after_a_crash_convicts_nobody():
    promise = Promise(max_attempts=2, backoff="fixed", waits_ms=(5000,))
    account = Account(event_id="evt", interrupted=1, ending=Ending(reason="retries_exhausted", at=None))
    verdicts = {row.id: row.verdict for row in judge(evidence([1000, 5000], promise, account))}
    assert (verdicts["max_attempts"], verdicts["backoff"]) == ("pass", "blocked")

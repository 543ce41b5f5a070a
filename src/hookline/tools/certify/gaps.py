"""Whether the gaps between attempts match the advertised backoff.

Jitter may double a wait and a backlog may add any amount, so a long gap is never a failure. The check fails on a gap
shorter than its wait, and on three or more gaps that grow under `fixed` or stay level under `exponential`.
"""

from itertools import pairwise

from hookline.domain.time import in_words
from hookline.tools.certify.evidence import Evidence, Finding

NOISE_MS = 50
_MAX_GAPS_SHOWN = 8


def check_gaps(evidence: Evidence) -> Finding:
    policy, record = evidence.policy, evidence.record
    gaps = [later.at - earlier.at for earlier, later in pairwise(evidence.attempts)]
    seen = ", ".join(map(in_words, gaps[:_MAX_GAPS_SHOWN])) + (", …" if len(gaps) > _MAX_GAPS_SHOWN else "")
    if policy.backoff is None:
        return "blocked", "no backoff is advertised"
    if policy.max_attempts == 1:
        return "pass", "with one attempt there is no gap"
    if not gaps:
        return "blocked", "there was no second attempt to measure"
    if record and (record.interrupted or record.unanswered):
        return "blocked", "the sender restarted or the network failed, which upsets the gaps; run it again"

    for number, (gap, wait) in enumerate(zip(gaps, policy.waits_ms or (), strict=False), 2):
        if gap < wait - NOISE_MS - wait // 100:  # two clocks tick at slightly different rates
            return "fail", f"attempt {number} came after {in_words(gap)}, and its wait is {in_words(wait)}"
    # Until the last attempt, growing gaps may only be a backlog that is about to clear.
    complete = evidence.ended or len(evidence.attempts) == policy.max_attempts
    if policy.backoff != "exponential" and len(gaps) >= 3 and _grows(gaps, factor=1.5):
        if complete:
            return "fail", f"the gaps keep growing, and backoff is {policy.backoff}: {seen}"
        return "blocked", f"the gaps have grown so far: {seen}"
    if policy.waits_ms:
        return "pass", f"no attempt came before its wait was over: {seen}"
    if policy.backoff == "none":
        return "pass", f"no wait is promised: {seen}"
    if max(gaps) < NOISE_MS:
        return "blocked", f"the gaps are too short to tell from no wait at all: {seen}"
    if policy.backoff == "fixed" or policy.max_attempts == 2:
        late = max(gaps) > 2 * min(gaps) + NOISE_MS
        return "pass", f"some attempts were late: {seen}" if late else seen
    if len(gaps) >= 2 and (_grows(gaps) or gaps[-1] > 1.5 * min(gaps) + NOISE_MS):
        return "pass", f"the gaps grow: {seen}"
    if complete and len(gaps) >= 3 and max(gaps) <= 1.1 * gaps[0] + NOISE_MS:
        return "fail", f"the gaps never grow, and backoff is exponential: {seen}"
    return "blocked", f"these gaps are too few or too uneven to show growth: {seen}"


def _grows(gaps: list[int], factor: float = 1) -> bool:
    return all(later > max(earlier + NOISE_MS, earlier * factor) for earlier, later in pairwise(gaps))

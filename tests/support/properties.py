"""Hypothesis, set to try the same examples on every run and to time nothing."""

import hypothesis

_STEADY = hypothesis.settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)


def for_all(*strategies, **named):
    return lambda test: _STEADY(hypothesis.given(*strategies, **named)(test))

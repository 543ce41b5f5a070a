"""A lane's next wake-up, against the rules for what may start: never late, and never spinning."""

from hypothesis import strategies as st
from msgspec.structs import replace

from hookline.domain.delivery.lane import FlowLimits, LaneState
from hookline.domain.delivery.wakeup import (
    AT_ONCE,
    IN_LINE_RECHECK_MS,
    LEASE_RECHECK_MS,
    LOOK_AGAIN_MS,
    PARKED,
    NextWakeup,
    Outlook,
    next_wakeup,
)
from hookline.domain.time import DAY, MINUTE, SECOND
from tests.support.properties import for_all

NOW = 1_800_000_000_000
_past, _any_time = st.integers(NOW - MINUTE, NOW), st.integers(NOW - MINUTE, NOW + MINUTE)
_seldom = st.sampled_from([False, False, False, True])
outlooks = st.builds(
    Outlook,
    limits=st.builds(
        FlowLimits, st.integers(1, 5), st.sampled_from([None, 0.05, 1, 300]), circuit_breaker=st.booleans()
    ),
    state=st.builds(
        LaneState,
        st.just("lane"),
        failures=st.integers(0, 8),
        failing_since=st.just(NOW - MINUTE),
        last_attempt_at=_past,
        tokens=st.floats(0, 2),
        tokens_at=st.none() | _past,
        resume_at=st.just(0) | _any_time,
        window=st.none() | st.integers(1, 3),
    ),
    held=_seldom,
    workspace_is_limited=_seldom,
    look_again=_seldom,
    in_flight=st.integers(0, 3),
    first_lease_end=_any_time,
    next_due_at=st.sampled_from([None, 0]) | _any_time,
    waiting=st.none() | st.integers(1, 9),
    retry_expires_at=st.none() | _any_time,
    backlog_expires_at=st.none() | _any_time,
    more_maintenance=_seldom,
).map(lambda lane: lane if lane.in_flight else replace(lane, first_lease_end=None))


def can_start(lane, at):
    return lane.next_due_at is not None and lane.next_due_at <= at and lane.room(at) > 0


@for_all(outlooks)
def test_a_lane_with_an_open_delivery_always_has_a_wakeup(lane):
    if lane.in_flight or lane.next_due_at is not None:
        assert next_wakeup(lane, NOW)


@for_all(outlooks)
def test_a_lane_wakes_by_the_time_that_it_can_start(lane):
    allowance = LOOK_AGAIN_MS if lane.look_again else IN_LINE_RECHECK_MS if lane.is_in_line(NOW) else 0
    wakeup = next_wakeup(lane, NOW)
    if first := next((at for at in range(NOW, NOW + 2 * MINUTE, 100) if can_start(lane, at)), None):
        assert wakeup.size > 0 and wakeup.at <= first + allowance


@for_all(outlooks)
def test_a_lane_wakes_for_each_kind_of_maintenance_even_while_it_is_held(lane):
    chores = [max(lane.first_lease_end, NOW + LEASE_RECHECK_MS)] if lane.in_flight else []
    chores += [NOW] * lane.more_maintenance + ([lane.retry_expires_at + 1] if lane.retry_expires_at else [])
    chores += [lane.backlog_expires_at] if lane.backlog_expires_at and lane.next_due_at is not None else []
    if chores:
        wakeup = next_wakeup(lane, NOW)
        assert wakeup.at <= wakeup.maintenance_at <= min(chores)


@for_all(outlooks)
def test_a_lane_does_not_wake_for_nothing(lane):
    wakeup = next_wakeup(lane, NOW)
    if wakeup and wakeup.at not in (wakeup.maintenance_at, PARKED) and not lane.look_again:
        at = max(wakeup.at, NOW)
        assert can_start(lane, at) and wakeup.size <= lane.room(at)


def test_the_lines_of_the_table():
    def wakeup(limits=FlowLimits(2), **facts):  # noqa: B008
        return next_wakeup(Outlook(limits=limits, state=LaneState("lane", tokens_at=NOW), **facts), NOW)

    assert wakeup() is None
    assert wakeup(backlog_expires_at=NOW) is None
    assert wakeup(next_due_at=0, waiting=1) == NextWakeup(AT_ONCE, 1, None)
    assert wakeup(next_due_at=NOW + 7) == NextWakeup(NOW + 7, 2, None)
    assert wakeup(FlowLimits(2, 0.5), next_due_at=0) == NextWakeup(NOW + 2 * SECOND, 1, None)
    assert wakeup(next_due_at=0, in_flight=2, first_lease_end=NOW + 800) == NextWakeup(NOW + 800, 0, NOW + 800)
    assert wakeup(next_due_at=0, workspace_is_limited=True).at == NOW + 5 * SECOND
    assert wakeup(next_due_at=0, held=True) == NextWakeup(PARKED, 0, None)
    assert wakeup(next_due_at=0, held=True, look_again=True).at == NOW + 10
    assert wakeup(next_due_at=0, held=True, backlog_expires_at=NOW + 9 * DAY) == NextWakeup(NOW + DAY, 0, NOW + DAY)

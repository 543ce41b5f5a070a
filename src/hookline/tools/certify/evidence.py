"""The certifier's observations, which the checks read, and the rows of its report.

The sender's clock may differ from the certifier's, so a time is only compared with another from the same clock.
"""

from typing import Literal

from msgspec import Struct

from hookline.tools.certify.advertised import GRACE_MS, AdvertisedPolicy
from hookline.tools.local_receiver import ReceivedRequest

Verdict = Literal["pass", "fail", "blocked"]
Finding = tuple[Verdict, str]


class DeadLetter(Struct, frozen=True, kw_only=True):
    """The delivery's entry in the dead-letter list."""

    reason: str | None
    at: int | None  # on the sender's clock


class SenderRecord(Struct, frozen=True, kw_only=True):
    """What the sender's API says of the delivery."""

    event_id: str
    dead_letter: DeadLetter | None = None
    missing_at: int | None = None  # when the dead-letter list was last read without it
    list_problem: str | None = None
    started_at: int | None = None  # the first attempt, on the sender's clock
    interrupted: int = 0  # attempts whose worker died; they are made again and do not count
    unanswered: int = 0  # attempts that met a network error, and so may not have arrived
    fetched: Finding | None = None  # the result of reading the event back


class Evidence(Struct, frozen=True, kw_only=True):
    policy: AdvertisedPolicy
    now: int
    window_closed: bool = False  # the time for watching has run out
    attempts: tuple[ReceivedRequest, ...] = ()  # each was answered with 500
    redirected: tuple[ReceivedRequest, ...] = ()  # each was answered with 302
    followed: tuple[ReceivedRequest, ...] = ()  # requests for the address that the 302 named
    secrets: tuple[str, ...] = ()
    record: SenderRecord | None = None  # None with --manual, where the sender's API is not used

    @property
    def dead_letter(self) -> DeadLetter | None:
        return self.record.dead_letter if self.record else None

    @property
    def span(self) -> int:
        """Milliseconds from the first attempt to the latest."""
        return self.attempts[-1].at - self.attempts[0].at

    def overdue(self, at: int | None) -> bool:
        """Whether an advertised bound and the grace had passed at that time."""
        bound = self.policy.max_elapsed_ms
        return bound is not None and at is not None and at >= self.attempts[0].at + bound + GRACE_MS

    @property
    def ended(self) -> bool:
        """Whether a sender that keeps its policy has made its last attempt by now."""
        return self.dead_letter is not None or self.overdue(self.now)


class Row(Struct, frozen=True):
    id: str
    claim: str
    verdict: Verdict
    detail: str


def overall(rows: list[Row]) -> Verdict:
    verdicts = {row.verdict for row in rows}
    return "fail" if "fail" in verdicts else "blocked" if "blocked" in verdicts else "pass"

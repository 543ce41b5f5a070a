"""What the certifier has seen, and the rows that it makes of that.

There are two clocks, and they need not agree. A time is only ever compared with another from the same clock.
"""

from typing import Literal

from msgspec import Struct

from hookline.tools.certify.promise import GRACE_MS, Promise
from hookline.tools.local_receiver import Arrival

Verdict = Literal["pass", "fail", "blocked"]
Finding = tuple[Verdict, str]


class Ending(Struct, frozen=True, kw_only=True):
    """The delivery's entry in the dead-letter list."""

    reason: str | None
    at: int | None  # on the sender's clock


class Account(Struct, frozen=True, kw_only=True):
    """What the sender's API says of the delivery."""

    event_id: str
    ending: Ending | None = None
    missing_at: int | None = None  # when the dead-letter list was last read without it
    list_problem: str | None = None
    started_at: int | None = None  # the first attempt, on the sender's clock
    interrupted: int = 0  # attempts whose worker died; they are made again and do not count
    unanswered: int = 0  # attempts that met a network error, and so may not have arrived
    fetched: Finding | None = None


class Evidence(Struct, frozen=True, kw_only=True):
    promise: Promise
    now: int
    closed: bool = False  # the window has run out
    attempts: tuple[Arrival, ...] = ()  # each was answered with 500
    redirected: tuple[Arrival, ...] = ()  # each was answered with 302
    followed: tuple[Arrival, ...] = ()  # requests for the address that the 302 named
    secrets: tuple[str, ...] = ()
    account: Account | None = None  # None where only the receiver's view is to be had

    @property
    def ending(self) -> Ending | None:
        return self.account.ending if self.account else None

    @property
    def span(self) -> int:
        """From the first attempt to the last so far."""
        return self.attempts[-1].at - self.attempts[0].at

    def overdue(self, at: int | None) -> bool:
        """Whether an advertised bound and the grace had passed at that time."""
        bound = self.promise.max_elapsed_ms
        return bound is not None and at is not None and at >= self.attempts[0].at + bound + GRACE_MS

    @property
    def over(self) -> bool:
        """No honest attempt can follow."""
        return self.ending is not None or self.overdue(self.now)


class Row(Struct, frozen=True):
    id: str
    claim: str
    verdict: Verdict
    detail: str


def overall(rows: list[Row]) -> Verdict:
    verdicts = {row.verdict for row in rows}
    return "fail" if "fail" in verdicts else "blocked" if "blocked" in verdicts else "pass"

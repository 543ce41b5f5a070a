"""The certifier's receiver: it fails every attempt, redirects some, and keeps what it saw."""

import secrets

from hookline.tools.certify.signatures import event_ids, without_ids
from hookline.tools.local_receiver import Answer, Arrival

MOST_KEPT = 1000  # of each kind; ten times the attempts that Hookline lets a policy have


class FailingEndpoint:
    """Its paths are random, so that the retries of an earlier run count for nothing.

    With `one_url`, the failing path does both jobs: the first event gets 500, and any other a 302.
    """

    def __init__(self, *, one_url: bool = False) -> None:
        # A user may have to register the one URL before the run, to learn its secret, so that one is not random.
        root = "/certify" if one_url else f"/{secrets.token_hex(8)}"
        self.failing, self.moving, self.landing = root, f"{root}/moved", f"{root}/landing"
        self.base_url = ""
        self._one_url, self._repeats_ids = one_url, False
        self.attempts: list[Arrival] = []
        self.redirected: list[Arrival] = []
        self.followed: list[Arrival] = []

    def answer(self, arrival: Arrival) -> Answer:
        path = arrival.target.partition("?")[0]  # a proxy in front may have kept a prefix, hence `endswith`
        if path.endswith(self.landing):
            return _keep(self.followed, arrival, Answer(200))
        if not path.endswith((self.failing, self.moving)):
            return Answer(404)
        if arrival.method not in ("POST", "PUT"):  # some senders check a URL as it is registered
            return Answer(200)
        if path.endswith(self.moving) or (self._one_url and self._is_another_event(arrival)):
            return _keep(self.redirected, arrival, Answer(302, {"Location": self.base_url + self.landing}))
        return _keep(self.attempts, arrival, Answer(500))

    def _is_another_event(self, arrival: Arrival) -> bool:
        """The same body under a new id counts as a retry, until the sender shows that it repeats its ids."""
        if not self.attempts:
            return False
        first, ids = self.attempts[0], event_ids(arrival)
        if not self._repeats_ids and any(ids & event_ids(earlier) for earlier in self.attempts):
            self._repeats_ids = True
            self.attempts = [earlier for earlier in self.attempts if event_ids(earlier) & event_ids(first)]
        if self._repeats_ids:
            return not ids & event_ids(first)
        return without_ids(arrival) != without_ids(first)


def _keep(kept: list[Arrival], arrival: Arrival, answer: Answer) -> Answer:
    if len(kept) < MOST_KEPT:
        kept.append(arrival)
    return answer

"""The certifier's receiver: it fails every attempt, redirects some, and keeps what it saw."""

import secrets

from hookline.tools.certify.signatures import event_ids, without_ids
from hookline.tools.local_receiver import Answer, ReceivedRequest

MAX_REQUESTS_KEPT = 1000  # in each list; ten times the attempts that Hookline lets a policy have


class FailingEndpoint:
    """Answers under random paths, so that retries left over from an earlier run are not counted.

    With `one_url`, the failing path does both jobs: the first event gets 500, and any other a 302.
    """

    def __init__(self, *, one_url: bool = False) -> None:
        # A user may have to register the one URL before the run, to learn its secret, so that one is not random.
        root = "/certify" if one_url else f"/{secrets.token_hex(8)}"
        self.failing_path, self.redirecting_path, self.redirect_target = root, f"{root}/moved", f"{root}/landing"
        self.base_url = ""
        self._one_url, self._repeats_ids = one_url, False
        self.attempts: list[ReceivedRequest] = []
        self.redirected: list[ReceivedRequest] = []
        self.followed: list[ReceivedRequest] = []

    def answer(self, request: ReceivedRequest) -> Answer:
        path = request.target.partition("?")[0]  # a proxy in front may have kept a prefix, hence `endswith`
        if path.endswith(self.redirect_target):
            return _record_request(self.followed, request, Answer(200))
        if not path.endswith((self.failing_path, self.redirecting_path)):
            return Answer(404)
        if request.method not in ("POST", "PUT", "PATCH"):  # some senders check a URL as it is registered
            return Answer(200)
        if path.endswith(self.redirecting_path) or (self._one_url and self._is_another_event(request)):
            return _record_request(
                self.redirected, request, Answer(302, {"Location": self.base_url + self.redirect_target})
            )
        return _record_request(self.attempts, request, Answer(500))

    def _is_another_event(self, request: ReceivedRequest) -> bool:
        """The same body under a new id counts as a retry, until the sender shows that it repeats its ids."""
        if not self.attempts:
            return False
        first, ids = self.attempts[0], event_ids(request)
        if not self._repeats_ids and any(ids & event_ids(earlier) for earlier in self.attempts):
            self._repeats_ids = True
            self.attempts = [earlier for earlier in self.attempts if event_ids(earlier) & event_ids(first)]
        if self._repeats_ids:
            return not ids & event_ids(first)
        return without_ids(request) != without_ids(first)


def _record_request(kept: list[ReceivedRequest], request: ReceivedRequest, answer: Answer) -> Answer:
    if len(kept) < MAX_REQUESTS_KEPT:
        kept.append(request)
    return answer

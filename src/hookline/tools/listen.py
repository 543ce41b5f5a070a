"""How `hookline listen` answers: it verifies each request, and follows a script of statuses."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from hookline.domain.request.challenge import answer_to
from hookline.domain.text import words
from hookline.errors import Invalid
from hookline.receiver import VerificationError, verify
from hookline.receiver.events import read_members
from hookline.tools.local_receiver import Answer, ReceivedRequest

REDIRECT_TARGET = "/redirected"


class Exchange(Struct, frozen=True):
    request: ReceivedRequest
    answer: Answer
    verified: bool | None  # None without a secret
    problem: str | None = None


class ScriptedReceiver:
    """Gives `statuses` in turn and then repeats the last. A request that fails verification gets 401 and uses none.

    With `per_event`, a batch gets the turn of the member that has been seen least.
    """

    def __init__(
        self,
        statuses: Sequence[int],
        *,
        secrets: Sequence[str] = (),
        per_event: bool = False,
        delay_ms: int = 0,
        retry_after: str | None = None,
    ) -> None:
        self._statuses, self._secrets, self._per_event = statuses, secrets, per_event
        self._delay_ms, self._retry_after = delay_ms, retry_after
        self._turns = Counter[str | None]()

    def respond(self, request: ReceivedRequest) -> Exchange:
        if self._secrets:
            try:
                verify(request.body, request.headers, self._secrets)
            except VerificationError as error:
                return Exchange(request, Answer(401), False, error.detail)
        if proof := answer_to(request.body):
            return Exchange(request, Answer(200, body=proof), True if self._secrets else None)
        keys: list[str | None] = [None]
        if self._per_event:
            keys = [event.id for event in read_members(request.body)] or [request.standard_header("id")]
        status = self._statuses[min(*[self._turns[key] for key in keys], len(self._statuses) - 1)]
        self._turns.update(keys)
        headers = {"Location": REDIRECT_TARGET} if 300 <= status < 400 else {}
        if status >= 300 and self._retry_after is not None:
            headers["Retry-After"] = self._retry_after
        return Exchange(request, Answer(status, headers, self._delay_ms), True if self._secrets else None)


def parse_statuses(text: str) -> list[int]:
    statuses = words(text)
    if not statuses or not all(re.fullmatch("[2-5][0-9]{2}", each) for each in statuses):
        raise Invalid(f"{text!r} is not a list of statuses from 200 to 599; write it as in 500,500,200")
    return list(map(int, statuses))

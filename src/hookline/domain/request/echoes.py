"""Masks a request's secrets where its answer repeats them, as echo servers and error pages do."""

import base64
import html
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from urllib.parse import quote, quote_plus, unquote

from hookline.domain.json_text import spellings
from hookline.domain.request.url_masks import MASK, url_secrets
from hookline.domain.request.urls import basic_authorization

# The name of a header, parameter or user, and the value that goes with it. None stands for any value.
Secret = tuple[str, str | None]
_Span = tuple[int, int]

_RECOGNISED_BY = 12  # bytes from the start of a secret
_SHORTEST_ANYWHERE = 6  # a shorter secret is masked only as a whole word
_SHORTEST_WORD = 4  # and one that is shorter still, such as the 2 of `v=2`, only after its name
_COMMON_WORDS = ("true", "false", "null")
# These bound the work that one webhook's settings and answers can cause on the sender's thread.
_MOST_PIECES = 64
_MOST_ECHOES = 256

_PIECE = re.compile(rf"[\w.~-]{{{_RECOGNISED_BY},}}", re.ASCII)  # no encoder escapes these characters
_NAME = re.compile(rb"""(?<![\w-])([\w-]++)[\\"']*+ *+[:=]>?[ \\"'\[]*+""")
_QUOTE_BEGINS = re.compile(r" \(|answered \d+ ")
_ANY_VALUE = re.compile(rb"""[^\\"'&<\r\n]*""")


def secrets_sent(url: str, headers: dict[str, str], *, hide_path: bool) -> list[Secret]:
    """What the record of a request masks, given the URL and the custom headers that were really sent."""
    secrets: list[Secret] = [*headers.items(), *url_secrets(url, hide_path=hide_path)]
    return [*secrets, ("Authorization", basic)] if (basic := basic_authorization(url)) else secrets


class SecretMask:
    """Finds a secret as it was sent, as JSON, a URL or HTML spells it, and when only its start is repeated."""

    def __init__(self, secrets: Iterable[Secret]) -> None:
        self._by_name: defaultdict[bytes, list[bytes | None]] = defaultdict(list)
        values: set[str] = set()
        for name, value in secrets:
            if value is None or len(value) < _SHORTEST_ANYWHERE:
                self._by_name[_plain_name(name.encode())].append(None if value is None else value.encode())
            values.update(_parts(value or ""))
        values = {each for each in values if len(each) >= _SHORTEST_WORD and each not in _COMMON_WORDS} - {MASK}
        pieces = sorted(
            {piece for each in values for piece in _PIECE.findall(each)}, key=lambda each: (-len(each), each)
        )
        self._spellings = sorted(each.encode() for each in set(pieces[:_MOST_PIECES]).union(*map(_spelled, values)))
        self._starts = {each[:_RECOGNISED_BY] for each in self._spellings}

    def in_body(self, body: bytes, *, is_cut: bool = False) -> bytes:
        """A body that `is_cut` may end within a secret, with too little of it left to be recognised otherwise."""
        echoes = list(islice(self._echoes(body), _MOST_ECHOES))
        if len(echoes) == _MOST_ECHOES:
            return MASK.encode()
        if is_cut:
            echoes += self._cut_echoes(body)
        kept, done = [], 0
        for start, end in sorted(echoes):
            if start >= done:
                kept += [body[done:start], MASK.encode()]
            done = max(done, end)
        return b"".join([*kept, body[done:]])

    def in_text(self, text: str) -> str:
        return self.in_body(text.encode(errors="replace")).decode(errors="replace")

    def in_headers(self, headers: dict[str, str]) -> dict[str, str]:
        lines = "\n".join(f"{name}: {value}" for name, value in headers.items())
        if self.in_text(lines) == lines:  # as for nearly every answer, in one search
            return headers
        return {name: self._in_header(name, value) for name, value in headers.items()}

    def in_explanation(self, explanation: str) -> str:
        """Hookline's own words stay. A destination's words come after its status, or in parentheses."""
        at = found.end() if (found := _QUOTE_BEGINS.search(explanation)) else len(explanation)
        return explanation[:at] + self.in_text(explanation[at:])

    def _in_header(self, name: str, value: str) -> str:
        known = self._by_name.get(_plain_name(name.encode()), ())
        return MASK if None in known or value.encode() in known else self.in_text(value)

    def _echoes(self, text: bytes) -> Iterator[_Span]:
        for start in self._starts:
            at = text.find(start)
            while at >= 0:
                end = at + self._longest_match(text[at:])
                if end - at >= _SHORTEST_ANYWHERE or not (text[at - 1 : at].isalnum() or text[end : end + 1].isalnum()):
                    yield at, end
                at = text.find(start, end)
        for named in _NAME.finditer(text) if self._by_name else ():
            for value in self._by_name.get(_plain_name(named[1]), ()):
                at = named.end()
                if value is None and (found := _ANY_VALUE.match(text, at)) and found[0]:
                    yield found.span()
                elif value and text.startswith(value, at) and not text[at + len(value) :][:1].isalnum():
                    yield at, at + len(value)

    def _longest_match(self, text: bytes) -> int:
        """Of sorted texts, those that share the longest start with another text are its two neighbours."""
        place = bisect(self._spellings, text)
        return max(
            bisect(range(1, len(each) + 1), False, key=lambda length: not text.startswith(each[:length]))
            for each in self._spellings[max(place - 1, 0) : place + 1]
        )

    def _cut_echoes(self, body: bytes) -> list[_Span]:
        ends = [body[-length:] for length in range(1, _RECOGNISED_BY)]
        cut = [end for end in ends if any(start.startswith(end) for start in self._starts)]
        return [(len(body) - len(end), len(body)) for end in cut if end]


def _parts(value: str) -> Iterator[str]:
    """The value, and the credentials in one such as `Bearer abc`, which an answer may quote alone or decoded."""
    yield from (value, unquote(value))
    scheme, _, credentials = value.partition(" ")
    if scheme.isalpha() and " " not in credentials:
        yield credentials
    if scheme.lower() == "basic":
        with suppress(ValueError):
            user, _, password = base64.b64decode(credentials).decode().partition(":")
            yield password or user


def _spelled(value: str) -> set[str]:
    return {*spellings(value), quote(value), quote(value, safe=""), quote_plus(value), html.escape(value)}


def _plain_name(name: bytes) -> bytes:
    """CGI and WSGI write the header X-Pin as HTTP_X_PIN."""
    return name.lower().replace(b"_", b"-").removeprefix(b"http-")

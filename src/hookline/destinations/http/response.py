"""Reads one HTTP/1.1 response, within limits, whatever the endpoint sends."""

from httptools import HttpParserError, HttpParserUpgrade, HttpResponseParser

from hookline.destinations.http.failures import Failure
from hookline.domain.decision import Result
from hookline.domain.text import printable

KEPT_BODY_BYTES = 4096
_READ_BODY_BYTES = 65_536  # on the wire, where chunk framing and trailers count too


class Response:
    """`status` is set once the final head is in. `finished` means that there is no point in reading on."""

    def __init__(self, max_header_bytes: int) -> None:
        self.status: int | None = None
        self.finished = False
        self.keep_alive = False
        self._max_header_bytes = max_header_bytes
        self._head_bytes = self._body_bytes = 0
        self._status_line_read = False
        self._headers: dict[str, str] = {}
        self._body = self._last_bytes = b""
        self._parser = HttpResponseParser(self)
        # Strictness guards a proxy against smuggling. Here it would only resend to a sloppy server that said yes.
        self._parser.set_dangerous_leniencies(lenient_headers=True, lenient_optional_cr_before_lf=True)

    def feed(self, data: bytes) -> None:
        """Raises `Failure` if no status can come of it."""
        if self.status is None:
            room = self._max_header_bytes - self._head_bytes
            self._head_bytes += len(data)
            self._parse(data[:room])
            if len(data) <= room:
                return
            if self.status is None:
                raise Failure(f"the answer's headers are longer than {self._max_header_bytes:,} bytes; send fewer")
            data = data[room:]
        self._body_bytes += len(data)
        self._parse(data)

    def result(self) -> Result:
        assert self.status is not None
        return Result("success" if 200 <= self.status < 300 else "http_error", self.status, self._headers, self._body)

    def release(self) -> None:
        """Breaks the cycle with the parser, so that no garbage collection is needed."""
        del self._parser

    def _parse(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (HttpParserError, HttpParserUpgrade):
            if self.status is None and not self._status_line_read:
                raise Failure("the answer is not HTTP; check the URL's scheme and port") from None
            # A head with a faulty header, such as two lengths, still says what became of the request once it ends.
            if self.status is None and b"\r\n\r\n" in self._last_bytes + data:
                self.on_headers_complete()
            self.finished, self.keep_alive = self.status is not None, False
        self._last_bytes = (self._last_bytes + data[-3:])[-3:]
        if len(self._body) == KEPT_BODY_BYTES or self._body_bytes > _READ_BODY_BYTES:
            self.finished = True

    def on_message_begin(self) -> None:
        if self.status is not None:
            raise HttpParserError("a second answer to one request")
        self._headers, self._status_line_read = {}, False

    def on_status(self, reason: bytes) -> None:
        self._status_line_read = True

    def on_header(self, name: bytes, value: bytes) -> None:
        if self.status is None:  # else a trailer
            key, text = _text(name).lower(), _text(value)
            self._headers[key] = f"{self._headers[key]}, {text}" if key in self._headers else text

    def on_headers_complete(self) -> None:
        status = self._parser.get_status_code()
        if status >= 200 or status == 101:  # no other answer follows a 101
            self.status = status

    def on_body(self, data: bytes) -> None:
        if self.status is not None:
            self._body += data[: KEPT_BODY_BYTES - len(self._body)]

    def on_message_complete(self) -> None:
        if self.status is not None:
            self.finished, self.keep_alive = True, self.status != 101 and self._parser.should_keep_alive()


def _text(raw: bytes) -> str:
    text = raw.strip().decode(errors="replace")
    return text if text.isprintable() else printable(text.replace("\t", " "))

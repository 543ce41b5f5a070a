"""The portal's cookies. All have the same path and attributes."""

from starlette.requests import Request
from starlette.responses import Response

from hookline.settings import Settings


class Cookies:
    """The cookies that came with one request, and the changes to send with its response."""

    def __init__(self, settings: Settings, request: Request, path: str) -> None:
        self.received = request.cookies
        self._changes: dict[str, tuple[str, int]] = {}
        self._path = path
        https = request.scope["scheme"] == "https" or settings.base_url.lower().startswith("https:")
        # Over plain http, browsers send Sec-Fetch headers only to localhost, where they accept Secure cookies too.
        if settings.portal_frame_origins and (https or "sec-fetch-dest" in request.headers):
            self._attributes = "SameSite=None; Secure; Partitioned"
        else:
            self._attributes = "SameSite=Lax; Secure" if https else "SameSite=Lax"

    def set(self, name: str, value: str, seconds: int) -> None:
        self._changes[name] = value, seconds

    def delete(self, name: str) -> None:
        self.set(name, "", 0)

    def write(self, response: Response) -> None:
        for name, (value, seconds) in self._changes.items():
            cookie = f"{name}={value}; Path={self._path}; Max-Age={seconds}; HttpOnly; {self._attributes}"
            response.headers.append("Set-Cookie", cookie)

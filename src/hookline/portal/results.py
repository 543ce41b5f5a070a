"""One-time results: what a POST tells the page that it redirects to.

A POST that succeeds always redirects, so reloading or going back never repeats it. Its result travels in an encrypted
cookie that the next page deletes, which works across servers and keeps a new secret out of URLs and the database.
The URL names the cookie with `?result=`, so that another tab cannot take it.
"""

import secrets

from msgspec import Struct

from hookline.core import Core
from hookline.domain.time import MINUTE, SECOND
from hookline.errors import Unreadable
from hookline.portal.cookies import Cookies

_PREFIX = "hookline_result_"
_LIFETIME = MINUTE


class Result(Struct, frozen=True):
    message: str
    secret: str | None = None  # a token, link or signing secret, shown with a Copy button


def keep_result(core: Core, cookies: Cookies, result: Result) -> str:
    """Returns the key for the URL."""
    key = secrets.token_hex(6)
    cookies.set(_PREFIX + key, core.vault.seal((core.clock() + _LIFETIME, result)), _LIFETIME // SECOND)
    return key


def take_result(core: Core, cookies: Cookies, key: str) -> Result | None:
    if not (key.isascii() and key.isalnum() and (sealed := cookies.received.get(_PREFIX + key))):
        return None
    cookies.delete(_PREFIX + key)
    try:
        expires_at, result = core.vault.unseal(sealed, tuple[int, Result])
    except Unreadable:
        return None
    return result if core.clock() < expires_at else None

"""A destination's URL, parsed once into the one form that the guard, TLS and the request all use."""

import base64
import re
import socket
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import quote, unquote_to_bytes, urlsplit

import idna
from msgspec import Struct

from hookline.domain.addresses import Address
from hookline.domain.text import printable
from hookline.errors import Invalid

MASK = "********"

_CREDENTIALS = re.compile(r"([^/]*//)([^/?#]+)(@.*)")
_PLACE = re.compile(r"(\[[^\]]*\]|[^\[\]:]*)(:[0-9]*)?")  # `urlsplit` may drop what is beside the brackets
_LABEL = re.compile(r"[a-z0-9_-]{1,63}")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
_VISIBLE_ASCII = "".join(map(chr, range(0x21, 0x7F)))


class Target(Struct, frozen=True):
    tls: bool
    host: str  # in ASCII, without brackets
    port: int
    authority: str  # as the Host header has it
    path: str  # with the query, as registered
    address: Address | None  # if the host is one
    authorization: str | None
    masked: str

    @property
    def origin(self) -> str:
        return f"{'https' if self.tls else 'http'}://{self.authority}"


def rejected(why: str, field: str = "url") -> Invalid:
    return Invalid(why, code="url_rejected", field=field)


def parse_url(written: str, field: str = "url") -> Target:
    url = written.strip()
    if printable(url) != url or re.search(r"[\s\\]", url.partition("?")[0]) or " " in url:
        raise rejected("remove the spaces, backslashes and control characters, or percent-encode them", field)
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise rejected("the host or port cannot be read; write it as in https://example.com/in", field) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or port == 0:
        raise rejected("give a full URL, as in https://example.com/webhooks", field)
    place = parts.netloc.rpartition("@")[2]
    if not _PLACE.fullmatch(place):
        raise rejected("the host or port cannot be read; write an IPv6 address as in https://[::1]:8443/in", field)
    try:
        host, address = _host(parts.hostname, bracketed=place.startswith("["))
    except (ValueError, OSError):
        raise rejected(f"{parts.hostname!r} is neither a host name nor an IP address", field) from None

    tls = parts.scheme == "https"
    default_port = 443 if tls else 80
    authority = (f"[{host}]" if ":" in host else host) + ("" if port in (None, default_port) else f":{port}")
    query = f"?{parts.query}" if "?" in url.partition("#")[0] else ""
    authorization = None
    if parts.username or parts.password:
        credentials = unquote_to_bytes(parts.username or "") + b":" + unquote_to_bytes(parts.password or "")
        authorization = "Basic " + base64.b64encode(credentials).decode()
    path = quote((parts.path or "/") + query, safe=_VISIBLE_ASCII)
    return Target(tls, host, port or default_port, authority, path, address, authorization, mask_password(url))


def _host(name: str, *, bracketed: bool) -> tuple[str, Address | None]:
    address: Address
    if bracketed:
        address = IPv6Address(name)
        if address.scope_id:
            raise ValueError(name)
        return str(address), address
    if not name.isascii():
        name = idna.encode(name, uts46=True).decode()
    labels = name.removesuffix(".").split(".")
    if len(name) > 253 or not all(map(_LABEL.fullmatch, labels)):
        raise ValueError(name)
    if _NUMBER.fullmatch(labels[-1]):  # resolvers read 127.1, 2130706433 and 0x7f000001 as addresses
        address = IPv4Address(socket.inet_aton(".".join(labels)))
        return str(address), address
    return name, None


def mask_password(url: str) -> str:
    before, password, after = _around_password(url)
    return before + MASK + after if password else url


def restore_password(url: str, stored: str) -> str:
    """A URL that was read back and sent again keeps its password, as long as it goes to the same host."""
    before, password, after = _around_password(url)
    if password != MASK:
        return url
    _, kept, _ = _around_password(stored)
    if not kept or parse_url(url).host != parse_url(stored).host:
        raise rejected("the password is masked, and none is stored for this host; type it again")
    return before + kept + after


def _around_password(url: str) -> tuple[str, str, str]:
    """A user name with no password counts as one, because that is how an API key is put in a URL."""
    if not (found := _CREDENTIALS.fullmatch(url)):
        return url, "", ""
    scheme, credentials, rest = found.groups()
    user, colon, password = credentials.partition(":")
    return (scheme + user + colon, password, rest) if password else (scheme, user, colon + rest)

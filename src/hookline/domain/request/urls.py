"""A destination's URL: checking it, and parsing it into the form that the guard, TLS and the request use."""

import base64
import inspect
import re
import socket
from collections.abc import Callable, Mapping
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import SplitResult, quote, unquote_to_bytes, urlsplit

import idna
from msgspec import Struct

from hookline.domain.request.addresses import Address
from hookline.domain.text import printable
from hookline.errors import Invalid

HTTP_PORTS = {"http": 80, "https": 443}
ENCODE_PASSWORD = "percent-encode the user name and password: # as %23, / as %2F, ? as %3F, [ as %5B and @ as %40"

# `urlsplit` without its cache, which would keep the latest URLs in memory, with their passwords, indefinitely.
split_url: Callable[[str], SplitResult] = inspect.unwrap(urlsplit)

CREDENTIALS = re.compile(r"([^/]*//)([^/?#]+)(@.*)")
# A colon before the path, and an @ after its start. The groups are the apparent host and port, and what precedes the @.
_CUT_PASSWORD = re.compile(r"[^/]*//(?=[^/?#]*:)(?:[^/?#]*@)?+([^/?#:\[]*)(?::([^/?#]*))?([/?#].*)@[^@]+")
_WEB_PORT = re.compile(r"80|[0-9]?443|80[0-9]{2}")
_PLACE = re.compile(r"(\[[^\]]*\]|[^\[\]:]*)(:[0-9]*)?")  # `urlsplit` may drop what is beside the brackets
_HOST = re.compile(r"[^/]*//(?:[^/?#]*@)?(?:\[([^\]]+)|([^/?#:]+))")
_LABEL = re.compile(r"[a-z0-9_-]{1,63}")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
_DATABASE = re.compile(r"sqlite(\+\w+)?:///.|postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_VISIBLE_ASCII = "".join(map(chr, range(0x21, 0x7F)))


class Target(Struct, frozen=True):
    tls: bool
    host: str  # in ASCII, without brackets
    port: int
    authority: str  # as the Host header has it
    path: str  # with the query, as registered
    address: Address | None  # if the host is one
    authorization: str | None
    protocol: str = "http"  # its scheme, without the s for TLS

    @property
    def origin(self) -> str:
        return f"{self.protocol}{'s' if self.tls else ''}://{self.authority}"


def rejected(why: str, field: str = "url") -> Invalid:
    return Invalid(why, code="url_rejected", field=field)


def parse_url(written: str, field: str = "url", *, ports: Mapping[str, int] = HTTP_PORTS) -> Target:
    """`ports` has the schemes that it may have, each with its default port."""
    url = written.strip()
    if printable(url) != url or re.search(r"[\s\\]", url.partition("?")[0]) or " " in url:
        raise rejected("remove the spaces, backslashes and control characters, or percent-encode them", field)
    try:
        parts = split_url(url)
        port = parts.port
    except ValueError:
        cure = ENCODE_PASSWORD if "@" in url else "write it as in https://example.com/in"
        raise rejected(f"the host or port cannot be read; {cure}", field) from None
    if parts.scheme not in ports or not parts.hostname or port == 0:
        raise rejected("give a full URL, as in https://example.com/webhooks", field)
    place = parts.netloc.rpartition("@")[2]
    if not _PLACE.fullmatch(place):
        raise rejected("the host or port cannot be read; write an IPv6 address as in https://[::1]:8443/in", field)
    try:
        host, address = _host(parts.hostname, bracketed=place.startswith("["))
    except (ValueError, OSError):
        raise rejected(f"{parts.hostname!r} is neither a host name nor an IP address", field) from None

    tls, default_port = parts.scheme.endswith("s"), ports[parts.scheme]
    authority = (f"[{host}]" if ":" in host else host) + ("" if port in (None, default_port) else f":{port}")
    query = f"?{parts.query}" if "?" in url.partition("#")[0] else ""
    authorization = basic_authorization(url) if "@" in parts.netloc else None
    path = quote((parts.path or "/") + query, safe=_VISIBLE_ASCII)
    return Target(
        tls, host, port or default_port, authority, path, address, authorization, parts.scheme.removesuffix("s")
    )


def ascii_host(url: str, field: str = "url") -> str:
    """`Target.host`, for a URL of any scheme."""
    return parse_url(url, field, ports={url.partition(":")[0].lower(): 0}).host


def host_of(url: str) -> str:
    """For logs, of a URL that has been checked. Much quicker than `ascii_host`, and it takes a masked or empty one."""
    found = _HOST.match(url)
    return (found[1] or found[2]).lower() if found else ""


@lru_cache(4096)  # many webhooks share a host, and a host is no secret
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


def check_url(written: str, longest: int, field: str = "url", *, ports: Mapping[str, int] = HTTP_PORTS) -> str:
    """The URL to store, which is the written one without the space around it."""
    url = written.strip()
    if len(url) > longest:
        raise rejected(f"use at most {longest:,} characters", field)
    if has_cut_password(url):
        raise rejected(f"{ENCODE_PASSWORD}; write an @ that comes after the host as %40", field)
    parse_url(url, field, ports=ports)
    return url


def has_cut_password(url: str) -> bool:
    """Whether a /, ? or # in its password ends the host too early, so that the request would go to another host.

    `https://user:123/abc@example.com` is also a valid URL of the host `user`, so this goes by what is likely.
    """
    if not (found := _CUT_PASSWORD.fullmatch(url)):
        return False
    host, port, between = found.groups()
    if "#" in between or (port is not None and not port.isdigit()):
        return True
    is_local_or_address = host.lower() == "localhost" or host.replace(".", "").isdigit()
    # A user name can have a dot too, as in first.last:123/x@example.com.
    is_likely_host = is_local_or_address or ("." in host and (port is None or _WEB_PORT.fullmatch(port)))
    return not (is_likely_host or between.endswith("/") or re.search(r"\?.*=", between))


def is_database_url(url: str) -> bool:
    """Whether it names a SQLite file or a PostgreSQL database."""
    return bool(_DATABASE.match(url)) and ":memory:" not in url


def without_credentials(url: str) -> str:
    """The URL as its receiver knows it: as registered, but with no user, password or fragment."""
    return re.sub(r"^([^/]*//)[^/?#]*@", r"\1", url).partition("#")[0]


def basic_authorization(url: str) -> str | None:
    """The Authorization header for the URL's user and password."""
    found = CREDENTIALS.fullmatch(url)
    user, _, password = (found[2] if found else "").partition(":")
    if not (user or password):
        return None
    return "Basic " + base64.b64encode(unquote_to_bytes(user) + b":" + unquote_to_bytes(password)).decode()


def is_private_channel(url: str) -> bool:
    """Whether nobody on the network can read a request to this URL: it uses TLS, or stays on this machine."""
    try:
        parts = split_url(url)
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1"))

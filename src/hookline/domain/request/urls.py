"""A destination's URL: parsing it into the form that the guard, TLS and the request use, and masking its secrets."""

import base64
import inspect
import re
import socket
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import SplitResult, quote, unquote, unquote_to_bytes, urlsplit

import idna
from msgspec import Struct

from hookline.domain.request.addresses import Address
from hookline.domain.text import printable
from hookline.errors import Invalid

MASK = "********"
HTTP_PORTS = {"http": 80, "https": 443}
ENCODE_PASSWORD = "percent-encode the user name and password: # as %23, / as %2F, ? as %3F, [ as %5B and @ as %40"

# `urlsplit` without its cache, which would keep the latest URLs in memory, with their passwords, indefinitely.
split_url: Callable[[str], SplitResult] = inspect.unwrap(urlsplit)

_CREDENTIALS = re.compile(r"([^/]*//)([^/?#]+)(@.*)")
# A colon before the path, and an @ after its start. The groups are the apparent host and port, and what precedes the @.
_CUT_PASSWORD = re.compile(r"[^/]*//(?=[^/?#]*:)(?:[^/?#]*@)?+([^/?#:\[]*)(?::([^/?#]*))?([/?#].*)@[^@]+")
_WEB_PORT = re.compile(r"80|[0-9]?443|80[0-9]{2}")
_BEFORE_PATH = re.compile(r"^[^/]*//[^/]*")
_PLACE = re.compile(r"(\[[^\]]*\]|[^\[\]:]*)(:[0-9]*)?")  # `urlsplit` may drop what is beside the brackets
_HOST = re.compile(r"[^/]*//(?:[^/?#]*@)?(?:\[([^\]]+)|([^/?#:]+))")
_LABEL = re.compile(r"[a-z0-9_-]{1,63}")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
_DATABASE = re.compile(r"sqlite(\+\w+)?:///.|postgres(ql)?(\+\w+)?://", re.IGNORECASE)
# Services whose URLs have their credential in the path.
_CREDENTIAL_IN_PATH = re.compile(
    r"https://(hooks\.slack(-gov)?\.com|(\w+\.)?discord(app)?\.com|[\w.-]+\.webhook\.office\.com|outlook\.office\.com"
    r"|hooks\.zapier\.com|hook\.\w+\.make\.com|maker\.ifttt\.com|api\.telegram\.org)(:443)?/",
    re.IGNORECASE,
)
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


def has_credential_in_path(url: str) -> bool:
    return bool(_CREDENTIAL_IN_PATH.match(url))


def mask_password(url: str) -> str:
    """The URL as a caller with `webhooks:manage` reads it."""
    before, password, after = _around_password(url)
    return before + MASK + after if password else url


def mask_url(url: str, *, hide_path: bool = False) -> str:
    """The URL as logs, email and other readers show it: with its password, query values and fragment masked.

    It never raises, and masking a masked URL changes nothing.
    """
    start, path, query, fragment = _split(mask_password(url))
    if hide_path and path.strip("/"):
        path = f"/{MASK}"
    query = query[:1] + "&".join(name + (value and MASK) for name, value in _parameters(query))
    return start + path + query + fragment[:1] + (fragment[1:] and MASK)


def url_secrets(url: str, *, hide_path: bool) -> list[tuple[str, str]]:
    """The parts that `mask_url` hides and a request carries, each with its parameter's or user's name."""
    _, path, query, _ = _split(url)
    before, password, _ = _around_password(url)
    named = [(name.removesuffix("="), value) for name, value in _parameters(query)]
    named.append((before.partition("//")[2].removesuffix(":"), password))
    if hide_path:
        named += [("", path[1:]), ("", path.rstrip("/").rpartition("/")[2])]
    return [(name, value) for name, value in named if value]


def basic_authorization(url: str) -> str | None:
    """The Authorization header for the URL's user and password."""
    found = _CREDENTIALS.fullmatch(url)
    user, _, password = (found[2] if found else "").partition(":")
    if not (user or password):
        return None
    return "Basic " + base64.b64encode(unquote_to_bytes(user) + b":" + unquote_to_bytes(password)).decode()


def restore_url(written: str, stored: str | None, field: str = "url") -> str:
    """A URL that was read back and sent again keeps each masked part, as long as it goes to the same host."""
    url = written.strip()
    if "*" not in unquote(url):
        return url
    if not stored or ascii_host(url, field) != ascii_host(stored):
        stored = ""

    def restored(what: str, given: str, kept: str | None) -> str:
        decoded = unquote(given)  # a URL library may have percent-encoded the mask
        if given == kept or not _resembles_mask(decoded):
            return given
        try:
            return unmasked(decoded, kept or None)
        except Invalid as error:
            raise rejected(f"{what}: {error.message}", field) from None

    before, password, after = _around_password(url)
    start, path, query, fragment = _split(
        before + restored("the password", password, _around_password(stored)[1]) + after
    )
    _, old_path, old_query, old_fragment = _split(stored)
    old_values = _values_by_name(old_query)
    parameters = [
        name + restored("a query value", value, old_values[name].popleft() if old_values[name] else None)
        for name, value in _parameters(query)
    ]
    path = path[:1] + restored("the path", path[1:], old_path[1:])
    fragment = fragment[:1] + restored("the fragment", fragment[1:], old_fragment[1:])
    return start + path + query[:1] + "&".join(parameters) + fragment


def split_at_path(url: str) -> tuple[str, str]:
    """The scheme, credentials and host; and the path with the query."""
    start, path, query, _ = _split(url)
    return start, path + query


def with_path(url: str, path_and_query: str) -> str:
    """`url` with another path and query, in which each mask that `mask_url` left stands for that part of `url`.

    Unlike `restore_url` it never raises: a mask that stands for nothing stays as it is.
    """
    start, old_path, old_query, _ = _split(url)
    path, question_mark, query = path_and_query.partition("?")
    if path.startswith(f"/{MASK}"):
        path = old_path + path.removeprefix(f"/{MASK}")
    old_values = _values_by_name(old_query)
    parameters = [
        name
        + (old_values[name].popleft() + value[len(MASK) :] if value.startswith(MASK) and old_values[name] else value)
        for name, value in _parameters(question_mark + query)
    ]
    return start + path + question_mark + "&".join(parameters)


def unmasked(given: str, stored: str | None, field: str | None = None) -> str:
    """The secret to store: the stored one if `given` is the mask. A mask that was edited by mistake is refused."""
    if given == stored or not _resembles_mask(given):
        return given
    if given != MASK:
        raise Invalid(
            f"this looks like an edited mask; type the whole value, or exactly {MASK} to keep it", field=field
        )
    if stored is None:
        raise Invalid("it is masked, and no value is stored for it here; type it again", field=field)
    return stored


def _resembles_mask(value: str) -> bool:
    """True for the mask, for the mask with text beside it, and for what a slip of the keyboard leaves of it."""
    return MASK in value or ("****" in value and len(value.replace("*", "")) <= 1)


def _split(url: str) -> tuple[str, str, str, str]:
    """Four parts that join to `url`: the start, the path, the query with its `?` and the fragment with its `#`."""
    rest, hash_sign, fragment = url.partition("#")
    rest, question_mark, query = rest.partition("?")
    path = _BEFORE_PATH.sub("", rest)
    return rest.removesuffix(path), path, question_mark + query, hash_sign + fragment


def _parameters(query: str) -> Iterator[tuple[str, str]]:
    """Each name with its `=`, and its value. A parameter with no value may be a bare token, so it is all value."""
    for parameter in query[1:].split("&"):
        name, equals, value = parameter.partition("=")
        yield (name + equals, value) if value.strip("=") else ("", parameter)


def _values_by_name(query: str) -> defaultdict[str, deque[str]]:
    """A name may repeat, so its masks take its values in order."""
    values: defaultdict[str, deque[str]] = defaultdict(deque)
    for name, value in _parameters(query):
        values[name].append(value)
    return values


def _around_password(url: str) -> tuple[str, str, str]:
    """A user name with no password counts as one, because that is how an API key is put in a URL."""
    if not (found := _CREDENTIALS.fullmatch(url)):
        return url, "", ""
    scheme, credentials, rest = found.groups()
    user, colon, password = credentials.partition(":")
    return (scheme + user + colon, password, rest) if password else (scheme, user, colon + rest)


def is_private_channel(url: str) -> bool:
    """Whether nobody on the network can read a request to this URL: it uses TLS, or stays on this machine."""
    try:
        parts = split_url(url)
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1"))

"""Masking the secret parts of a URL, and putting them back where a mask that was read is sent again."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from urllib.parse import unquote

from hookline.domain.request.urls import CREDENTIALS, ascii_host, rejected
from hookline.errors import Invalid

MASK = "********"

_BEFORE_PATH = re.compile(r"^[^/]*//[^/]*")
# Services whose URLs have their credential in the path.
_CREDENTIAL_IN_PATH = re.compile(
    r"https://(hooks\.slack(-gov)?\.com|(\w+\.)?discord(app)?\.com|[\w.-]+\.webhook\.office\.com|outlook\.office\.com"
    r"|hooks\.zapier\.com|hook\.\w+\.make\.com|maker\.ifttt\.com|api\.telegram\.org)(:443)?/",
    re.IGNORECASE,
)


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
    if not (found := CREDENTIALS.fullmatch(url)):
        return url, "", ""
    scheme, credentials, rest = found.groups()
    user, colon, password = credentials.partition(":")
    return (scheme + user + colon, password, rest) if password else (scheme, user, colon + rest)

"""Reads a database URL as people write it, also one that lists several PostgreSQL hosts."""

import re
from contextlib import suppress
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from hookline.errors import SetupError

_SEVERAL_HOSTS = re.compile(r"([^/?]*,[^/?]*)(.*)")
_HOST_AND_PORT = re.compile(r"(?:\[(.*)\]|([^:]*))(?::(\d*))?")


def parse_database_url(url: str) -> URL:
    scheme, _, rest = url.strip().partition("://")
    with suppress(ArgumentError, ValueError):
        if scheme.lower().startswith("sqlite"):
            return make_url(f"sqlite://{rest}")
        # After a bare @, the rest of a password would be taken for the host: looked up, and shown in the error.
        if rest.partition(":")[2].count("@") < 2:
            return _postgres_url(rest)
    raise SetupError("the database URL cannot be read; percent-encode any @, : or / in its password")


def _postgres_url(rest: str) -> URL:
    """SQLAlchemy does not read libpq's `one:5432,two:5432`, so such a list is moved to the query."""
    credentials, at, address = rest.rpartition("@")
    if not (several := _SEVERAL_HOSTS.fullmatch(address)) or "?" in credentials.partition("/")[2]:
        return make_url(f"postgresql://{rest}")
    return make_url(f"postgresql://{credentials}{at}{several[2]}").update_query_dict({"host": unquote(several[1])})


def hosts_of(url: URL) -> list[dict[str, str]]:
    """libpq's `host`, `port` and `hostaddr` for each host that the URL's query lists. One empty entry if none."""
    listed = {name: ",".join(values).split(",") for name, values in url.normalized_query.items()}
    names = [name.strip() for name in listed.get("host", [])]
    ports, addresses = listed.get("port", [str(url.port or "")]), listed.get("hostaddr", [])
    if not names:
        return [{}]
    if len(ports) not in (1, len(names)) or len(addresses) not in (0, len(names)):
        raise SetupError("the database URL's lists of hosts and ports differ in length; give each host as name:port")
    hosts = []
    for at, name in enumerate(names):
        parts = _HOST_AND_PORT.fullmatch(name)  # an IPv6 address without brackets does not match, and has no port
        host, port = (parts[1] or parts[2] or "", parts[3]) if parts else (name, "")
        address = {"hostaddr": addresses[at]} if addresses else {}
        hosts.append({"host": host, "port": port or ports[at % len(ports)], **address})
    return hosts

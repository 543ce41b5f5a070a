"""How a request's path finds its route."""

import re
from collections.abc import Callable, Collection
from typing import Any

from starlette.routing import Route


class Path(Route):
    """Takes a trailing slash too. Starlette would redirect, to whichever host the request's Host header names."""

    def __init__(self, path: str, endpoint: Callable[..., Any], methods: Collection[str] = ("GET",)) -> None:
        super().__init__(path, endpoint, methods=methods)
        pattern = self.path_regex.pattern.removesuffix("$").removesuffix(r"\Z")
        # These names may hold slashes, and a server decodes %2F before the path is matched.
        pattern = pattern.replace("<externalId>[^/]+", "<externalId>.+?").replace("<eventType>[^/]+", "<eventType>.+?")
        self.path_regex = re.compile(pattern + r"/*\Z")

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
        # An external id may hold slashes, and a server decodes %2F before the path is matched.
        self.path_regex = re.compile(pattern.replace("<externalId>[^/]+", "<externalId>.+?") + r"/*\Z")

"""Lets the `tail` commands wait while the server or the database is unavailable."""

from collections.abc import Callable
from time import sleep
from typing import TypeVar

from hookline.cli.output import note
from hookline.errors import Unavailable

T = TypeVar("T")

_RETRY_SECONDS = 1


def when_available(read: Callable[[], T]) -> T:
    """Repeats `read` until it works, and prints the cause of its first failure."""
    is_noted = False
    while True:
        try:
            return read()
        except Unavailable as error:
            if not is_noted:
                note(f"Waiting: {error.cause}")
            is_noted = True
        sleep(_RETRY_SECONDS)

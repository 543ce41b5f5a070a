"""For the receiving end of a webhook. Nothing here imports the server."""

from importlib import import_module
from typing import TYPE_CHECKING

from hookline.receiver.events import Entry, Event, ReceivedEvent
from hookline.receiver.verification import VerificationError, verify

__all__ = ["Entry", "Event", "Inbox", "ReceivedEvent", "Reconciler", "Reconciliation", "VerificationError", "verify"]

if TYPE_CHECKING:
    from hookline.receiver.inbox import Inbox
    from hookline.receiver.reconciler import Reconciler, Reconciliation
else:
    # Loaded on first use, so that `verify` alone brings in no database or HTTP library.
    _LAZY = {"Inbox": "inbox", "Reconciler": "reconciler", "Reconciliation": "reconciler"}

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

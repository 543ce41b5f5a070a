"""For the receiving end of a webhook. Nothing here imports the server."""

from hookline.receiver.events import Event, ReceivedEvent
from hookline.receiver.verification import VerificationError, verify

__all__ = ["Event", "ReceivedEvent", "VerificationError", "verify"]

"""The background work: dispatch, upkeep, mail, and what comes from the application's own database."""

from hookline.worker.runner import Worker

__all__ = ["Worker"]

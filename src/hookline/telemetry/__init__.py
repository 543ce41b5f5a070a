"""Log lines, metrics and traces."""

from hookline.telemetry.recorder import Telemetry

__all__ = ["Telemetry"]

"""The loops that a worker runs beside dispatch: mail, retention, operator events, the outbox relay and sweeps."""

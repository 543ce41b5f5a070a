"""The loops that a worker runs beside dispatch: mail, retention, the outbox relay and others. `loops` lists them."""

"""Where deliveries go. `base.Destination` is all that dispatch knows of a destination."""

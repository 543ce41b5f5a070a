"""Everything that leaves over the network: guarded HTTP, the name look-ups behind it, and email."""

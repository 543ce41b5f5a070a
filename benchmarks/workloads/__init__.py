"""Each workload takes the lab and yields findings."""

"""Real processes under load, killed and frozen at random. Run it with `make chaos`.

`scenario` says which events are published and which webhooks want them. During a run, `publisher`, `on_call`,
`upgrade` and `faults` act on the `fleet` of processes and on its `database`, while `receiver` answers the requests and
`locks` watches the frozen processes. Each of them writes down what it did in the `evidence`, and `audit` then judges
that alone, with `overruns` to explain the deliveries that ended late.
"""

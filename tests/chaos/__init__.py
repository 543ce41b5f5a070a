"""Real processes under load, killed and frozen at random. Run it with `make chaos`.

`scenario` says which events are published and which webhooks want them. During a run, `publisher`, `on_call` and
`faults` act on the `fleet` of processes and on its `database`, while `receiver` answers the requests. Each of them
writes down what it did in the `evidence`, and `audit` then judges that alone.
"""

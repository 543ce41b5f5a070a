"""Dispatch takes each queued delivery to its end.

A *lane* is the queue of one webhook, and has the webhook's id; job callbacks and tests have lanes of their own. A
*slot* is one worker's room for one request in flight; a large body takes several. The *ledger* is the lasting record of
deliveries and attempts. This is the path of one delivery, with the file for each step:

1. Publishing commits the delivery, its queue row and a wake-up row for its lane.
2. `dispatcher` hears of the lane from the publisher, or finds the wake-up row through `poller`. It asks the
   `SlotScheduler` how many slots the lane may take, and starts a `round`: one transaction, which locks the lane
   (`locked_lane`).
3. `selection` picks the lane's deliveries that may start now, within its concurrency, rate and order, and
   within its share of any `workspace_limit`. A lane that is held (`store.queue.holds`) starts none. If the webhook
   has a script, a delivery first waits for `prepare` to run it, outside the round, and to store its body.
4. `contents` reads what each one sends, and `claim` starts its *attempt*. The lane's destination (`destinations`)
   builds and signs the request, and the queue row becomes a *lease*: it holds the record of that request, and ends soon
   after the attempt's timeout. The round commits.
5. `sender`, on its own thread, makes the request and hands the result back to the dispatcher, which keeps it in
   `results` for the next round, or for a few more milliseconds if no delivery waits for it.
6. In that round `settle` checks that the lease is still this attempt's, asks `decision.decide` what follows,
   and records it (`ledger_rows`): the delivery ends, or goes back in the queue as a retry. `health` and `notices` act
   on failures.

A round also does its lanes' `maintenance`: it takes over attempts whose worker died, and ends deliveries that can no
longer be sent, are damaged, or reach their `expiry`. A lane that makes a round fail is set aside by `faults`.

Three pages hold the rules: `round` lists a round's phases, `store.queue.queue` has the states of a queue row and their
transitions, and `domain.delivery.wakeup` says when a lane next wakes.

Only the dispatcher's thread touches the dispatcher's state. All other state is in the database, so any number of
workers can run, and any of them can die at any point. Times are milliseconds unless a name or comment says seconds.
"""

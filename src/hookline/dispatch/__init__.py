"""Dispatch takes each queued delivery to its end. This is the path of one delivery, and the file for each step.

1. Publishing commits the delivery, its queue row and a wake-up row for its *lane*: the queue of one webhook.
2. `dispatcher` hears of the lane from the publisher, or finds the wake-up row through `poller`. It asks the
   `SlotScheduler` how many of this worker's slots the lane may take, and starts a `round`: one transaction, which
   locks the lane (`locked_lane`).
3. `selection` picks the lane's deliveries that may start now, within its concurrency, rate and order.
4. `claim` has the lane's destination (`destinations`) build and sign a request for each. It leases the delivery and
   records the attempt. The round commits.
5. `sender`, on its own thread, makes the request and hands the result back to the dispatcher, which keeps it in
   `results` until the next round.
6. In that round `settle` checks that the claim is still current, asks `domain.decision.decide` what follows, and
   records it: the delivery ends, or goes back in the queue as a retry. `health` and `notices` act on a run of failures.

A round also does its lanes' `maintenance`: attempts whose worker died, and deliveries that can no longer be sent.

Only the dispatcher's thread touches the dispatcher's state. All other state is in the database, so any number of
workers can run, and any of them can die at any point.
"""

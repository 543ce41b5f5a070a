"""Publishes events while Hookline's processes are killed and frozen and PostgreSQL crashes, and counts what is lost."""

import argparse
import random
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress

from hookline.store import queue
from tests.chaos.audit import audit
from tests.chaos.fleet import Fleet
from tests.chaos.load import POLICY, SCRIPT, WORKSPACES, Publisher, Witness
from tests.chaos.on_call import OnCall
from tests.operations.helpers import put_workspace
from tests.support.postgres import Postgres
from tests.support.receiver import Receiver
from tests.support.rig import Rig
from tests.support.serving import Installation
from tests.support.waiting import until

FREEZE_EVERY, CRASH_EVERY = 5, 20  # kills
LONGEST_FREEZE = 9  # seconds; a lease lasts 6
PATIENCE = 300


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="chooses victims and pauses")
    options = parser.parse_args()
    if min(options.events, options.kills) < 1:
        parser.error("--events and --kills take 1 or more")

    folder, began = tempfile.mkdtemp(prefix="hookline-chaos-"), time.monotonic()
    print(f"{options.events:,} events on {options.database}, seed {options.seed}; the log is {folder}/log", flush=True)
    figures, faults = run(options, folder)
    print()
    for name, count in {**figures, "seconds": round(time.monotonic() - began), **faults}.items():
        print(f"{count:>9,}  {name}")
    if any(faults.values()):
        sys.exit(f"\nFAILED: {', '.join(name for name, count in faults.items() if count)}. See {folder}/log")
    shutil.rmtree(folder)


def run(options, folder):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(fsync=True)) if options.database == "postgres" else None
        url = postgres.database() if postgres else f"sqlite:///{folder}/hookline.db"
        witness = Witness(options.seed)
        endpoint = stack.enter_context(Receiver()).endpoint(witness)
        rig = stack.enter_context(closing(Rig(url)))
        flows = [{}, {"maxConcurrency": 50, "circuitBreaker": True}, {"rateLimitPerSecond": 1000}, {"ordered": True}]
        for flow in flows[1::2]:
            flow["transformation"] = SCRIPT
        hooks = [
            rig.webhook(endpoint, POLICY, workspace=name, **flow) for name, flow in zip(WORKSPACES, flows, strict=True)
        ]
        put_workspace(rig, WORKSPACES[1], maxConcurrency=10)

        installation = stack.enter_context(closing(Installation(folder, url)))
        fleet = Fleet(installation, postgres)
        publisher = stack.enter_context(Publisher(fleet.urls, options.events))
        on_call = OnCall(fleet, publisher, hooks, options.seed)

        def finished():
            with rig.core.database.read() as tx:
                return len(publisher.acknowledged) == options.events and not queue.depth(tx)

        with suppress(AssertionError):  # whatever is stuck shows in the audit
            with closing(on_call):
                wreak(options, fleet, publisher, witness, on_call)
            until(finished, timeout=PATIENCE)

        figures, faults = audit(rig.core.database, set(publisher.acknowledged), witness, on_call)
        faults["events never acknowledged"] = options.events - len(publisher.acknowledged)
        faults["publishes answered with an error but 503"] = publisher.surprises.total()
        # A start waits only so long for the database, and then ends with this message, as it should.
        gave_up = figures["starts that gave up on the database"] = installation.log.count("the database cannot be used")
        faults["processes that ended by themselves"] = max(0, fleet.count_deaths() - gave_up)
        harm = {"SIGKILL": "kills", "SIGSTOP": "freezes", "PostgreSQL crashes": "crashes"}
        return {name: fleet.done[key] for name, key in harm.items()} | figures, faults


def wreak(options, fleet, publisher, witness, on_call):
    """The events are let out a share at a time, and each blow falls while a share is being delivered."""
    chance, share = random.Random(options.seed), options.events / options.kills

    def victim():
        return chance.choice(until(lambda: [node for node in fleet.nodes if node.at_work], timeout=PATIENCE))

    def ended():
        return len(witness.accepted.copy().keys() | on_call.cancelled.keys())

    for kill in range(1, options.kills + 1):
        node = victim()
        publisher.allowed = share * kill
        mark = max(ended(), share * (kill - 8)) + share * chance.uniform(0.05, 0.5)
        until(lambda mark=mark: ended() >= min(mark, int(publisher.allowed)), timeout=PATIENCE)
        fleet.kill(node)
        if kill % FREEZE_EVERY == 2:
            fleet.freeze(victim(), chance.uniform(1, LONGEST_FREEZE))
        if kill % CRASH_EVERY == CRASH_EVERY // 2 and options.database == "postgres":
            fleet.crash_database(chance.uniform(0, 3))
        if kill % 10 == 0:
            print(f"{kill} kills, {len(publisher.acknowledged):,} acknowledged, {len(witness.accepted):,} delivered")
            sys.stdout.flush()


if __name__ == "__main__":
    main()

import argparse
import os
import platform
import resource
import shutil
import sqlite3
import sys
from pathlib import Path

from benchmarks.findings import table
from benchmarks.lab import KINDS, Lab
from benchmarks.workloads.costs import costs, workers
from benchmarks.workloads.draining import batched, drain, encrypted, transformed
from benchmarks.workloads.footprint import heavy, idle, soak
from benchmarks.workloads.large import large
from benchmarks.workloads.later import due, waiting
from benchmarks.workloads.migrating import migrate
from benchmarks.workloads.moving import failover, move
from benchmarks.workloads.noisy import noisy
from benchmarks.workloads.publishing import publish, routing, svix
from benchmarks.workloads.scripts import scripts
from benchmarks.workloads.searching import searching
from benchmarks.workloads.storage import snapshot, storage
from benchmarks.workloads.upgrading import upgrade
from benchmarks.workloads.ways_in import callers, outbox, pages
from benchmarks.workloads.whole_path import backlog, crowded, fanout, flow, latency, slow, spread, versions

WORKLOADS = {
    each.__name__: each
    for each in (
        flow,
        fanout,
        spread,
        slow,
        versions,
        latency,
        crowded,
        backlog,
        callers,
        outbox,
        pages,
        drain,
        batched,
        encrypted,
        transformed,
        scripts,
        storage,
        snapshot,
        upgrade,
        migrate,
        move,
        failover,
        publish,
        routing,
        svix,
        noisy,
        costs,
        workers,
        idle,
        heavy,
        large,
        searching,
        waiting,
        due,
        soak,
    )
}


def _command(name):
    if not (found := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"there is no command {name}")
    return Path(found).absolute()


def main():
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description="Prints a table. Exits 1 if a target is missed."
    )
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"all by default: {', '.join(WORKLOADS)}")
    parser.add_argument("--repeats", type=int, default=5, help="runs to take each median over")
    parser.add_argument("--scale", type=float, default=1, help="below 1, smaller workloads, for a quick look")
    parser.add_argument("--processes", type=int, help="for Hookline; by default its own choice, and one in a drain")
    whole = parser.add_argument_group("for flow to crowded; the first two also for backlog, callers, outbox and pages")
    whole.add_argument("--against", type=_command, metavar="COMMAND", help="another `hookline`, to run side by side")
    whole.add_argument("--database", choices=KINDS, help="only this one")
    whole.add_argument("--size", type=int, help="an event's bytes, from 50")
    whole.add_argument("--workspaces", type=int)
    whole.add_argument("--webhooks", type=int, help="in each workspace")
    whole.add_argument("--failing", type=float, help="the share of attempts that fail and are retried, such as 0.1")
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"there is no workload {unknown.pop()}")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))  # the receiver holds thousands
    findings = []
    for name in options.workloads or WORKLOADS:
        print(name, file=sys.stderr)
        with Lab(options) as lab:
            for finding in WORKLOADS[name](lab):
                print(f"  {finding.what}: {finding.measured}", file=sys.stderr)
                findings.append(finding)

    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}")
    print(f"Medians of {options.repeats} runs, at scale {options.scale:g}\n\n{table(findings)}")
    sys.exit(any(finding.met is False for finding in findings))


main()

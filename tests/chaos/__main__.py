"""Publishes events while Hookline's processes and PostgreSQL are killed and frozen, and audits what became of them."""

import argparse
import gc
import random
import shutil
import sys
import tempfile
from pathlib import Path

from tests.chaos.audit import Index, audit, figures
from tests.chaos.evidence import Evidence
from tests.chaos.run import run

_EXAMPLES = 3  # of what each check found


def main():
    options = _options()
    if options.audit:
        sys.exit(0 if _report(Evidence.load(options.audit / "evidence.json")) else "\nFAILED")

    folder, evidence = Path(tempfile.mkdtemp(prefix="hookline-chaos-")), Evidence(events=options.events)
    print(f"{options.events:,} events and {options.faults:,} faults on {options.database}, seed {options.seed}")
    print(f"The logs are in {folder}", flush=True)
    try:
        on_postgres = options.database == "postgres"
        finished = run(evidence, folder, on_postgres=on_postgres, faults=options.faults, seed=options.seed)
    finally:
        evidence.save(folder / "evidence.json")
    if not (_report(evidence) and finished):
        sys.exit(f"\nFAILED. The logs and the evidence are kept in {folder}")
    if not options.keep:
        shutil.rmtree(folder)


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="chooses the faults and the pauses")
    parser.add_argument("--keep", action="store_true", help="keep the logs and the evidence of a good run too")
    parser.add_argument("--audit", type=Path, metavar="FOLDER", help="only audit the evidence that a run has kept")
    options = parser.parse_args()
    if min(options.events, options.faults) < 1:
        parser.error("--events and --faults take 1 or more")
    return options


def _report(evidence):
    """True if no check found anything."""
    gc.disable()  # the index is millions of objects with no cycles, which the collector would walk again and again
    index = Index(evidence)
    print("\nWhat happened:")
    for name, count in figures(index).items():
        print(f"{count:>11,}  {name}")
    print("\nWhat must not happen:")
    findings = audit(index)
    for name, found in findings.items():
        print(f"{len(found):>11,}  {name}")
        for each in found[:_EXAMPLES]:
            print(f"{'':15}{each}")
    return not any(findings.values())


if __name__ == "__main__":
    main()

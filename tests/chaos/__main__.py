"""Publishes events while Hookline's processes and PostgreSQL are killed and frozen, and audits what became of them."""

import argparse
import gc
import random
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from tests.chaos.audit import Index, audit, figures
from tests.chaos.evidence import Evidence
from tests.chaos.run import run

_EXAMPLES = 3  # of what each check found
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main():
    options = _options()
    if options.audit:
        sys.exit(0 if _report(Evidence.load(options.audit / "evidence.json")) else "\nFAILED")

    folder, evidence = Path(tempfile.mkdtemp(prefix="hookline-chaos-")), Evidence(events=options.events)
    print(f"{options.events:,} events and {options.faults:,} faults on {options.database}, seed {options.seed}")
    print(f"The logs are in {folder}", flush=True)
    for number in _STOP_SIGNALS:
        signal.signal(number, _interrupt)
    try:
        on_postgres, minutes = options.database == "postgres", options.minutes
        run(evidence, folder, on_postgres=on_postgres, faults=options.faults, seed=options.seed, minutes=minutes)
    except (Exception, KeyboardInterrupt):
        evidence.note_mishap()
    evidence.save(folder / "evidence.json")
    is_good = _report(evidence)
    if len(evidence.faults) < options.faults:
        print(
            f"\nThe run ended early, after {len(evidence.faults):,} faults and {len(evidence.acknowledged):,} events."
        )
    if not is_good:
        sys.exit(f"\nFAILED. The logs and the evidence are kept in {folder}")
    if not options.keep:
        shutil.rmtree(folder)


def _interrupt(*_):
    """Only once, because `timeout` and `make` send their signal twice. Ctrl-\\ still ends the process."""
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    raise KeyboardInterrupt


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="chooses the faults and the pauses")
    parser.add_argument("--minutes", type=float, help="after this long, publish and strike no more, and end as usual")
    parser.add_argument("--keep", action="store_true", help="keep the logs and the evidence of a good run too")
    parser.add_argument("--audit", type=Path, metavar="FOLDER", help="only audit the evidence that a run has kept")
    options = parser.parse_args()
    if min(options.events, options.faults) < 1:
        parser.error("--events and --faults take 1 or more")
    return options


def _report(evidence):
    """True if no check found anything, and the harness had no mishap."""
    gc.disable()  # the index is millions of objects with no cycles, which the collector would walk again and again
    index, has_findings = Index(evidence), False
    print("\nWhat must not happen:")
    for name, found in audit(index):
        has_findings |= bool(found)
        _show(name, found)
    print("\nWhat happened:")
    for name, count in figures(index).items():
        print(f"{count:>13,}  {name}")
    _show("mishaps of the harness", evidence.mishaps)
    if not evidence.is_drained:
        print(
            "\nThe queue did not empty, so the checks for lost events and open deliveries also count unfinished work."
        )
    return evidence.is_drained and not (has_findings or evidence.mishaps)


def _show(name, found):
    print(f"{len(found):>13,}  {name}", *(f"{'':17}{each}" for each in found[:_EXAMPLES]), sep="\n", flush=True)


if __name__ == "__main__":
    main()

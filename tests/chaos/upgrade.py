"""A rolling upgrade amid the faults, between the two versions of `tests.upgrades.versions`."""

import threading
import time
from contextlib import suppress

from sqlalchemy import text

from hookline.errors import Unavailable
from tests.chaos.evidence import now
from tests.chaos.faults import PATIENCE
from tests.chaos.fleet import GAVE_UP
from tests.support.waiting import until

_FROM, _TO = 0.15, 0.75  # shares of the faults; the steps are evenly spaced between them
_OUTAGES = GAVE_UP, "try again shortly"  # what a command says of one at its start, and of one that comes later
# Any other row has one kilo, and the migration's default gives it the right grams without a rewrite.
_MARK = "UPDATE hookline_deliveries SET kilos = 2 WHERE status = 'delivered' AND event_key LIKE '%7'"
_MARKED = "SELECT count(*) FROM hookline_deliveries WHERE kilos = 2"
_CONVERTED = "SELECT count(*) FROM hookline_deliveries WHERE grams = 2000"


class Upgrade:
    """`hookline migrate`, then each node's replacement, then `migrate --finish`. Faults go on during each step."""

    def __init__(self, evidence, fleet, database):
        self._evidence, self._fleet, self._database = evidence, fleet, database
        steps = [self._begin, *[self._replace_one] * len(fleet.nodes), self._finish]
        self._steps = [(_FROM + (_TO - _FROM) * at / (len(steps) - 1), step) for at, step in enumerate(steps)]
        self._migration = None

    def keep_up(self, progress):
        """Begins the steps that are due when that share of the faults is done, each once the one before has ended."""
        while self._steps and self._steps[0][0] <= progress:
            until(self._is_between_steps, "a step of the upgrade", timeout=PATIENCE)
            self._steps[0][1]()
            del self._steps[0]

    def complete(self):
        self.keep_up(1)
        until(self._is_between_steps, "the upgrade to finish", timeout=PATIENCE)
        self._evidence.rows_converted = self._count(_CONVERTED)

    def _is_between_steps(self):
        self._fleet.at_work()
        is_migrating = self._migration and self._migration.is_alive()
        return not is_migrating and not any(node.is_stopping for node in self._fleet.nodes)

    def _begin(self):
        def mark():
            with suppress(Unavailable), self._database.write() as tx:
                tx.execute(text(_MARK))
                return True

        until(mark, "the deliveries to be marked", timeout=PATIENCE)
        self._evidence.rows_to_convert = self._count(_MARKED)
        self._start_migration("migrate")

    def _replace_one(self):
        older = until(lambda: [each for each in self._fleet.spare() if each.is_older], "a spare node", timeout=PATIENCE)
        older[0].replace()
        self._note(f"{older[0].name} is replaced")

    def _finish(self):
        self._start_migration("migrate", "--finish")

    def _start_migration(self, *arguments):
        self._note(f"{' '.join(arguments)} begins")
        self._migration = threading.Thread(target=self._migrate, args=arguments, daemon=True)
        self._migration.start()

    def _migrate(self, *arguments):
        """As an operator would, it runs the command again after an outage."""
        while (done := self._fleet.tools.run(*arguments, timeout=None)).returncode:
            if not any(words in done.stderr for words in _OUTAGES):
                self._evidence.upgrade_failures.append(f"{' '.join(arguments)}: {done.stderr[-1000:]}")
                return
            self._note(f"{' '.join(arguments)} met an outage")
            time.sleep(1)
        self._note(f"{' '.join(arguments)} is done")

    def _count(self, sql):
        def read():
            with suppress(Unavailable), self._database.read() as tx:
                return tx.first(text(sql))

        return until(read, "the database", timeout=PATIENCE)[0]

    def _note(self, what):
        self._evidence.upgrade_steps.append((now(), what))

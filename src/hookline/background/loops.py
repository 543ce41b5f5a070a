"""The loops that a worker runs beside dispatch. Every one is safe to run in every worker at once."""

from collections.abc import Callable

from hookline.background.mail import Mailer
from hookline.background.operator_events import OperatorEventPublisher
from hookline.background.relay import Relay
from hookline.background.retention import Pruner
from hookline.background.sampler import Sampler
from hookline.background.sweep import Sweeper
from hookline.core import Core

Step = Callable[[], float]  # does a little work, and gives the seconds until it should be called again


def side_loops(core: Core) -> dict[str, Step]:
    loops: dict[str, Step] = {
        "operator-events": OperatorEventPublisher(core).step,
        "sampler": Sampler(core).step,
        "retention": Pruner(core).step,
    }
    if core.settings.smtp_url:
        loops["mail"] = Mailer(core, core.settings.smtp_url).step
    if core.settings.outbox_url:
        loops["outbox"] = Relay(core, core.settings.outbox_url).step
    for sweep in core.settings.sweeps:
        loops[f"sweep-{sweep.name}"] = Sweeper(core, sweep).step
    return loops

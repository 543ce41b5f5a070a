"""The demo's past. Every delivery in it is really made; only the waits between them are skipped."""

import math
from contextlib import closing

from hookline.background.operator_events import OperatorEventPublisher
from hookline.background.sampler import Sampler
from hookline.dispatch.dispatcher import Dispatcher
from hookline.dispatch.sender import Sender
from hookline.domain.time import DAY, MINUTE
from hookline.models.events import NewEvents
from hookline.operations.publish import publish_batch
from hookline.tools.demo.shop import some_events
from hookline.tools.demo.stage import OPERATOR, Stage

_BEAT = 30 * MINUTE
_STOPS = (0, 2 * MINUTE, 12 * MINUTE)  # within a beat; the standard policy's retries all fall on one of these
_SLIP = 500  # for each stop, so that what was scheduled at the stop before is due
_EVENTS_A_BEAT = {"acme": 16, "globex": 6, "initech": 3}


def run_history(stage: Stage) -> int:
    """Brings the clock up to the present. Gives the number of events that were published on the way."""
    core, clock, published = stage.core, stage.clock, 0
    dispatcher: Dispatcher = Dispatcher(core, 200, lambda parcels: sender.send(parcels))
    operator_events, sampler = OperatorEventPublisher(core), Sampler(core)
    with closing(Sender(core, dispatcher.finish, max_idle=100)) as sender:
        for beat, at in enumerate(range(clock(), clock() + clock.behind - _STOPS[-1], _BEAT)):
            for stop, offset in enumerate(_STOPS):
                clock.skip_to(at + offset + (beat * len(_STOPS) + stop) * _SLIP)
                if not stop:
                    published += _trade(stage)
                operator_events.step()
                sampler.step()
                _drain(dispatcher)
    clock.behind = 0
    return published


def _trade(stage: Stage) -> int:
    bustle = 1 - 0.5 * math.cos(math.tau * stage.clock() / DAY)  # busiest at noon
    events = [
        each
        for workspace, usual in _EVENTS_A_BEAT.items()
        for each in some_events(stage.luck, workspace, round(usual * bustle * stage.luck.uniform(0.8, 1.2)))
    ]
    return len(publish_batch(stage.core, OPERATOR, NewEvents(events=events)).data)


def _drain(dispatcher: Dispatcher) -> None:
    dispatcher.wake([])
    while (pause := dispatcher.step()) == 0 or not dispatcher.idle:
        dispatcher.stirred.wait(max(pause, 0))

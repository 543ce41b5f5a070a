"""`hookline demo`."""

import re
import signal
import sys
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from hookline.cli.output import say, styled
from hookline.domain.text import counted
from hookline.domain.time import DAY, HOUR, in_words
from hookline.errors import HooklineError

if TYPE_CHECKING:
    from hookline.models.deliveries.deliveries import Attempt, DeliveryDetail

_VERDICTS = {"delivered": ("delivered", "green"), "retry": ("will retry", "yellow")}


def demo(
    once: Annotated[bool, Option("--once", help="End without opening the portal.")] = False,
    port: Annotated[int, Option(min=0, max=65535, help="The portal's port.", show_default="a free one")] = 0,
) -> None:
    """Watch deliveries and retries, with a portal to explore.

    It also shows a dead letter and its replay. Nothing is kept.
    """
    from hookline.background.worker import Worker
    from hookline.telemetry import logs
    from hookline.tools.demo.history import run_history
    from hookline.tools.demo.installation import Installation
    from hookline.tools.demo.scenario import SHORT_WAITS, Scenario

    logs.configure("error", "text")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the database is removed
    past = 2 * HOUR if once else DAY
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        say(styled("Hookline demo", "bold"), styled("on a temporary database, with receivers on this machine", "dim"))
        installation = Installation(stack, port, past)
        say(f"Running the last {in_words(past)} of deliveries on a fast clock…")
        say(f"{counted(run_history(installation), 'event')} published.")
        stack.enter_context(Worker(installation.core))
        scenario = Scenario(installation, _report)

        _heading("Four receivers: orders is healthy, billing is flaky, crm limits its rate, and warehouse is dead.")
        say(styled("Each has answered a challenge, to prove that it wants events.", "dim"))
        say(styled(f"The waits between attempts are cut to {', '.join(map(in_words, SHORT_WAITS))}.", "dim"))
        dead_letter = scenario.cause_dead_letter()
        _heading(f"The warehouse is back. Replaying its dead letter, {dead_letter.id}.")
        replayed = scenario.replay_dead_letter(dead_letter)
        if replayed.status != "delivered":
            raise HooklineError(f"the replay ended as {replayed.status}; check that nothing blocks loopback traffic")
        say(f"Event {replayed.event_id} arrived, with the same id and body as before.")
        _heading("Four more events: three are debounced, so only the last is sent, and one is scheduled.")
        scenario.send_later_and_fewer()
        if once:
            _heading("Run `hookline demo` without --once to explore the portal.")
            return

        _heading("Open the portal:")
        for who, link in scenario.links().items():
            say(f"  {who} ", styled(link, "cyan"))
        _heading("Events go out every few seconds, and the warehouse is down again. Ctrl-C ends the demo.")
        scenario.publish_forever()


def _heading(text: str) -> None:
    say()
    say(styled(text, "bold"))


def _report(receiver: str, delivery: "DeliveryDetail", attempt: "Attempt") -> None:
    verdict, colour = _VERDICTS.get(attempt.decision or "", ("dead letter", "red"))
    say(
        styled(f"{attempt.started_at:%H:%M:%S}", "dim"),
        f"{receiver:<9} {delivery.event_type:<19} #{attempt.number}",
        styled(f"{verdict:<11}", colour),
        styled(_in_brief(attempt), "dim"),
    )


def _in_brief(attempt: "Attempt") -> str:
    """The answer and what follows from it, to fit one line. The portal has the whole explanation."""
    if attempt.outcome == "success":
        return f"{attempt.status} in {attempt.duration_ms} ms"
    clauses = re.sub(r",[^;]*", "", attempt.explanation or "").split("; ")
    return f"{clauses[0] if attempt.status else str(attempt.outcome).replace('_', ' ')}; {clauses[-1]}"

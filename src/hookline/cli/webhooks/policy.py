"""`hookline policy show` and `hookline policy simulate`."""

import math
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from hookline.cli.output import AsJson, fields, print_json, reading, say, styled, table
from hookline.domain.text import counted
from hookline.domain.time import in_words, parse_duration

if TYPE_CHECKING:
    from hookline.domain.delivery.policy import Policy
    from hookline.domain.delivery.simulation import Forecast

app = Typer(help="See what a retry policy does before you rely on it.", no_args_is_help=True)

POLICY_HELP = "A preset (standard, fixed, alert, extended) or a JSON object."


@app.command()
def show(
    policy: Annotated[str, Argument(metavar="NAME|JSON", help=POLICY_HELP)] = "standard", as_json: AsJson = False
) -> None:
    """Print a retry policy's schedule.

    It has each attempt's earliest and latest time, the total of the waits, and the bound.
    """
    from msgspec import to_builtins

    from hookline.domain.delivery.schedule import schedule

    effective = _resolve(policy)
    plan = schedule(effective)
    if as_json:
        print_json({"policy": effective, **to_builtins(plan)})
        return

    columns = ["Attempt", "Wait", "Earliest", "Latest"]
    if any(slot.latest_with_retry_after_ms != slot.latest_ms for slot in plan.attempts):
        columns.append("Latest with Retry-After")
    rows: list[list[object]] = [[1, None, "0", "0", "0"]]
    for slot in plan.attempts[1:]:
        times = slot.wait_ms, slot.earliest_ms, slot.latest_ms, slot.latest_with_retry_after_ms
        rows.append([slot.number, *map(in_words, times)])
    table(columns, [row[: len(columns)] for row in rows], right=columns)
    say()
    say("Times count from the first attempt's start. Latest allows for all jitter and timeouts.")
    if len(plan.attempts) < effective.max_attempts:
        say(styled(f"The bound has room for {len(plan.attempts)} of the {effective.max_attempts} attempts.", "yellow"))
    say()
    cap = effective.max_retry_after_ms
    fields(
        [
            ("Total of the waits", in_words(plan.total_wait_ms)),
            ("Bound", f"{in_words(plan.max_elapsed_ms)} (maxElapsedMs {plan.max_elapsed_ms})"),
            ("Backoff", effective.backoff),
            ("Jitter", f"waits are up to {effective.jitter * 100:g}% longer" if effective.jitter else "none"),
            ("Timeout", in_words(effective.timeout_ms)),
            ("Retries", ", ".join([*effective.retry_on, "timeouts", "network errors"])),
            ("Retry-After", f"honoured up to {in_words(cap)}" if cap else "ignored"),
            ("Pauses on 410", "yes" if effective.pause_on_gone else "no"),
        ]
    )


@app.command()
def simulate(
    policies: Annotated[
        list[str] | None, Argument(metavar="NAME|JSON", help=POLICY_HELP, show_default="every preset")
    ] = None,
    policy: Annotated[list[str] | None, Option(metavar="NAME|JSON", help="The same, as an option. Repeatable.")] = None,
    outage: Annotated[str, Option(help="How long the receiver is down, up to 365d.")] = "10m",
    rate: Annotated[str, Option(help="As in 5/s, 300/min, 1000/h or 50/d; up to 1000000/s.")] = "5/s",
    failure: Annotated[str, Option(help="What attempts meet meanwhile: a status, timeout or refused.")] = "503",
    retry_after: Annotated[str | None, Option(help="The Retry-After sent with that status, as in 5m.")] = None,
    seed: Annotated[int, Option(help="For the jitter. The same seed gives the same figures.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Compare retry policies in a simulated outage.

    Extra requests are all attempts but each event's first. Peak load is the busiest second after the outage.
    """
    from msgspec import to_builtins

    from hookline.domain.delivery import simulation
    from hookline.domain.delivery.policy import PRESETS

    chosen = _named([*(policies or []), *(policy or [])] or list(PRESETS))
    with reading("--outage"):
        duration = parse_duration(outage)
    with reading("--rate"):
        per_second = simulation.parse_rate(rate)
    with reading("--retry-after"):
        asked = None if retry_after is None else parse_duration(retry_after)
    with reading("--failure"):
        result = simulation.parse_failure(failure, asked)
    with reading():
        down = simulation.Outage(duration, per_second, result)
    forecasts = {name: simulation.simulate(effective, down, seed) for name, effective in chosen.items()}

    if as_json:
        each = [{"name": name, **to_builtins(forecasts[name]), "policy": chosen[name]} for name in chosen]
        given = {"outageMs": duration, "ratePerSecond": per_second, "failure": result.status or result.outcome}
        print_json({**given, "retryAfterMs": asked, "seed": seed, "policies": each})
        return
    say(
        f"The receiver is down for {in_words(duration)} ({result.status or result.error}),",
        f"while {counted(down.events, 'event')} at {_rate(per_second)} {'is' if down.events == 1 else 'are'} sent.",
    )
    say()
    _compare(forecasts)


def _compare(forecasts: dict[str, "Forecast"]) -> None:
    columns = ["Policy", "Delivered", "Dead letters", "Extra requests", "Peak load", "Caught up in"]
    rows = [
        [
            name,
            f"{math.floor(round(each.delivered_share * 1000, 6)) / 10:g}%",  # 100% only if nothing is lost
            f"{each.dead_letters:,}",
            f"{each.extra_requests:,}",
            _rate(each.peak_per_second),
            None if each.caught_up_ms is None else in_words(each.caught_up_ms),
        ]
        for name, each in forecasts.items()
    ]
    table(columns, rows, right=columns[1:])
    say()
    for name, each in forecasts.items():
        if each.dead_letters:
            lost = counted(each.dead_letters, "dead letter")
            say(styled(f"{name} does not survive this outage: it leaves {lost} to recover.", "red"))
        else:
            say(styled(f"{name} survives this outage: every event is delivered.", "green"))
    if sampled := [each.simulated for each in forecasts.values() if each.simulated < each.events]:
        say()
        say(f"These are estimates from at least {min(sampled):,} evenly spaced events; short peaks are averaged out.")


def _rate(per_second: float) -> str:
    return f"{per_second:,.0f}/s" if per_second >= 100 else f"{per_second:.3g}/s"


def _named(written: list[str]) -> dict[str, "Policy"]:
    """A preset goes by its name, and a JSON object by its place in the list."""
    return {
        f"custom {place}" if text.lstrip().startswith("{") else text.strip().lower(): _resolve(text)
        for place, text in enumerate(written, 1)
    }


def _resolve(text: str) -> "Policy":
    from hookline.domain.delivery.policy import parse_policy, resolve

    with reading("the policy"):
        return resolve(parse_policy(text))

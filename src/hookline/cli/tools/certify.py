"""`hookline certify`."""

import signal
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, BadParameter, Exit, Option

from hookline.cli.output import AsJson, note, print_json, reading, say, styled, table
from hookline.cli.target import variable
from hookline.domain.time import SECOND, parse_duration
from hookline.interprocess.interruptible import next_from

if TYPE_CHECKING:
    from hookline.tools.certify.certifier import Report

EXIT_CODES = {"pass": 0, "fail": 1, "blocked": 3}
_COLOURS = {"pass": "green", "fail": "bold red", "blocked": "yellow"}
_RECEIVER, _MANUAL = "The receiver", "For any sender"


def certify(
    url: Annotated[str | None, Argument(metavar="[URL]", help="The sender. Or HOOKLINE_URL.")] = None,
    token: Annotated[
        str | None,
        Option(envvar="HOOKLINE_TOKEN", help="With the scopes webhooks:manage, events:publish and events:read."),
    ] = None,
    policy: Annotated[str | None, Option(help="Certify this preset or JSON policy, in place of the default.")] = None,
    wait: Annotated[str | None, Option(help="Watch for longer than the policy calls for, up to 1h.")] = None,
    as_json: AsJson = False,
    bind: Annotated[str, Option(help="The address to listen on.", rich_help_panel=_RECEIVER)] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.", rich_help_panel=_RECEIVER)] = 0,
    advertise: Annotated[
        str | None, Option(help="The host or URL by which the sender reaches it.", rich_help_panel=_RECEIVER)
    ] = None,
    manual: Annotated[
        bool, Option("--manual", help="Print a URL for you to register, and judge what comes.", rich_help_panel=_MANUAL)
    ] = False,
    discovery: Annotated[
        str | None, Option(help="The URL of a document with webhooks.retryPolicy.", rich_help_panel=_MANUAL)
    ] = None,
    max_attempts: Annotated[int | None, Option(min=1, help="The promised count.", rich_help_panel=_MANUAL)] = None,
    backoff: Annotated[
        Literal["none", "fixed", "exponential"] | None,
        Option(case_sensitive=False, help="The promised backoff.", rich_help_panel=_MANUAL),
    ] = None,
    max_elapsed: Annotated[str | None, Option(help="The promised bound, as in 5m.", rich_help_panel=_MANUAL)] = None,
    secret: Annotated[
        list[str] | None,
        Option(metavar="SECRET", help="The secret that the sender signs with. Repeatable.", rich_help_panel=_MANUAL),
    ] = None,
) -> None:
    """Check from outside that a sender keeps its advertised retry policy. Exits 0 (pass), 1 (fail) or 3 (blocked)."""
    from msgspec import to_builtins

    from hookline.domain.delivery.policy import parse_policy, resolve
    from hookline.tools.certify.advertised import AdvertisedPolicy, read_advertised
    from hookline.tools.certify.certifier import Certifier, advertised_url

    with reading("--policy"):
        written = None if policy is None else parse_policy(policy)
        own = AdvertisedPolicy() if written is None else read_advertised(to_builtins(resolve(written)))
    with reading("--wait"):
        wait_ms = 0 if wait is None else parse_duration(wait)
    with reading("--max-elapsed"):
        bound = None if max_elapsed is None else parse_duration(max_elapsed)
    if advertise:
        _checked_url(advertised_url(advertise, 80), "--advertise")
    elif bind.strip().strip("[]") in ("", "0.0.0.0", "::"):
        raise BadParameter("add --advertise, with the address by which the sender reaches it", param_hint="--bind")
    certifier = Certifier(
        notify=note,
        pause=_pause(),
        bind=bind,
        port=port,
        advertise=advertise,
        wait_ms=wait_ms,
        ca_file=variable("CA_FILE"),
    )

    if manual:
        if url:
            raise BadParameter("it takes no URL; to read the sender's policy, use --discovery", param_hint="--manual")
        given = AdvertisedPolicy(max_attempts=max_attempts, backoff=backoff, max_elapsed_ms=bound or None).over(own)
        with reading():
            report = certifier.certify_manually(
                given, discovery and _checked_url(discovery, "--discovery"), secret or ()
            )
    else:
        if discovery or max_attempts or backoff or max_elapsed or secret:
            raise BadParameter("--discovery, --max-attempts, --backoff, --max-elapsed and --secret need --manual")
        if not (url := url or variable("URL")):
            raise BadParameter("give the sender's URL and --token, or use --manual")
        with reading():
            report = certifier.certify(_checked_url(url, "URL"), _checked_token(token), written)

    if as_json:
        print_json(report)
    else:
        _show(report)
    raise Exit(EXIT_CODES[report.verdict])


def _checked_url(written: str, option: str) -> str:
    from hookline.domain.request.urls import parse_url

    with reading(option):
        target = parse_url(written, field="")
    return target.origin + target.path


def _checked_token(written: str | None) -> str:
    token = (written or "").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise BadParameter("give the token as it was issued, here or in HOOKLINE_TOKEN", param_hint="--token")
    return token


def _pause() -> Callable[[int], bool]:
    """The first Ctrl-C ends the watch between two requests, so that nothing made goes unrecorded and unremoved."""
    stops = SimpleQueue[bool]()  # unlike an Event, it is safe to use from a signal handler

    def interrupt(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stops.put(True)

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, interrupt)
    return lambda ms: bool(next_from(stops, ms / SECOND))


def _show(report: "Report") -> None:
    details = {row.detail for row in report.rows}
    one_cause = details.pop() if len(details) == 1 else None
    rows = [
        (styled(row.verdict, _COLOURS[row.verdict]), row.claim, "" if one_cause else row.detail) for row in report.rows
    ]
    table(["", "", ""], rows)
    say()
    say("Verdict:", styled(report.verdict, _COLOURS[report.verdict]))
    if one_cause:
        say(f"Cause: {one_cause}")

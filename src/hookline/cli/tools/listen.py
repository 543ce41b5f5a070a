"""`hookline listen`."""

import signal
from contextlib import closing, suppress
from datetime import UTC, datetime
from queue import SimpleQueue
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from hookline.cli.options import grouped, moment, seconds
from hookline.cli.output import note, print_json, quote, reading, say, styled
from hookline.cli.target import Target
from hookline.domain.time import millis, parse_duration, rfc3339
from hookline.interprocess.interruptible import next_from

if TYPE_CHECKING:
    from hookline.tools.listen import Exchange


_FORWARDING = "Forwarding"


@grouped
def listen(
    target: Target,
    forward_to: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="Follow the server's feed, and post each event here, signed with --secret.",
            rich_help_panel=_FORWARDING,
        ),
    ] = None,
    webhook: Annotated[
        str | None,
        Option(metavar="ID", help="Send what this webhook gets, as it gets it.", rich_help_panel=_FORWARDING),
    ] = None,
    since: Annotated[
        str | None, Option(metavar="TIME", help="Begin with earlier events, as in 2h.", rich_help_panel=_FORWARDING)
    ] = None,
    secret: Annotated[
        list[str] | None,
        Option(metavar="KEY", help="Verify with this whsec_ or whpk_ key, and answer 401 if that fails. Repeatable."),
    ] = None,
    respond: Annotated[str, Option(help="Statuses to answer in turn, as in 500,500,200. The last repeats.")] = "200",
    per_event: Annotated[bool, Option("--per-event", help="Start those statuses afresh for each event.")] = False,
    delay: Annotated[str, Option(help="Wait this long before each answer, as in 20s.")] = "0s",
    retry_after: Annotated[str | None, Option(help="Send this Retry-After with failures, as in 30 or 5m.")] = None,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")] = 8481,
    headers: Annotated[bool, Option("--headers", help="Print each request's headers too.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print each request whole, as one line of JSON.")] = False,
) -> None:
    """Receive and print webhooks, or forward a server's events.

    As a receiver, it verifies each request and answers as you tell it to.
    """
    if forward_to is not None:
        _forward(target, forward_to, webhook, since, secret or [], as_json=as_json)
        return
    if webhook or since or target.url:
        raise BadParameter("--webhook, --since and --url are for forwarding; add --forward-to URL")
    from hookline.receiver.verification import read_keys
    from hookline.tools.listen import ScriptedReceiver, parse_statuses
    from hookline.tools.local_receiver import Answer, LocalReceiver, ReceivedRequest

    with reading("--secret"):
        if secret:
            read_keys(secret)
    with reading("--respond"):
        statuses = parse_statuses(respond)
    with reading("--delay"):
        delay_ms = parse_duration(delay)
    asked = None if retry_after is None else _retry_after(retry_after.strip())
    if asked is not None and max(statuses) < 300:
        raise BadParameter(
            "it is sent with failures only; add one, as in --respond 503,200", param_hint="--retry-after"
        )
    script = ScriptedReceiver(statuses, secrets=secret or (), per_event=per_event, delay_ms=delay_ms, retry_after=asked)

    # This thread does the printing, so that a slow terminal delays no answer and a closed pipe ends the command.
    exchanges: SimpleQueue[tuple[datetime, Exchange] | None] = SimpleQueue()

    def answer(request: ReceivedRequest) -> Answer:
        exchange = script.respond(request)
        exchanges.put((datetime.now(UTC), exchange))
        return exchange.answer

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: exchanges.put(None))
    with LocalReceiver(host, port, answer) as receiver:
        note(f"Listening on {receiver.url}" + ("" if secret else " (give --secret to verify signatures)"))
        for at, exchange in iter(lambda: next_from(exchanges), None):
            if as_json:
                print_json(_record(at, exchange), one_line=True)
            else:
                _show(at, exchange, with_headers=headers)


def _forward(
    target: Target, to: str, webhook_id: str | None, since: str | None, secrets: list[str], *, as_json: bool
) -> None:
    from hookline.tools.forward import Forwarder

    if len(secrets) > 1:
        raise BadParameter("give one to sign with", param_hint="--secret")
    with reading("--since"):
        start = moment(since) if since else None
    secret = secrets[0].strip() if secrets else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        target.open() as hooks,
        closing(
            Forwarder(hooks, to, workspace=target.workspace, webhook_id=webhook_id, secret=secret, say=note)
        ) as forwarder,
    ):
        start = start or forwarder.present()
        note("Forwarding events. Ctrl-C stops.")
        with suppress(KeyboardInterrupt):
            for event, status, text in forwarder.follow(start):
                start = event.timestamp
                if as_json:
                    print_json({"id": event.id, "type": event.type, "status": status, "text": text}, one_line=True)
                    continue
                answer = styled(f"-> {status or 'not sent'}", "green" if status and status < 300 else "red")
                say(styled(event.timestamp, "dim"), event.id, event.type, answer)
                if text.strip():
                    quote(text[:1000])
        note(f"To go on from here later, add --since {rfc3339(millis(start) if start else 0)}")


def _retry_after(text: str) -> str:
    return text if text.isascii() and text.isdigit() else str(seconds(text, "--retry-after"))


def _record(at: datetime, exchange: "Exchange") -> dict[str, object]:
    request = exchange.request
    return {
        "at": rfc3339(millis(at)),
        "method": request.method,
        "path": request.target,
        "headers": request.headers,
        "body": request.body.decode(errors="replace"),
        "verified": exchange.verified,
        "problem": exchange.problem,
        "status": exchange.answer.status,
    }


def _show(at: datetime, exchange: "Exchange", *, with_headers: bool) -> None:
    from hookline.receiver.events import read_members

    request, status = exchange.request, exchange.answer.status
    members = read_members(request.body)
    about = [event_id] if (event_id := request.standard_header("id")) else []
    about += [value for name, value in request.headers.items() if name.endswith("-event-type")]
    about += [f"attempt {value}" for name, value in request.headers.items() if name.endswith("-attempt")]
    checked = {True: ("verified", "green"), False: ("rejected", "red"), None: ("unverified", "dim")}
    say(
        styled(at, "dim"),
        request.method,
        request.target,
        *about,
        styled(*checked[exchange.verified]),
        styled(f"-> {status}", "green" if status < 300 else "red"),
    )
    if exchange.problem:
        say(styled(f"  {exchange.problem}", "red"))
    if with_headers:
        for name, value in request.headers.items():
            say(styled(f"  {name}: {value}", "dim"))
    for event in members:
        say(f"  {event.id}", event.type)
    quote(request.body.decode(errors="replace"))

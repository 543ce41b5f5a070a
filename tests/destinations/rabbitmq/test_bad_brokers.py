"""What a real broker does rarely or never, played by a script."""

import socket
import struct
import threading
from contextlib import suppress
from ipaddress import ip_address

import pytest
from pamqp import commands, frame

from hookline.errors import Invalid
from hookline.network.dns import Resolver
from tests.support.clock import racing_stopwatch
from tests.support.deadlines import time_up_publication
from tests.support.waiting import threads_joined, until

DESTINATION = {"type": "rabbitmq", "exchange": "orders"}
Connection = commands.Connection
HANDSHAKE = b"".join(
    [
        frame.marshal(Connection.Start(), 0),
        frame.marshal(Connection.Tune(frame_max=9), 0),
        frame.marshal(Connection.OpenOk(), 0),
        frame.marshal(commands.Channel.OpenOk(), 1),
        frame.marshal(commands.Confirm.SelectOk(), 1),
    ]
)
HEARTBEAT = b"\x08\0\0\0\0\0\0\xce"
BODY = b'"the end"'


@pytest.fixture
def scripted(rig, cleanup):
    """Publishes to a broker that sends `first` and, once it has the message, `then`. None hangs up."""

    def publish(first, then=b""):
        listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))

        def serve():
            with suppress(OSError), listener.accept()[0] as sock:
                sock.sendall(first)
                read = b""
                while data := sock.recv(65_536):
                    if BODY in (read := read + data):
                        if then is None:
                            return
                        sock.sendall(then)

        threading.Thread(target=serve, daemon=True).start()
        rig.webhook(f"amqp://u:p@127.0.0.1:{listener.getsockname()[1]}", destination=DESTINATION, payloadFormat="raw")
        return rig.publish(data=BODY)

    return publish


@pytest.mark.parametrize(
    ("first", "then", "words"),
    [
        (HANDSHAKE, None, "closed the connection before it confirmed the message"),
        (
            HANDSHAKE,
            frame.marshal(Connection.Close(320, "CONNECTION_FORCED\x1b", 0, 0), 0),
            "320 CONNECTION_FORCED\ufffd",
        ),
        (HANDSHAKE, HEARTBEAT * 10_000, "sent more than 65,536 bytes"),
        (struct.pack(">BHI", 1, 0, 2**31), b"", "not AMQP"),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", b"", "not AMQP"),
        (b"\x01\0\0\0\0\0\x05\0\x0a\0\x32\xff\xce", b"", "not AMQP"),
        (frame.marshal(commands.Basic.Ack(1), 1), b"", "Basic.Ack out of turn"),
    ],
    ids=["hangs up", "shuts down", "floods", "huge frame", "HTTP", "cut method", "early ack"],
)
def test_anything_but_a_confirmation_is_a_failure_that_is_retried(rig, scripted, first, then, words):
    event = scripted(first, then)
    rig.drain()
    (attempt,) = rig.delivery(event).attempts
    assert (attempt.outcome, attempt.decision) == ("connection_error", "retry") and words in attempt.explanation


def test_a_broker_that_blocks_publishers_times_out_with_its_reason(rig, scripted):
    event = scripted(HANDSHAKE, frame.marshal(Connection.Blocked("low on memory"), 0))
    rig.hand.turn()
    time_up_publication(rig.hand.sender, once_blocked=True)
    rig.drain()
    (attempt,) = rig.delivery(event).attempts
    assert attempt.outcome == "timeout" and "blocks publishers (low on memory)" in attempt.explanation


def test_the_guard_checks_the_broker_when_saved_and_at_each_connection(make_rig):
    addresses = []
    resolver = Resolver(lambda name: addresses, clock=racing_stopwatch())
    rig = make_rig(allow_networks="::1/128", resolver=resolver)
    with pytest.raises(Invalid, match="a loopback address"):
        rig.webhook("amqps://u:p@127.0.0.1:9", destination=DESTINATION)
    rig.webhook("amqps://u:p@broker.test:9", destination=DESTINATION)
    addresses.append(ip_address("127.0.0.1"))
    event = rig.publish()
    rig.drain()
    assert rig.delivery(event).reason == "blocked"


def test_a_broker_whose_name_got_no_thread_is_not_blamed_for_the_timeout(make_rig, monkeypatch):
    resolver = Resolver(lambda name: [], clock=racing_stopwatch())
    rig = make_rig(resolver=resolver)
    with threads_joined():
        rig.webhook("amqps://u:p@broker.test:9", destination=DESTINATION)
    monkeypatch.setattr("hookline.network.dns.MOST_THREADS", 0)
    rig.publish()
    rig.hand.turn()
    until(lambda: resolver.lacks_thread_for("broker.test"))
    assert time_up_publication(rig.hand.sender).outcome == "sender_error"

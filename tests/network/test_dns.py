import asyncio
import os
import socket
import subprocess
import sys
import threading
from ipaddress import ip_address

import pytest

from hookline.destinations.http import dial
from hookline.domain.request.urls import parse_url
from hookline.network import dns
from hookline.network.dns import Resolver, system_lookup
from tests.destinations.http.sender import Names, named
from tests.support.waiting import threads_joined, until

HERE = (ip_address("127.0.0.1"),)


@pytest.fixture
def stall():
    """A look-up that lasts until `stall.end()`."""
    over = threading.Event()

    def lookup():
        over.wait(60)
        return ["127.0.0.1"]

    lookup.end = over.set
    yield lookup
    over.set()


def ask(resolver, name):
    return resolver.resolve(parse_url(f"https://{name}"))


def test_the_systems_answer_is_read_as_addresses():
    assert system_lookup("127.0.0.1") == list(HERE)


def test_every_address_is_tried(sender, server):
    sender.names["shop.test"] = ["::1", "127.0.0.1"]
    assert sender.post(named(server.endpoint().url)).outcome == "success"


def test_silent_addresses_are_tried_two_at_a_time_until_one_answers(sender, plain, monkeypatch):
    connect, connecting, counts = dial.start_connection, set(), []

    async def silent_but_for_the_last(candidates, **options):
        addresses = {candidate[4][0] for candidate in candidates}
        connecting.update(addresses)
        counts.append(len(connecting))
        try:
            return await (connect(candidates, **options) if addresses == {"127.0.0.1"} else asyncio.Future())
        finally:
            connecting.difference_update(addresses)

    monkeypatch.setattr(dial, "start_connection", silent_but_for_the_last)
    timeout = asyncio.timeout  # a try that has a limit reaches it at once
    monkeypatch.setattr(asyncio, "timeout", lambda seconds: timeout(seconds and 0))
    sender.names["shop.test"] = [f"127.0.0.{number}" for number in range(7, 0, -1)]
    assert (sender.post(named(plain.endpoint().url)).outcome, counts) == ("success", [2, 2, 2, 1])


def test_a_name_with_no_listener_at_any_address(sender, plain):
    sender.names["shop.test"] = ["::1", "127.0.0.1"]
    plain.close()
    assert "refused the connection" in sender.post(named(plain.url)).error


def raises(error):
    def lookup():
        raise error

    return lookup


@pytest.mark.parametrize(
    ("lookup", "words"),
    [
        (raises(socket.gaierror(socket.EAI_NONAME, "")), "does not resolve"),
        ([], "does not resolve"),
        (raises(socket.gaierror(socket.EAI_AGAIN, "")), "name servers"),
        (raises(socket.gaierror(socket.EAI_FAIL, "")), "name servers"),
        (raises(UnicodeError()), "could not be looked up"),
    ],
)
def test_a_failed_look_up_is_a_dns_error(sender, lookup, words):
    sender.names["gone.test"] = lookup
    result = sender.post("https://gone.test/")
    assert (result.outcome, result.connected) == ("dns_error", False)
    assert words in result.error


def test_stalled_names_time_out_and_hold_up_no_other(sender, plain, stall):
    sender.names.update({f"slow{number}.test": stall for number in range(100)})
    stalled = [sender.begin(named(plain.url, f"slow{number}.test")) for number in range(100)]
    until(lambda: len(sender.names.asked) == 100)
    sender.time_up()
    assert {(each.result(30).outcome, each.result().connected) for each in stalled} == {("timeout", False)}
    assert "slow0.test was not resolved" in stalled[0].result().error
    assert sender.post(named(plain.endpoint().url)).outcome == "success"


def test_a_name_that_got_no_thread_is_not_blamed_for_the_timeout(sender, monkeypatch, stall):
    monkeypatch.setattr(dns, "MOST_THREADS", 1)
    sender.names["slow.test"] = stall
    stalled = sender.begin("http://slow.test")
    until(lambda: sender.names.asked)
    queued = sender.begin("http://new.test")
    sender.time_up()
    assert (stalled.result(30).outcome, queued.result(30).outcome) == ("timeout", "sender_error")


def test_one_request_timing_out_does_not_end_a_shared_look_up(sender, plain, stall):
    sender.names["shop.test"] = stall
    url = named(plain.endpoint().url)
    waiting = sender.begin(url)
    until(lambda: sender.names.asked)
    assert sender.post(url, timeout_ms=20).outcome == "timeout"
    stall.end()
    assert (waiting.result(30).outcome, sender.names.asked) == ("success", ["shop.test"])


@pytest.mark.parametrize(
    ("name", "lasts"), [("shop.test", dns.CACHE_SECONDS), ("gone.test", dns.FAILURE_CACHE_SECONDS)]
)
def test_answers_are_kept_and_age_out(name, lasts):
    names, now = Names({"shop.test": ["127.0.0.1"]}), 0
    resolver = Resolver(names, clock=lambda: now)
    asked = []
    for now in (0, lasts - 0.1, lasts):  # noqa: B007
        ask(resolver, name).result(30)
        asked.append(len(names.asked))
    assert asked == [1, 1, 2]


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(dns, "MOST_NAMES", 2)
    names = Names()
    resolver = Resolver(names, clock=lambda: 0)
    for name in "abcca":
        ask(resolver, name).result(30)
    assert names.asked == list("abca")


def test_with_every_thread_stalled_known_names_go_on_and_new_ones_wait(monkeypatch, stall):
    names, now = Names({"known": ["127.0.0.1"], "new": ["127.0.0.1"], "a": stall, "b": stall}), 0
    resolver = Resolver(names, clock=lambda: now)
    with threads_joined():
        ask(resolver, "known").result(30)
    monkeypatch.setattr(dns, "MOST_THREADS", 2)
    ask(resolver, "a"), ask(resolver, "b")
    until(lambda: len(names.asked) == 3)
    now = 3600
    assert ask(resolver, "known").result(0).addresses == HERE
    new = ask(resolver, "new")
    assert not new.done()
    stall.end()
    assert new.result(30).addresses == HERE


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_does_not_wait_for_its_parents_threads(stall):
    names = Names({"shop.test": stall})
    resolver = Resolver(names)
    ask(resolver, "shop.test")
    until(lambda: names.asked)
    if (child := os.fork()) == 0:
        try:
            names["shop.test"] = ["127.0.0.1"]
            os._exit(0 if ask(resolver, "shop.test").result(10).addresses == HERE else 1)
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0


def test_a_stalled_look_up_does_not_block_exit():
    script = (
        "import threading; from hookline.network.dns import Resolver\n"
        "from hookline.domain.request.urls import parse_url\n"
        "Resolver(lambda name: threading.Event().wait()).resolve(parse_url('https://slow.test'))"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0

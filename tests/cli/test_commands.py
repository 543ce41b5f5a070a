"""The commands that work on a server and on the database alike."""

import csv
import json
from datetime import datetime
from itertools import count
from types import SimpleNamespace

import pytest

from hookline.cli import outages
from hookline.cli.deliveries import deliveries
from hookline.cli.deliveries.watching import Watcher
from hookline.errors import Unavailable
from hookline.library.methods import Methods
from tests.support.rig import policy

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])

HOSTILE = "[bold]\x1b[2J\x9b"


def test_webhooks(cli, receiver):
    endpoint = receiver.endpoint(200, 500)
    flags = ["-t", "a.*, b", "--policy", "Alert", "-H", "X-Team: a:b", "--description", "[red]x", "--rate-limit", "5"]
    hook = cli("webhooks", "create", endpoint.url, *flags, "--ordered", "--json").json()
    assert (hook["eventTypes"], hook["workspace"], hook["ordered"]) == (["a.*", "b"], "acme", True)
    assert cli("webhooks", "secret", hook["id"]).out == hook["secret"] + "\n"
    shown = cli("webhooks", "show", hook["id"]).out
    assert ("[red]x" in shown, "6 attempts" in shown, hook["secret"] in shown) == (True, True, False)

    assert [cli("webhooks", "test", each).code for each in (hook["id"], endpoint.url)] == [0, 1]
    assert endpoint.wait()[0].headers["x-team"] == "a:b"
    changed = cli("webhooks", "update", hook["id"], "--policy=", "--description=", "--rate-limit=0", "--json").json()
    assert [changed[key] for key in ("retryPolicy", "description", "rateLimitPerSecond")] == [None] * 3
    assert (changed["ordered"], list(changed["headers"])) == (True, ["X-Team"])
    assert cli("webhooks", "rotate-secret", hook["id"], "--overlap", "0").out.strip() not in ("", hook["secret"])

    cli("webhooks", "disable", hook["id"])
    assert cli("webhooks", "list").out.splitlines()[1].split()[:2] == [hook["id"], "disabled"]
    assert cli("webhooks", "resume", hook["id"], "--json").json()["disabled"] is False
    assert cli("webhooks", "list", "--workspace", "other", "--json").json() == {"data": []}
    assert [cli("webhooks", "delete", hook["id"]).code for _ in range(2)] == [0, 1]
    assert "webhook.deleted" in cli("audit-log", "-n", "1").out


def test_a_failure_is_read_replayed_and_recovered(cli, receiver):
    hook = cli.rig.webhook(receiver.endpoint((500, {}, HOSTILE)), policy(0), confirmReplay=True)
    event = cli("publish", "a", '{"n": 1.10}', "--json").json()
    delivery_id = event["deliveries"][0]["id"]
    cli.rig.drain()

    timeline = cli("deliveries", "show", delivery_id, "--headers").out
    steps = ["Queued", "Attempt 1: POST", "-> 500", "> webhook-id", "[bold]\ufffd[2J", "Attempt 2", "Ended: exhausted"]
    assert [timeline.index(each) for each in steps] == sorted(timeline.index(each) for each in steps)
    assert not {"\x1b", "\x9b"} & set(timeline + cli("deliveries", "show", delivery_id, "--json").out)
    assert delivery_id in cli("deliveries", "list", "--status", "Exhausted", "--since", "1h").out
    assert cli("deliveries", "list", "--until", "2020-01-02").out == ""
    assert "retries_exhausted" in cli("dead-letters", "--unresolved", "--webhook", hook.id).out
    assert cli("recover", hook.id, "--since", "1h", "--dry-run").out == "Would queue 1 event.\n"
    assert cli("recover", hook.id, "--since", "1h", "--json").json() == {"count": 1}
    assert cli("deliveries", "replay", delivery_id, "--json").json()["replayOf"] == delivery_id


def test_a_doubtful_replay_names_the_flag(cli, receiver):
    cli.rig.webhook(receiver.endpoint(200), confirmReplay=True)
    delivery_id = cli.rig.publish().deliveries[0].id
    cli.rig.drain()
    refused = cli("deliveries", "replay", delivery_id)
    assert (refused.code, refused.out, "add --confirm" in refused.err) == (1, "", True)
    assert cli("deliveries", "replay", delivery_id, "--confirm").code == 0


def test_events(cli, make_server):
    data = '{"z":1, "a":1.10,"s":"Жук"}'
    cli("publish", "a", "-", "--id", "one", stdin=f"\ufeff{data}\r\n".encode())
    cli("publish", "b", "2", "--id", "two")
    assert cli("events", "show", "one", "--data").out == data
    assert data in cli("events", "show", "one").out
    with make_server(cli.rig).client() as api:
        assert cli("events", "list", "--json").json()["data"] == api.get("/v1/events").json()["data"]
    cut = cli("events", "list", "-n", "1")
    assert (len(cut.out.splitlines()), "--all" in cut.err) == (2, True)
    lines = cli("events", "tail", "--since", "1h", "--no-follow", "--json").out.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["one", "two"]


def test_jobs(cli, receiver):
    cli("publish", "done", "{}", "--job-id", "j1", "--callback-url", receiver.endpoint(200).url, "--terminal")
    cli.rig.drain()
    assert "delivered" in cli("jobs", "show", "j1").out
    assert cli("jobs", "redeliver", "j1", "--json").json()["trigger"] == "replay"
    assert cli("jobs", "recover", "--since", "1d", "--json").json() == {"count": 0}


def test_workspaces_tokens_and_links(cli):
    made = cli("workspaces", "set", "acme", "--name", "Acme", "--member", "a@example.com:Owner", "--json").json()
    assert made["members"] == [{"email": "a@example.com", "role": "owner"}]
    assert "a@example.com (owner)" in cli("workspaces", "show", "acme").out
    assert "Acme" in cli("workspaces", "list").out
    assert cli("workspaces", "rotate-secret", "acme").out == cli("workspaces", "secret", "acme").out != ""
    token = cli("tokens", "create", "-s", "events:publish,events:read", "--expires", "90d", "--json").json()
    listed = cli("tokens", "list").out
    assert (token["id"] in listed, token["token"] in listed) == (True, False)
    assert [cli("tokens", "revoke", token["id"]).code for _ in range(2)] == [0, 1]
    assert cli("portal-link", "--read-only", "--expires-in", "5m").out.startswith("http://")
    assert [cli("workspaces", "delete", "acme", *yes).code for yes in ([], ["--yes"], ["--yes"])] == [2, 0, 1]


def test_a_mistyped_workspace_is_not_created(cli):
    for line in ("workspaces secret acne", "workspaces rotate-secret acne", "jobs recover --since 1h"):
        done = cli(*line.split(), workspace="acne")
        assert (done.code, done.out, "no workspace acne" in done.err) == (1, "", True)
    reads = "workspaces show acne, webhooks list, webhooks secret wh_1, events list, events tail --no-follow, usage"
    for line in f"{reads}, deliveries list, dead-letters, audit-log, tokens list, jobs show j".split(", "):
        cli(*line.split(), workspace="acne")
    assert cli("workspaces", "list", "--json").json() == {"data": []}


def test_usage_as_csv_is_inert_in_a_spreadsheet(cli, receiver):
    cli.rig.webhook(receiver.endpoint(200), workspace="@SUM")
    cli.rig.publish("-1-1", workspace="@SUM")
    cli.rig.drain()
    for group, key in [("workspace", "'@SUM"), ("event-type", "'-1-1")]:
        (row,) = csv.DictReader(cli("usage", "--group-by", group, "--csv", workspace="@SUM").out.splitlines())
        assert (row["key"], row["attempts"], row["delivered"]) == (key, "1", "1")
    assert cli("usage", "--group-by", "workspace").out.splitlines()[1].split()[:2] == ["@SUM", "1"]


def between_looks(monkeypatch, steps):
    """Takes a step in place of each of `tail`'s pauses, and then presses Ctrl-C."""

    def pause(_):
        if not steps:
            raise KeyboardInterrupt
        steps.pop(0)()

    monkeypatch.setattr(deliveries, "sleep", pause)


def test_tail_prints_each_change_once_until_it_is_interrupted(cli, receiver, monkeypatch):
    cli.rig.webhook(receiver.endpoint(200))
    cli.rig.publish("old")
    between_looks(monkeypatch, [cli.rig.drain, lambda: cli.rig.publish("new"), lambda: None, cli.rig.drain])
    done = cli("deliveries", "tail", "--json")
    changes = [(each["eventType"], each["status"]) for each in map(json.loads, done.out.splitlines())]
    assert changes == [("old", "pending"), ("old", "delivered"), ("new", "pending"), ("new", "delivered")]
    assert done.code == 130


def failing_at(monkeypatch, owner, method, errors):
    """Makes the calls with these numbers raise. Returns the pauses that are taken before a call is repeated."""
    real, numbers, pauses = getattr(owner, method), count(1), []

    def call(*arguments, **keywords):
        if error := errors.get(next(numbers)):
            raise error
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, method, call)
    monkeypatch.setattr(outages, "sleep", pauses.append)
    return pauses


def test_events_tail_goes_on_from_its_cursor_after_an_outage(cli, monkeypatch):
    down, published = Unavailable("it is down"), [cli.rig.publish().id]
    failing_at(monkeypatch, Methods, "read_feed", {2: down, 3: down, 5: KeyboardInterrupt()})
    monkeypatch.setattr(outages, "sleep", lambda _: published.append(cli.rig.publish().id))
    done = cli("events", "tail", "--since", "1h", "--json")
    assert [json.loads(line)["id"] for line in done.out.splitlines()] == published
    assert (done.code, len(published), done.err.count("Waiting: it is down")) == (130, 3, 1)


def test_events_tail_ends_at_an_outage_if_it_does_not_follow(cli, monkeypatch):
    pauses = failing_at(monkeypatch, Methods, "read_feed", {2: Unavailable("it is down")})
    done = cli("events", "tail", "--no-follow")
    assert (done.code, pauses, "it is down" in done.err) == (1, [], True)


def test_deliveries_tail_waits_out_an_outage(cli, receiver, monkeypatch):
    cli.rig.webhook(receiver.endpoint())
    down = Unavailable("it is down")
    pauses = failing_at(monkeypatch, Watcher, "changes", {2: down, 3: down})
    between_looks(monkeypatch, [lambda: cli.rig.publish("new")])
    done = cli("deliveries", "tail", "--json")
    assert [json.loads(line)["eventType"] for line in done.out.splitlines()] == ["new"]
    assert (pauses, done.err.count("Waiting: it is down")) == ([1, 1], 1)


def test_tail_stamps_a_retry_with_when_it_was_seen(cli, receiver, monkeypatch):
    cli.rig.webhook(receiver.endpoint(500))
    cli.rig.publish()
    between_looks(monkeypatch, [cli.rig.drain])
    monkeypatch.setattr(deliveries, "datetime", SimpleNamespace(now=lambda zone: datetime(2041, 6, 15, tzinfo=zone)))
    lines = cli("deliveries", "tail").out.splitlines()
    assert [(line.startswith("2041-06"), "retrying" in line) for line in lines] == [(False, False), (True, True)]


def test_tail_follows_a_retry_long_after_its_delivery_was_made(rig, receiver):
    rig.webhook(receiver.endpoint(500, 200), policy(3_600_000))
    old = rig.publish()
    rig.pass_time(60_000)
    rig.publish()
    rig.drain()
    watcher = Watcher(rig.library(), "acme", None, None)
    assert watcher.begin(0) == watcher.changes() == []
    rig.pass_time(3_600_000)
    assert [(each.event_id, each.status, each.attempt_count) for each in watcher.changes()] == [
        (old.id, "delivered", 2)
    ]
    assert watcher.changes() == []


def test_finding_and_sending_what_was_missed(cli, receiver):
    hook = cli.rig.webhook(receiver.endpoint(), disabled=True, eventTypes=["a", "b"])
    wanted = cli.rig.publish("a", {"order": "A-7"}, correlation_id="req-1", job_id="j")
    cli.rig.publish("b"), cli.rig.publish("c")
    for option in ("--contains=A-7", "--correlation-id=req-1", "--job=j"):
        assert [each["id"] for each in cli("events", "list", option, "--json").json()["data"]] == [wanted.id]
    assert cli("search", "req-1", "-A", "-w", "other").out.split()[-4:] == ["event", wanted.id, "acme", "a"]
    assert "--all-workspaces" in cli("search", "req-1", "-w", "other").err

    cli.rig.change(hook, disabled=False, eventTypes=["*"])
    counted = cli("missed", hook.id)
    assert "Missed 2 events" in counted.out
    suggested = counted.err.partition("hookline ")[2].split()
    assert cli(*suggested, "-t", "b,c", "--json").json() == {"count": 1}
    assert cli(*suggested, "--json").json() == {"count": 1}
    assert cli("missed", hook.id, "--json").json()["count"] == 0


def test_the_audit_log_prints_objects_as_json(cli):
    cli("workspaces", "set", "acme", "--name", "Acme")
    cli("workspaces", "set", "acme", "--member", "ada@example.com:owner", "--metadata", "plan=pro")
    cli("workspaces", "hold", "acme")
    printed = cli("audit-log").out
    assert 'members: none → {"email":"ada@example.com","role":"owner"}' in printed
    assert '{"plan":"pro"}' in printed
    assert not any(python in printed for python in ("{'", "True", "False", "None"))


def test_the_list_of_webhooks_marks_one_whose_url_is_not_verified(cli, make_rig, receiver):
    make_rig(verify_endpoints=True).webhook(receiver.endpoint())
    assert "unverified" in cli("webhooks", "list").out

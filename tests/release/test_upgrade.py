"""Each release fills a database, and is killed with attempts in flight. Today's code then upgrades it.

Filling takes a few seconds, so one test goes through the whole upgrade, and each check is a function of its own.
"""

import base64
import hmac
import json
from contextlib import closing

import pytest
import sqlalchemy as sa

from hookline.background.loops import own_loops
from hookline.background.mail import Mailer
from hookline.domain.request.url_masks import MASK
from hookline.domain.time import HOUR
from hookline.receiver import verify
from tests.release.answers import differences
from tests.release.conftest import COMMITS
from tests.release.first_data import (
    DATA,
    LONG_AGO,
    NEW_SECRET,
    OLD_SECRET,
    QUERY_SECRET,
    SCHEMES,
    WAITS_AN_HOUR,
    FirstData,
    read_everything,
)
from tests.support.mailbox import Mailbox
from tests.support.rig import Rig
from tests.support.serving import Installation
from tests.support.waiting import until


@pytest.mark.parametrize("version", COMMITS)
def test_upgrading_from(version, release, new_database, receiver, make_server, tmp_path, cleanup):
    database_url, mailbox = new_database(empty=True), Mailbox()
    settings = {"smtp_url": mailbox.url, "mail_from": "hooks@example.com", "callback_policy": json.dumps(WAITS_AN_HOUR)}
    old = cleanup.enter_context(closing(Installation(tmp_path, database_url, **settings)))
    old.environ |= release(version).variables
    old_server = old.serve()
    with old.client() as api:
        data = FirstData(api, receiver)
        cleanup.callback(data.gate.release)
        with engine_of(database_url).execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            unpublished = sa.text("SELECT count(*) FROM hookline_announcements")
            until(lambda: not connection.scalar(unpublished), "the operator's events")
        recoverable = {name: recover(api, hook, dryRun=True) for name, hook in data.webhooks.items()}
        answers = read_everything(api)
    outbox_url = fill_outbox(release(version), new_database(empty=True))
    old_server.kill()
    old_server.wait()
    data.gate.release()

    rig = cleanup.enter_context(closing(Rig(database_url, outbox_url=outbox_url, **settings)))

    assert not any(QUERY_SECRET in str(value) for rows in all_rows(rig) for row in rows for value in row)
    server = make_server(rig)
    api = cleanup.enter_context(server.client())
    check_answers(api, answers)
    check_credentials(server, data)
    check_open_work(rig, data)
    check_background_work(rig, data, cleanup.enter_context(mailbox))
    check_recovery(rig, api, data, recoverable)


def engine_of(url):
    return sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool)


def fill_outbox(release, url):
    ddl = release.python("-c", f"from hookline import outbox; print(outbox.sql({url.partition(':')[0]!r}))")
    with engine_of(url).begin() as connection:
        connection.exec_driver_sql(ddl)
        insert = sa.text("INSERT INTO hookline_outbox (id, workspace, type, data) VALUES (:id, 'acme', :type, :data)")
        rows = [("waiting-0", "unwanted"), ("waiting-1", "widened"), ("waiting-2", "widened")]
        connection.execute(insert, [{"id": id, "type": type, "data": DATA} for id, type in rows])
    return url


def all_rows(rig):
    with rig.core.database.read() as tx:
        return [tx.all(sa.text(f"SELECT * FROM {table}")) for table in sa.inspect(tx.connection).get_table_names()]


def recover(api, webhook, **options):
    answer = api.post(f"/v1/webhooks/{webhook['id']}/recover", json={"since": LONG_AGO, **options})
    assert answer.status_code == 202, answer.text
    return answer.json()["count"]


def check_answers(api, answers):
    """The same requests, with the older cursors, get the same answers. Since 1.1.0, a URL's query is masked."""
    found = []
    for (workspace, path), then in answers.items():
        now = api.get(path, headers={"Hookline-Workspace": workspace}).json()
        if workspace == "_operator" or path.startswith("/v1/webhook-deliveries/"):
            then = json.loads(json.dumps(then).replace(QUERY_SECRET, MASK))
        if path.startswith("/v1/event-feed"):  # its cursors have a new form
            then = {"data": then["data"]}
        found += differences(then, now, path)
    assert found == []


def check_credentials(server, data):
    with server.client(data.token) as reader, server.client(data.revoked["token"]) as revoked:
        listed = reader.get("/v1/webhooks")
        assert listed.status_code == 200 and QUERY_SECRET not in listed.text
        assert revoked.get("/v1/webhooks").status_code == 401
    with server.client(None, None) as browser:
        portal = browser.post("/portal/enter", data={"token": data.portal_link}, follow_redirects=True)
        assert data.webhooks["paused"]["id"] in portal.text


def check_open_work(rig, data):
    was_open = {each.id for each in rig.log() if not each.completed_at}
    for endpoint in data.endpoints.values():
        endpoint.requests.clear()
        endpoint.answer(200)

    rig.pass_time(2 * HOUR)

    sent = {name: endpoint.requests for name, endpoint in data.endpoints.items() if endpoint.requests}
    counts = {**dict.fromkeys(SCHEMES, 1), "callback": 1, "ordered": 3, "in_flight": 3}
    assert {name: len(requests) for name, requests in sent.items()} == counts
    assert {rig.delivery(each).status for each in was_open} == {"delivered"}
    assert [each.headers["webhook-id"] for each in sent["ordered"]] == ["ordered-0", "ordered-1", "ordered-2"]
    interrupted = [rig.delivery(each.headers["hookline-delivery-id"]).attempts for each in sent["in_flight"]]
    outcomes = sorted([attempt.outcome for attempt in attempts] for attempts in interrupted)
    assert outcomes == [["success"], ["unknown", "success"], ["unknown", "success"]]
    for name, requests in sent.items():
        for request in requests:
            attempts = rig.delivery(request.headers["hookline-delivery-id"]).attempts
            assert len({attempt.request.body_digest for attempt in attempts}) == 1
            assert DATA.encode() in request.body and request.target == f"/{name}?key={QUERY_SECRET}"
            assert request.headers["authorization"] == "Basic " + base64.b64encode(b"user:p@ss").decode()
            assert name == "callback" or request.headers["x-key"] == "kept"
            check_signature(name, request, data, int(attempts[-1].started_at.timestamp()))


def check_signature(name, request, data, at):
    """During a rotation both secrets sign, and a scheme with room for one signature stays on the old secret."""
    headers, timed = request.headers, f"{at}.".encode() + request.body

    def signed(secret, content):
        return hmac.new(secret.encode(), content, "sha256").hexdigest()

    if name == "ed25519":
        verify(request.body, headers, data.webhooks[name]["publicKey"], now=at)
    elif name == "stripe":
        expected = {f"t={at}", f"v1={signed(OLD_SECRET, timed)}", f"v1={signed(NEW_SECRET, timed)}"}
        assert set(headers["stripe-signature"].split(",")) == expected
    elif name == "github":
        assert headers["x-hub-signature-256"] == f"sha256={signed(OLD_SECRET, request.body)}"
    elif name == "openwop":
        assert headers["openwop-signature"] == f"sha256={signed(OLD_SECRET, timed)}"
    else:
        for secret in (OLD_SECRET, NEW_SECRET) if name in ("standard", "callback") else (OLD_SECRET,):
            verify(request.body, headers, secret, now=at)


def check_background_work(rig, data, mailbox):
    rig.clock.advance(60_000)  # notices wait for others to merge with
    mailer = Mailer(rig.core)
    while mailer.step() == 0:
        pass
    told = {
        message["To"]: (message["Subject"], message.get_body(["plain"]).get_content()) for message in mailbox.messages
    }
    assert len(mailbox.messages) == len(told)
    for to, name, kind in (
        ("on-call", "rejected", "failing"),
        ("owner", "exhausted", "failing"),
        ("owner", "paused", "paused"),
    ):
        subject, body = told[f"{to}@example.com"]
        assert kind in subject and data.webhooks[name]["id"] in body
    assert not any(QUERY_SECRET in message.get_body(["plain"]).get_content() for message in mailbox.messages)

    own_loops(rig.core)["outbox"]()
    rig.drain()
    assert {each.headers["webhook-id"] for each in data.endpoints["widened"].requests} == {"waiting-1", "waiting-2"}


def check_recovery(rig, api, data, recoverable):
    """A plain recovery finds what it found before the upgrade. The missed count has only what was wanted."""

    def missed():
        return {
            name: api.get(f"/v1/webhooks/{hook['id']}/missed").json()["count"] for name, hook in data.webhooks.items()
        }

    assert {name: recover(api, hook, dryRun=True) for name, hook in data.webhooks.items()} == recoverable
    assert missed() == {name: data.missed[name] for name in data.webhooks}
    for name, hook in data.webhooks.items():
        api.patch(f"/v1/webhooks/{hook['id']}", json={"disabled": False})
        assert recover(api, hook, missedOnly=True, confirm=True) == data.missed[name]
    rig.drain()
    assert not any(missed().values())
    assert api.get("/v1/dead-letters?resolved=false").json()["data"][0]["reason"] == "webhook_deleted"

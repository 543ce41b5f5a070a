"""A URL's query, and with `secretUrl` its path, is a credential."""

import json
import logging
from contextlib import closing

import pytest
from sqlalchemy import text

from hookline.domain.access import Caller
from hookline.domain.request.url_masks import MASK
from hookline.network.dns import Resolver
from hookline.operations.deliveries import deliveries
from hookline.operations.events import events
from hookline.operations.webhooks import webhooks
from hookline.store.engine.database import Database
from tests.operations.helpers import NOWHERE, dump, operator_events, refused, tables_with
from tests.release.dumps import FOLDER, load
from tests.release.features import BASE
from tests.support.rig import Rig, policy

READER = Caller(actor="token:reader", named="acme", scopes=frozenset({"webhooks:read", "events:read"}))


@pytest.mark.parametrize("host", ["hooks.slack.com", "discord.com", "acme.webhook.office.com"])
def test_a_chat_services_url_is_secret_without_being_told(make_rig, host):
    rig = make_rig(resolver=Resolver(lambda name: []))
    hook = rig.webhook(f"https://{host}/services/T1/canary")
    assert hook.secret_url and rig.change(hook, secretUrl=False).secret_url
    assert tables_with(rig, "canary") == set()


@pytest.mark.parametrize("secret_url", [False, True])
def test_it_is_sent_whole_and_shown_only_to_managers(make_rig, receiver, caplog, secret_url):
    caplog.set_level(logging.DEBUG, "hookline")
    rig = make_rig(smtp_url="smtp://127.0.0.1:9", mail_from="hooks@example.com")  # mail is queued, and never sent
    path, query = "/in/p4th-s3cret", "?sig=qu3ry-s3cret"
    answer = 301, {"Location": f"https://example.com{path}{query}"}, f"Cannot POST {path}{query}"
    endpoint, callback = receiver.endpoint(answer, path=path), receiver.endpoint((200, {}, query))
    hook = rig.webhook(endpoint.url + query, policy(), secretUrl=secret_url, escalationEmail="a@example.com")
    made = rig.publish(job_id="j", callback_url=callback.url + query)
    rig.drain()
    assert endpoint.requests[0].target == path + query and callback.requests[0].target.endswith(query)
    assert hook.url == rig.call(webhooks.get_webhook, hook.id).url == endpoint.url + query
    assert rig.call(events.get_event, made.id).callback_url == callback.url + query

    masked = (receiver.url + f"/{MASK}" if secret_url else endpoint.url) + f"?sig={MASK}"
    assert webhooks.get_webhook(rig.core, READER, hook.id).url == masked
    assert events.get_event(rig.core, READER, made.id).callback_url == f"{callback.url}?sig={MASK}"
    assert [each.data["url"] for each in operator_events(rig) if each.type == "webhook.failing"] == [masked]
    log = [deliveries.get_delivery(rig.core, READER, each.id) for each in made.deliveries]
    assert masked in [each.attempts[0].request.url for each in log]
    seen = f"{log} {dump(rig)} {[vars(record) for record in caplog.records]}"
    assert "mail" in tables_with(rig, masked)
    assert ("qu3ry" in seen, "p4th" in seen) == (False, not secret_url)


def test_setting_secret_url_later_masks_earlier_attempts(rig, receiver):
    hook = rig.webhook(receiver.endpoint(path="/p4th"))
    made = rig.publish()
    rig.drain()
    rig.change(hook, secretUrl=True)
    assert "p4th" not in str(deliveries.get_delivery(rig.core, READER, made.deliveries[0].id))
    assert "webhooks" not in tables_with(rig, "p4th")


def test_what_a_reader_saw_can_be_sent_back(rig):
    hook = rig.webhook(f"{NOWHERE}?sig=a&sig=b", secretUrl=True)
    seen = webhooks.get_webhook(rig.core, READER, hook.id).url
    assert rig.change(hook, url=f"{seen}&v=2").url == f"{NOWHERE}?sig=a&sig=b&v=2"
    with refused(422, "url_rejected", "url"):
        rig.webhook(seen)


def test_the_upgrade_masks_what_the_first_release_stored(database_kind, new_database):
    load(FOLDER / f"0001-{database_kind}.sql", database_url := new_database(empty=True))
    notice = json.dumps({"url": f"{BASE}/in?sig=qu3ry", "description": "Жук?"}, ensure_ascii=False)
    with closing(Database(database_url)) as database, database.write() as tx:
        for statement in (
            "UPDATE hookline_webhooks SET config = replace(config, '/failed\"', '/failed?sig=qu3ry\"')",
            "UPDATE hookline_announcements SET data = :notice WHERE type = 'webhook.failing'",
            "INSERT INTO hookline_mail VALUES ('msg_1', 'acme', 'a@example.com', :notice, 0, 0, 0)",
            "UPDATE hookline_events SET workspace = '_operator', type = 'webhook.paused', data = :notice "
            "WHERE type = 'paused'",
            "UPDATE hookline_events SET type = 'webhook.paused', data = '{\"url\": \"/?a=own\"}' WHERE type = 'failed'",
        ):
            tx.execute(text(statement).params(notice=notice))
    with closing(Rig(database_url)) as rig:
        assert tables_with(rig, "qu3ry") == set()
        assert tables_with(rig, f"?sig={MASK}") == {"webhooks", "announcements", "mail", "events"}
        assert tables_with(rig, '{"url": "/?a=own"}') == {"events"}
        with rig.core.database.read() as tx:
            size, data = tx.first(text("SELECT size, data FROM hookline_events WHERE workspace = '_operator'"))
        assert (size, json.loads(data)["description"]) == (len(data.encode()), "Жук?")

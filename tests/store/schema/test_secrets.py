"""What release 1.1.0 kept in plain text, and the upgrade hides."""

import json
from contextlib import closing

from sqlalchemy import text

from hookline.domain.request.url_masks import MASK
from hookline.store.engine.database import Database
from hookline.store.schema.migrate import migrate

URLS = ["https://hooks.slack.com/services/T1/canary", "https://example.com/slack"]
REQUEST = {"url": f"https://example.com/{MASK}?canary={MASK}", "headers": {"X-canary": MASK, "webhook-id": "e"}}
WEBHOOK = (
    "INSERT INTO hookline_webhooks (id, workspace, created_at, updated_at, payload_format, config) "
    "VALUES (:id, 'acme', 0, 0, 'raw', :config)"
)
EVENT = (
    "INSERT INTO hookline_events (key, workspace, id, type, timestamp, created_at, source, terminal, size, data, "
    "erased_at) VALUES (:id, 'acme', :id, 'a', 0, 0, 'live', false, 4, 'null', :erased_at)"
)
DELIVERY = (
    "INSERT INTO hookline_deliveries (id, workspace, webhook_id, event_key, event_type, trigger, policy, "
    "payload_format, created_at, request) VALUES (:id, 'acme', 'wh_0', :id, 'a', 'event', '', 'raw', 0, :request)"
)


def test_chat_urls_and_the_names_in_erased_requests_are_hidden(new_database):
    with closing(Database(new_database(empty=True))) as database:
        migrate(database, up_to="0014")
        with database.write() as tx:
            for at, url in enumerate(URLS):
                tx.connection.execute(text(WEBHOOK), {"id": f"wh_{at}", "config": json.dumps({"url": url})})
            for name, erased_at in (("erased", 1), ("kept", None)):
                tx.connection.execute(text(EVENT), {"id": name, "erased_at": erased_at})
                tx.connection.execute(text(DELIVERY), {"id": name, "request": json.dumps(REQUEST)})
        migrate(database)
        with database.read() as tx:
            configs = [json.loads(row[0]) for row in tx.all(text("SELECT config FROM hookline_webhooks ORDER BY id"))]
            requests = tx.all(text("SELECT request FROM hookline_deliveries ORDER BY id"))
    assert configs == [{"url": f"https://hooks.slack.com/{MASK}", "secretUrl": True}, {"url": URLS[1]}]
    erased = {"url": f"https://example.com/{MASK}", "headers": {"webhook-id": "e"}}
    assert [json.loads(row[0]) for row in requests] == [erased, REQUEST]

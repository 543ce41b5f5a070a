"""For the last release: calls each method of its `Client`, and its commands, against the server at a URL.

It takes the server's URL and admin token, and a URL that answers 404. The server must have a worker.
"""

import sys
import time
from datetime import UTC, datetime

from typer.testing import CliRunner

import hookline
from hookline.cli.app import app

server, token, url = sys.argv[1:]
since = datetime(2020, 1, 1, tzinfo=UTC)
called = set()


class Recording(hookline.Client):
    def __getattribute__(self, name):
        called.add(name)
        return super().__getattribute__(name)


def command(line):
    result = CliRunner().invoke(app, [*line.split(), "--url", server, "--token", token], catch_exceptions=False)
    assert result.exit_code == (1 if " test " in line else 0), (line, result.output)  # a test send gets 404


def refused(error, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except error:
        return
    raise AssertionError(f"{call.__name__} raised no {error.__name__}")


hooks = Recording(server, token)
hooks.put_workspace("default", name="Ours", members=[{"email": "a@example.com", "role": "owner"}])
hook = hooks.create_webhook(url, retry_policy={"waits_ms": [1000]}, signature_schemes=["standard", "ed25519"])
hooks.update_webhook(hook.id, description="changed", headers={"X-Key": "kept"})
event = hooks.publish("job.done", {"id": 7}, id="one", job_id="job", callback_url=url, terminal=True)
hooks.publish_batch([{"type": "other", "data": None}])
while len(letters := list(hooks.list_dead_letters(resolved=False))) < 3:
    time.sleep(0.02)
letter = next(each for each in letters if each.webhook_id)

assert hooks.get_webhook(hook.id) == next(hooks.list_webhooks())
assert hooks.get_secret(hook.id) == hook.secret != hooks.rotate_secret(hook.id).secret
assert hooks.get_workspace_secret() != hooks.rotate_workspace_secret(overlap_seconds=0).secret
assert hooks.get_event("one") == next(hooks.list_events(type="job.done")) == hooks.read_feed().data[0]
assert hooks.get_delivery(letter.delivery_id).attempts[0].outcome == "http_error"
assert len(list(hooks.list_deliveries(webhook_id=hook.id, status="failed"))) == 2
assert hooks.send_test(hook.id).last_status == hooks.send_test_to_url(url).last_status == 404
assert hooks.get_job("job").webhook.reason in (None, "rejected")
assert hooks.recover(hook.id, since=since, dry_run=True) == 2
assert hooks.recover_callbacks(since=since, dry_run=True) == 1
assert hooks.replay(letter.delivery_id).replay_of == letter.delivery_id
assert hooks.redeliver("job").event_id == event.id
assert hooks.get_workspace("default") in hooks.list_workspaces()
created = hooks.create_token(workspace="default", scopes=["events:read"])
assert [each.id for each in hooks.list_tokens()] == [created.id]
assert hooks.create_portal_link().url and hooks.get_usage() and list(hooks.list_audit_log())
assert hooks.discover().webhooks.signature_schemes == ["standard"]
assert hooks.search("one").data and hooks.count_missed(hook.id).count <= 2
assert hooks.put_hold(True, reason="why").reason == hooks.get_hold().reason == "why"
held = hooks.publish("held", 1, channels=["blue"])
assert hooks.cancel_events(ids=[held.id], dry_run=True) == hooks.erase_events(ids=[held.id]) == 1
hooks.erase_event(held.id)
assert not hooks.put_hold(False).held
assert hooks.retry_webhook_now(hook.id, dry_run=True) == hooks.retry_all_now() == 0
refused(hookline.Conflict, hooks.retry_delivery_now, letter.delivery_id)
assert hooks.put_webhook("ours-1", url, event_types=["none"]).secret
assert hooks.import_webhooks([{"external_id": "ours-2", "url": url}], dry_run=True).rows
script = "function handler(webhook) { webhook.payload = 8; return webhook }"
assert hooks.preview_transformation(script, "job.done", 7).body == "8"
assert hooks.put_event_type("job.done", schema={"type": "object"}) == hooks.get_event_type("job.done")
assert hooks.import_event_types(hooks.export_catalog()).unchanged == len(list(hooks.list_event_types())) == 1
(link,) = hooks.list_portal_links()
refused(hookline.Conflict, hooks.publish, "job.done", "other data", id="one")
refused(hookline.Invalid, hooks.create_webhook, "not a URL")
refused(hookline.Malformed, hooks.read_feed, "not a cursor")
refused(hookline.Forbidden, hookline.Client(server, created.token).get_secret, hook.id)

for line in (
    f"webhooks create {url} --event-type invoice.* --policy fixed --header X-Key:kept --ordered",
    *(f"webhooks {verb} {hook.id}" for verb in ("show", "secret", "rotate-secret", "test", "disable", "resume")),
    f"webhooks update {hook.id} --rate-limit 5",
    f"deliveries show {letter.delivery_id} --headers",
    f"deliveries replay {letter.delivery_id}",
    f"recover {hook.id} --since 1h",
    *(f"{group} list" for group in ("webhooks", "events", "deliveries", "workspaces", "tokens")),
    *("publish other 7", "events show one", "events tail --since 1h --no-follow", "dead-letters --unresolved"),
    *("jobs show job", "jobs redeliver job", "jobs recover --since 1h", "usage --csv", "audit-log", "portal-link"),
    *("workspaces set default --name New", "workspaces show default", "tokens create -w acme --scope audit:read"),
    *(f"webhooks {verb} {hook.id}" for verb in ("hold", "release")),
    *("workspaces hold default", "workspaces release default", "hold on", "hold show", "hold off"),
    *("search one", f"missed {hook.id}", "retry-now --all-workspaces --yes", "tokens list-links"),
    *("event-types set other", "event-types list", "event-types show other", "event-types export"),
    *("events cancel --type other --yes", "events erase --type other --yes"),
):
    command(line)

hooks.delete_event_type("job.done")
hooks.revoke_portal_link(link.id)
hooks.revoke_token(created.id)
hooks.delete_webhook(hook.id)
refused(hookline.NotFound, hooks.get_webhook, hook.id)
hooks.delete_workspace("default")
hooks.close()
assert not (left_out := {name for name in dir(hookline.Client) if not name.startswith("_")} - called), left_out

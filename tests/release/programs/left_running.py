"""For the first release: opens the database, waits for a line while it is upgraded, and then tries every write.

A real worker stops as a whole when its first loop fails. Here each loop is given its own chance to do harm.
It prints the names of the calls that raised nothing.
"""

import json
import sys
from contextlib import suppress
from datetime import UTC, datetime

from hookline.worker.loops import side_loops

from hookline import Hookline

hooks = Hookline(retention="1ms")
loops = side_loops(hooks._core)
acme = {"workspace": "acme"}
since = datetime(2020, 1, 1, tzinfo=UTC)
hook = next(each for each in hooks.list_webhooks(**acme) if each.event_types == ["exhausted"])
(letter,) = hooks.list_dead_letters(webhook_id=hook.id, **acme)
url = sys.argv[1]

calls = {
    "publish": lambda: hooks.publish("standard", 1, **acme),
    "publish to nobody": lambda: hooks.publish("unwanted", 1, **acme),
    "publish a callback": lambda: hooks.publish("unwanted", 1, job_id="job", callback_url=url, **acme),
    "create_webhook": lambda: hooks.create_webhook(url, **acme),
    "update_webhook": lambda: hooks.update_webhook(hook.id, event_types=["other"], **acme),
    "delete_webhook": lambda: hooks.delete_webhook(hook.id, **acme),
    "rotate_secret": lambda: hooks.rotate_secret(hook.id, **acme),
    "rotate_workspace_secret": lambda: hooks.rotate_workspace_secret(**acme),
    "send_test": lambda: hooks.send_test(hook.id, **acme),
    "send_test_to_url": lambda: hooks.send_test_to_url(url, **acme),
    "replay": lambda: hooks.replay(letter.delivery_id, **acme),
    "recover": lambda: hooks.recover(hook.id, since=since, **acme),
    "redeliver": lambda: hooks.redeliver("job_done", **acme),
    "put_workspace": lambda: hooks.put_workspace("acme", name="Renamed"),
    "create_token": lambda: hooks.create_token(scopes=["events:read"], **acme),
    "create_portal_link": lambda: hooks.create_portal_link(**acme),
    "delete_workspace": lambda: hooks.delete_workspace("globex"),
    "retention": lambda: [loops["retention"]() for _ in range(20)],
    "outbox": loops["outbox"],
}

print("ready", flush=True)
input()
succeeded = []
for name, call in calls.items():
    with suppress(Exception):
        call()
        succeeded.append(name)
print(json.dumps(succeeded))

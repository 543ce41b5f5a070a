"""Hookline in the test's own process, on a clock that the test moves and with dispatch turned by hand."""

import functools
from contextlib import closing

from msgspec import Raw

from hookline.core import Core
from hookline.dispatch.dispatcher import Dispatcher
from hookline.dispatch.sender import Sender
from hookline.domain.access import Caller
from hookline.errors import SetupError
from hookline.library.local import on_core
from hookline.models import codec
from hookline.models.deliveries.deliveries import DeliveryFilter
from hookline.models.events.events import NewEvent, NewEvents
from hookline.models.webhooks.webhooks import NewWebhook, WebhookChange
from hookline.operations.deliveries import deliveries
from hookline.operations.publishing import publish
from hookline.operations.webhooks import webhooks
from hookline.settings import load_settings
from hookline.store.engine.database import Database
from hookline.store.queue import wakeups
from hookline.store.schema.migrate import migrate
from tests.support.clock import FakeClock
from tests.support.deadlines import time_up_request
from tests.support.waiting import until

ADMIN_TOKEN = "the-admin-token-of-the-tests-0123456789"
SETTINGS = {"admin_token": ADMIN_TOKEN, "secret_key": "k" * 40, "allow_networks": "127.0.0.0/8,::1/128"}


def settings_for(database_url, **settings):
    return load_settings({}, **{**SETTINGS, "database_url": database_url, **settings})


def policy(*waits_ms, **others):
    return {"waitsMs": list(waits_ms), "jitter": 0, **others}


def event(type="thing.changed", data=None, **fields):
    raw = data if isinstance(data, bytes) else codec.encode({"n": 1} if data is None else data)
    return NewEvent(type=type, data=Raw(raw), **fields)


def next_wakeup(core):
    now = core.clock()
    with core.database.read() as tx:
        return next((wakeup.at for wakeup in wakeups.upcoming(tx, now) if wakeup.at > now), None)


class Hand:
    """A worker's dispatch loop, with real requests, that moves only when it is told to."""

    def __init__(self, core, capacity=200):
        self.core = core
        self.dispatcher = Dispatcher(core, capacity, lambda requests: self.sender.send(requests))
        self.sender = Sender(core, self.dispatcher.finish, max_idle=capacity)

    def turn(self):
        """Records what has finished and starts all that can start. It does not wait for answers."""
        self.dispatcher.wake()
        while self.dispatcher.step() == 0:
            pass

    def drain(self):
        """Turns until nothing is in flight and nothing more can start at the clock's present time."""

        def quiet():
            self.turn()
            return self.dispatcher.idle

        until(quiet, "dispatch to go quiet")

    def time_out(self, sock, request):
        """An endpoint's answer: none, until the request's time is up."""
        time_up_request(self.sender, request.target)

    def close(self):
        self.sender.close()


class Rig:
    """`webhook` and `change` take the API's camelCase keys."""

    def __init__(self, database_url, *, clock=None, resolver=None, chance=lambda: 0.5, role="command", **settings):
        self.database_url = database_url
        self.clock = clock or FakeClock()
        own = settings_for(database_url, **settings)
        start = functools.partial(Core, own, role=role, clock=self.clock, resolver=resolver, chance=chance)
        try:
            self.core = start()
        except SetupError:  # a command leaves an older schema alone
            with closing(Database(database_url)) as database:
                migrate(database)
            self.core = start()
        self.caller = Caller(actor="test", named="acme")

    @functools.cached_property
    def hand(self):
        return Hand(self.core)

    def library(self):
        """A `Hookline` on this rig's database and clock."""
        return on_core(self.core, "library")

    def another_hand(self, **options):
        return closing(Hand(self.core, **options))

    def call(self, operation, *arguments, workspace=None, **keywords):
        return operation(self.core, self.caller.within(workspace), *arguments, **keywords)

    def webhook(self, endpoint, retry=None, *, workspace=None, **fields):
        new = codec.convert({"url": getattr(endpoint, "url", endpoint), "retryPolicy": retry, **fields}, NewWebhook)
        return self.call(webhooks.create_webhook, new, workspace=workspace)

    def change(self, hook, **fields):
        return self.call(
            webhooks.update_webhook, hook.id, codec.convert(fields, WebhookChange), workspace=hook.workspace
        )

    def reread(self, hook):
        return self.call(webhooks.get_webhook, hook.id, workspace=hook.workspace)

    def publish(self, type="thing.changed", data=None, *, workspace=None, **fields):
        return self.call(publish.publish, event(type, data, **fields), workspace=workspace)

    def publish_many(self, count, type="thing.changed", *, workspace=None, **fields):
        events = [event(type, {"n": n}, **fields) for n in range(count)]
        batches = (NewEvents(events=events[start : start + 1000]) for start in range(0, count, 1000))
        return [each for batch in batches for each in self.call(publish.publish_batch, batch, workspace=workspace).data]

    def delivery(self, of, *, workspace=None):
        """By its id, or the first of a published event."""
        return self.call(
            deliveries.get_delivery, of if isinstance(of, str) else of.deliveries[0].id, workspace=workspace
        )

    def log(self, *, workspace=None, **filters):
        """Every page."""
        found, cursor = [], None
        while True:
            query = DeliveryFilter(**{"limit": 250, **filters}, cursor=cursor)
            page = self.call(deliveries.list_deliveries, query, workspace=workspace)
            found += page.data
            if not (cursor := page.next_cursor):
                return found

    def drain(self):
        self.hand.drain()

    def pass_time(self, ms):
        """Moves the clock on from wakeup to wakeup, and dispatches at each."""
        end = self.clock() + ms
        self.drain()
        while self.clock() < end:
            self.clock.set(min(next_wakeup(self.core) or end, end))
            self.drain()

    def close(self):
        if "hand" in vars(self):
            self.hand.close()
        self.core.close()

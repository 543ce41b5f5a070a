"""`hookline listen --forward-to`: follows a feed, and posts each event to a local URL as a webhook would get it.

The requests are built here, by the code that builds real ones. The server is only read, so no health changes.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from time import sleep
from typing import NamedTuple, TypeVar

import httpx
from msgspec.structs import replace

from hookline.clock import system_clock
from hookline.destinations.base import DestinationSetup, Message, batch_of
from hookline.destinations.http.destination import HttpDestination
from hookline.dispatch.scripts.prepare import transformation_of
from hookline.domain.request.addresses import Guard
from hookline.domain.request.payload import Payload, render
from hookline.domain.request.signing import check_keys, new_key
from hookline.domain.request.transformation import ScriptEvent, Transformed, result_of, script_input
from hookline.domain.time import millis
from hookline.errors import Forbidden, RateLimited, Unavailable
from hookline.library.methods import Methods
from hookline.models.events.events import Event
from hookline.models.ids import new_id
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets
from hookline.settings import Settings
from hookline.transform.pool import ScriptPool

T = TypeVar("T")

_PAUSE = 1  # seconds between tries, while the server or the receiver is away
_TIMEOUT = 600  # seconds; the receiver may be stopped in a debugger


class Forwarded(NamedTuple):
    event: Event
    status: int | None  # None if the script gave no request
    text: str  # the answer's body, or why there was no request


class Forwarder:
    """`say` gets what the user should know. Without `secret`, it signs with the webhook's own or with a new one."""

    def __init__(
        self,
        hooks: Methods,
        to: str,
        *,
        workspace: str | None,
        webhook_id: str | None,
        secret: str | None,
        say: Callable[[str], None],
    ) -> None:
        self._hooks, self._to, self._webhook_id, self._say = hooks, to.strip(), webhook_id, say
        self._workspace = workspace
        self._settings = Settings(header_prefix=hooks.discover().webhooks.header_prefix)
        config = self._config()
        if webhook_id and not secret:
            with suppress(Forbidden):
                secret = hooks.get_secret(webhook_id, workspace=workspace)
        self._key = new_key(os.urandom, secret, config.signature_template)
        if not secret:
            say(f"Signing with {self._key.secret}; give --secret to choose your own.")
        if "ed25519" in config.signature_schemes and not self._key.secret.startswith("whsk_"):
            say(f"The public key of the v1a signatures is {self._key.public_key}.")
        if config.headers:
            say(f"These headers are left out, because their values are secret: {', '.join(config.headers)}.")
        self._destination(config)  # so that a wrong URL or secret is refused before any event
        self._scripts = ScriptPool(lambda: self._settings.max_event_bytes, None)
        self._http = httpx.Client(timeout=_TIMEOUT, trust_env=False)

    def close(self) -> None:
        self._http.close()
        self._scripts.close()

    def present(self) -> datetime | None:
        """A time after all events so far. It does not depend on this machine's clock."""
        newest = next(iter(self._hooks.list_events(workspace=self._workspace)), None)
        return newest.timestamp + timedelta(milliseconds=1) if newest else None

    def follow(self, since: datetime | None) -> Iterator[Forwarded]:
        """Never ends. An edit of the webhook applies from the next events on."""
        read = partial(self._hooks.read_feed, workspace=self._workspace, webhook_id=self._webhook_id, wait=25)
        page = self._patiently("The server", partial(read, since=since))
        while True:
            if page.data:
                config = self._patiently("The server", self._config)
                yield from (self._forward(config, event) for event in page.data)
            page = self._patiently("The server", partial(read, page.next_cursor))

    def _config(self) -> WebhookConfig:
        if self._webhook_id is None:
            return WebhookConfig(url=self._to)
        webhook = self._hooks.get_webhook(self._webhook_id, workspace=self._workspace)
        self._workspace = webhook.workspace
        return webhook

    def _destination(self, config: WebhookConfig) -> HttpDestination:
        check_keys([self._key], config.signature_schemes, config.signature_template)
        secrets = WebhookSecrets(url=self._to, keys=[self._key])
        return HttpDestination(
            DestinationSetup(
                webhook_id=self._webhook_id,
                config=config,
                secrets=secrets,
                guard=Guard((), True),
                settings=self._settings,
            )
        )

    def _forward(self, config: WebhookConfig, event: Event) -> Forwarded:
        data, form, at = bytes(event.raw_data).decode(), config.payload_format, millis(event.timestamp)
        if event.cancelled_at or event.erased_at:
            return Forwarded(event, None, "it was cancelled or erased")
        payload = Payload(self._workspace or "", event.id, event.type, at, event.job_id, data, event.content_type)
        message = Message(
            delivery_id=new_id("dlv", system_clock()),
            attempt=1,
            event_id=event.id,
            event_type=event.type,
            timestamp=at,
            ordering_key=event.ordering_key or "",
            payload_format=form,
            api_version=config.api_version,
            body=render(payload, form),
            content_type=event.content_type if form == "raw" else None,
        )
        if script := transformation_of(self._settings, config):
            given = ScriptEvent(id=event.id, type=event.type, timestamp=at, data=data, content_type=event.content_type)
            (answer,) = self._scripts.run("", script.source, [script_input(script, given)])
            if not isinstance(result := result_of(script, given, answer), Transformed):
                return Forwarded(event, None, result.explanation)
            message = replace(
                message,
                body=result.body.encode(),
                changes=result.changes,
                content_type=result.content_type,
                payload_format="raw",
            )
        if config.batch:
            message = batch_of([message], self._webhook_id or "")
        response = self._patiently("Your receiver", partial(self._post, self._destination(config), message))
        return Forwarded(event, response.status_code, response.text)

    def _post(self, destination: HttpDestination, message: Message) -> httpx.Response:
        request, _ = destination.build(message, system_clock(), _TIMEOUT * 1000)
        url = request.target.origin + request.target.path
        return self._http.request(request.method, url, headers=request.headers, content=request.body)

    def _patiently(self, who: str, step: Callable[[], T]) -> T:
        has_failed = False
        while True:
            try:
                return step()
            except (Unavailable, RateLimited, httpx.RequestError) as error:
                if not has_failed:
                    self._say(f"{who} is not answering ({error}). Trying again until it does; no event is skipped.")
                has_failed = True
                sleep(_PAUSE)

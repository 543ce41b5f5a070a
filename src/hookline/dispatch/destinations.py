"""From a lane's stored settings and encrypted secrets to the `Destination` that builds and sends its requests."""

import time
from typing import Any

from msgspec import Raw

from hookline.core import Core
from hookline.destinations import destination_for
from hookline.destinations.base import Destination, DestinationSetup
from hookline.dispatch.locked_lane import LockedLane
from hookline.domain.request.signing import Key
from hookline.domain.request.url_masks import mask_url
from hookline.models.webhooks.config import WebhookConfig, WebhookSecrets

KEPT_SECONDS = 30
_MOST_KEPT = 4096

_Stored = tuple[str | None, ...]


class DestinationCache:
    """Spares a busy webhook the decryption of its secrets in every round.

    The key is the stored values themselves, so an edit is never missed. An entry that has not been used for between
    one and two periods of `KEPT_SECONDS` is dropped, so a deleted webhook's secrets do not stay in memory.
    """

    def __init__(self, core: Core) -> None:
        self._core, self._settings = core, core.settings
        self._this_period: dict[_Stored, Destination[Any]] = {}
        self._last_period: dict[_Stored, Destination[Any]] = {}
        self._period_began = time.monotonic()

    def of(self, lane: LockedLane, callback_url: str | None) -> Destination[Any]:
        if lane.config is None:  # a job callback or a test of a typed URL: each event names its own URL
            url = callback_url or ""
            keys = self._core.vault.unseal(lane.snapshot.sealed_workspace_keys or "", list[Key])
            return self._open(lane, WebhookConfig(url=mask_url(url)), WebhookSecrets(keys=keys, url=url))
        if self._settings is not self._core.settings:  # each entry has the guard and the headers of the old ones
            self._settings, self._this_period, self._last_period = self._core.settings, {}, {}
        stored = lane.snapshot.config, lane.snapshot.sealed_secrets, lane.snapshot.allow_networks
        if not (destination := self._this_period.get(stored)):
            destination = self._last_period.get(stored) or self._open(lane, lane.config, self._secrets(lane))
            self._this_period[stored] = destination
        return destination

    def evict_unused(self) -> None:
        if time.monotonic() - self._period_began >= KEPT_SECONDS or len(self._this_period) >= _MOST_KEPT:
            self._this_period, self._last_period, self._period_began = {}, self._this_period, time.monotonic()

    def _secrets(self, lane: LockedLane) -> WebhookSecrets:
        unsealed = self._core.vault.unseal(lane.snapshot.sealed_secrets or "", dict[str, Raw])
        return WebhookSecrets.from_stored(lane.snapshot.config or "", unsealed).with_keys()

    def _open(self, lane: LockedLane, config: WebhookConfig, secrets: WebhookSecrets) -> Destination[Any]:
        setup = DestinationSetup(
            webhook_id=lane.snapshot.webhook_id,
            config=config,
            secrets=secrets,
            guard=self._core.guard(lane.snapshot.allow_networks),
            settings=self._core.settings,
        )
        return destination_for(setup)

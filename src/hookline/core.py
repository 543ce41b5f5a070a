"""What every use case works with: the settings, an up-to-date database, the vault and the guard."""

import random
from collections.abc import Callable
from functools import lru_cache

import msgspec

from hookline.domain.addresses import Guard, parse_networks
from hookline.domain.policy import pack
from hookline.domain.time import Clock
from hookline.network.dns import Resolver
from hookline.settings import Settings
from hookline.store.database import Database
from hookline.store.migrate import migrate
from hookline.telemetry import Telemetry
from hookline.vault import open_vault


class Core:
    """Tests pass in time, names and chance."""

    def __init__(
        self,
        settings: Settings,
        *,
        clock: Clock | None = None,
        resolver: Resolver | None = None,
        chance: Callable[[], float] = random.random,
    ) -> None:
        self.settings = settings
        self.database = Database(settings.database_url, clock)
        self.clock = self.database.clock
        self.resolver = resolver or Resolver()
        self.chance = chance
        self.telemetry = Telemetry()
        self.default_policy = pack(settings.policy(settings.retry_policy))
        self.callback_policy = pack(settings.policy(settings.callback_policy))
        try:
            migrate(self.database)
            self.vault = open_vault(self.database, settings.secret_key)
        except BaseException:
            self.close()
            raise

    def guard(self, workspace_networks: str = "[]") -> Guard:
        """For a workspace, given its `allow_networks` as stored."""
        return _guard(self.settings.allow_networks, workspace_networks, self.settings.allow_http)

    def close(self) -> None:
        self.database.close()


@lru_cache(1024)
def _guard(everywhere: tuple[str, ...], stored: str, allow_http: bool) -> Guard:
    return Guard(parse_networks([*everywhere, *msgspec.json.decode(stored, type=list[str])]), allow_http)

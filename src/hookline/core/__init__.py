"""What every use case works with: the settings, an up-to-date database, the vault and the guard."""

import os
import random
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache, partial

from hookline.core.presence import Presence
from hookline.core.start import store_at_start
from hookline.core.stored_settings import SettingsFollower
from hookline.crypto import key_file
from hookline.crypto.data_key import KEY_REQUIRED, InstallationVault, open_vault
from hookline.crypto.encryption import PayloadCipher
from hookline.domain.request.addresses import Guard, parse_networks
from hookline.domain.stored import decode_stored
from hookline.domain.time import Clock
from hookline.errors import Conflict, SetupError
from hookline.interprocess.children import Child
from hookline.models.installation.installation import Role
from hookline.network.dns import Resolver
from hookline.settings import Settings, sharing
from hookline.store.catalog.catalog_cache import CatalogCache
from hookline.store.engine.admission import connections_of
from hookline.store.engine.database import Database, Tx
from hookline.store.installation import processes
from hookline.store.installation.moves import require_finished_copy
from hookline.store.schema import fence
from hookline.store.schema.migrate import migrate
from hookline.store.workspaces.aliases import WorkspaceIds
from hookline.telemetry import Telemetry
from hookline.transform.pool import ScriptPool

_STALE_SECONDS = 5.0  # settings that were last checked longer ago than this are checked before they are used


class Core:
    """A `lazy` core does not touch the database until `database` or `vault` is first used.

    `settings` follows the installation's, so read it at each use, and keep nothing that was made from it.
    A supervisor's `child` gets its share of each limit. Tests pass in the clocks, the resolver and the jitter.
    """

    def __init__(
        self,
        settings: Settings,
        *,
        role: Role = "command",
        clock: Clock | None = None,
        resolver: Resolver | None = None,
        chance: Callable[[], float] = random.random,
        stopwatch: Callable[[], float] = time.monotonic,
        lazy: bool = False,
        child: Child | None = None,
    ) -> None:
        self.role, self.child = role, child
        self._follower = follower = SettingsFollower(settings)
        self._presences: dict[int, Presence] = {}  # by pid, because a forked child has none of its parent's threads
        self._database = Database(settings.database_url, clock, connections_of(child))
        self._vault: InstallationVault | None = None
        self.clock = self._database.clock
        self.resolver = resolver or Resolver()
        self.chance = chance
        self.stopwatch = stopwatch  # for short spans inside this process, in seconds
        self.telemetry = Telemetry(child)
        self.scripts = ScriptPool(lambda: follower.in_force.settings.max_event_bytes, child)
        self.catalog = CatalogCache()
        self.workspace_ids = WorkspaceIds()
        if not lazy:
            self.open()
        elif not (settings.secret_key or key_file.of(self._database)):
            raise SetupError(KEY_REQUIRED)

    @property
    def settings(self) -> Settings:
        return self._follower.in_force.settings

    @property
    def own_settings(self) -> Settings:
        """What this process states, with the defaults for the rest."""
        return self._follower.own

    @property
    def default_policy(self) -> str:
        return self.settings.packed_retry_policy

    @property
    def callback_policy(self) -> str:
        return self.settings.packed_callback_policy

    @property
    def pruning_retention(self) -> int:
        """The installation's retention, or the longest there is during the day of grace after an upgrade from 1.1.0."""
        in_force = self._follower.in_force
        return sharing.GUARDED["retention"] if self.clock() < in_force.grace_ends_at else in_force.settings.retention

    def overrides(self, name: str) -> bool:
        """Whether this process runs with another value than those that state none."""
        in_force = self._follower.in_force
        return bool(sharing.as_json(getattr(in_force.settings, name)) != sharing.value_of(name, in_force.stored))

    @property
    def database(self) -> Database:
        self.open()
        return self._database

    @property
    def vault(self) -> InstallationVault:
        return self.open()

    @cached_property
    def payloads(self) -> PayloadCipher:
        follower = self._follower
        return PayloadCipher(self.vault, encrypting=lambda: follower.in_force.settings.encrypt_payloads)

    @property
    def is_open(self) -> bool:
        return self._vault is not None

    def open(self) -> InstallationVault:
        """Checks the schema and the key, and stores and reads the settings, unless that has succeeded before.

        Each step is safe in several processes at once, so threads need no lock here either.
        """
        if self._vault is None:
            try:
                migrate(self._database, only_if_empty=not self._may_migrate)
                with self._database.read() as tx:
                    require_finished_copy(tx)
                    is_alone = self._is_lone_server(tx)
                vault = open_vault(self._database, self.settings.secret_keys)
                if is_alone:
                    with suppress(Conflict):  # the upgrade is to a later version, or an older process has just started
                        migrate(self._database, finish=True)
                self._start(vault)
            except BaseException:
                self.close()
                raise
        assert self._vault
        if self.role != "command" and os.getpid() not in self._presences:  # after a fork, or after `close`
            self._keep(self._new_presence(self._vault))
        return self._vault

    @property
    def _may_migrate(self) -> bool:
        """On PostgreSQL, an application is one of several that are deployed apart, and must not stop the others."""
        return self.role in ("server", "worker") or (self.role == "library" and not self._database.backend.locks_rows)

    def _is_lone_server(self, tx: Tx) -> bool:
        """Only on SQLite, since a cluster's other processes may be between two starts."""
        return self.role == "server" and not tx.backend.locks_rows and not processes.live(tx)

    def _start(self, vault: InstallationVault) -> None:
        fence.put_up(self._database, partial(self._follower.follow, vault))
        presence = self._new_presence(vault)
        if not (self.child and self.child.record.restarts):  # a replacement would undo what was stored since the start
            store_at_start(self._database, vault, self.role, sharing.stated_by(self.own_settings), presence.record)
        self._follow_settings(vault)
        self._vault = vault
        if self.role != "command":
            self._keep(presence)

    def catch_up(self) -> None:
        """Call it before an operation reads `settings`. While `presence` runs, it sends no statement."""
        self.open()
        if time.monotonic() - self._follower.checked_at > _STALE_SECONDS:  # as after a fork or a suspension
            self.follow_settings()

    def follow_settings(self) -> None:
        """Takes up a change now."""
        self._follow_settings(self.vault)

    def _follow_settings(self, vault: InstallationVault) -> None:
        with self._database.read() as tx:
            fence.look(tx, partial(self._follower.follow, vault))

    @property
    def presence(self) -> Presence:
        """This process's record and its thread, which is started if it is not running."""
        vault = self.vault
        return self._presences.get(os.getpid()) or self._keep(self._new_presence(vault))

    def _new_presence(self, vault: InstallationVault) -> Presence:
        return Presence(self._database, vault, self._follower, self.role)

    def _keep(self, new: Presence) -> Presence:
        if (kept := self._presences.setdefault(os.getpid(), new)) is new:
            new.start()
            weakref.finalize(self, new.leave, wait=False).atexit = False  # for a `Hookline()` that is never closed
        return kept

    def guard(self, workspace_networks: str = "[]") -> Guard:
        """For a workspace, given its `allow_networks` as stored."""
        settings = self.settings
        return _guard(settings.allow_networks, workspace_networks, settings.allow_http)

    def close(self) -> None:
        if presence := self._presences.pop(os.getpid(), None):
            presence.leave()
        self.scripts.close()
        self._database.close()


@lru_cache(1024)
def _guard(everywhere: tuple[str, ...], stored: str, allow_http: bool) -> Guard:
    networks = decode_stored(stored, list[str], "the workspace's allowNetworks")
    return Guard(parse_networks([*everywhere, *networks]), allow_http)

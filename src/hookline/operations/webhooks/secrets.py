"""Reading and rotating signing secrets: a webhook's own, and the workspace's, which signs job callbacks."""

import os
from collections.abc import Sequence
from datetime import datetime

from msgspec import Raw
from msgspec.structs import replace

from hookline.core import Core
from hookline.domain.access import Caller
from hookline.domain.request.signature_template import SignatureTemplate
from hookline.domain.request.signing import Key, Scheme, check_keys, keys_over, live, new_key, rotate
from hookline.domain.request.url_masks import MASK
from hookline.domain.time import SECOND, instant
from hookline.errors import Invalid, Unreadable
from hookline.models.changes import ValueChange
from hookline.models.webhooks.webhooks import RotatedSecret, Rotation, Secret
from hookline.operations.common import lock_workspace, needs, own_webhook
from hookline.operations.records import secrets_of
from hookline.operations.webhooks.customer_fields import require_settable
from hookline.operations.webhooks.repair import readable_config, require_lost_secrets, salvage
from hookline.operations.webhooks.webhook_config import stored_columns
from hookline.operations.webhooks.webhooks import locked_webhook
from hookline.store.access import audit
from hookline.store.engine.database import Tx
from hookline.store.webhooks import webhooks
from hookline.store.workspaces import workspaces


@needs("webhooks:manage", "reveal")
def get_secret(core: Core, caller: Caller, webhook_id: str) -> Secret:
    """Reveal a webhook's secret

    The audit log records it.
    """
    with core.database.write() as tx:
        keys = secrets_of(core, own_webhook(tx, caller, webhook_id)).keys
        audit.record(tx, caller, "webhook.secret_revealed", webhook_id)
    return Secret(secret=keys[0].secret)


@needs("webhooks:manage", "rotate")
def rotate_secret(core: Core, caller: Caller, webhook_id: str, rotation: Rotation) -> RotatedSecret:
    """Rotate a webhook's secret

    Both secrets sign during the overlap. A scheme with room for one signature stays on the old one until it ends.
    With no overlap, every older secret ends at once.
    """
    if rotation.secret is not None:
        require_settable(core.settings, caller, "secret")
    with core.database.write() as tx:
        row = locked_webhook(tx, caller, webhook_id)
        secrets = salvage(core, row)
        if not readable_config(row):
            raise Invalid("this webhook's stored settings cannot be read; give its url and eventTypes again first")
        if not secrets.keys:
            require_lost_secrets(secrets)
        keys, rotated = _rotate(
            secrets.keys, secrets.signature_schemes, secrets.signature_template, rotation, tx.clock()
        )
        webhooks.change(tx, webhook_id, **stored_columns(core, replace(secrets, keys=keys), row))
        _audit_rotation(tx, caller, "webhook", webhook_id, rotation)
    return rotated


@needs("webhooks:manage", "reveal")
def get_workspace_secret(core: Core, caller: Caller) -> Secret:
    """Reveal the workspace's secret

    It signs job callbacks and tests of typed URLs. A new workspace is created by this call, so that its secret can be
    handed out before its first job.
    """
    with core.database.write() as tx:
        keys = core.vault.unseal(lock_workspace(core, tx, caller.workspace).sealed_keys, list[Key])
        audit.record(tx, caller, "workspace.secret_revealed", caller.workspace)
    return Secret(secret=keys[0].secret)


@needs("webhooks:manage", "rotate")
def rotate_workspace_secret(core: Core, caller: Caller, rotation: Rotation) -> RotatedSecret:
    """Rotate the workspace's secret

    Both secrets sign during the overlap. With no overlap, every older secret ends at once.
    """
    if rotation.secret is not None:
        require_settable(core.settings, caller, "secret")
    with core.database.write() as tx:
        sealed = lock_workspace(core, tx, caller.workspace).sealed_keys
        old = _readable_keys(core, sealed)
        keys, rotated = _rotate(old, ["standard"], None, rotation, tx.clock())
        to_store = keys_over(core.vault.unseal(sealed, Raw), keys) if old else keys
        workspaces.change(tx, caller.workspace, sealed_keys=core.vault.seal(to_store))
        _audit_rotation(tx, caller, "workspace", caller.workspace, rotation)
    return rotated


@needs("webhooks:read")
def list_overlaps(core: Core, caller: Caller, webhook_id: str | None) -> list[datetime]:
    """When each older secret that still signs will stop, newest secret first. With no id, for the workspace's."""
    with core.database.read() as tx:
        return [
            instant(key.expires_at) for key in live(_keys(core, tx, caller, webhook_id), tx.clock()) if key.expires_at
        ]


@needs("webhooks:read")
def signing_secret_version(core: Core, caller: Caller, webhook_id: str | None) -> str:
    """Lets a form tell that the secret has changed. It is made from random bytes that are stored with the secret."""
    with core.database.read() as tx:
        keys = _keys(core, tx, caller, webhook_id)
    return core.vault.fingerprint(keys[0].seed.hex() if keys else "")


def _keys(core: Core, tx: Tx, caller: Caller, webhook_id: str | None) -> list[Key]:
    """With no id, the workspace's."""
    if webhook_id:
        return salvage(core, own_webhook(tx, caller, webhook_id)).keys
    row = workspaces.get(tx, caller.workspace)
    return _readable_keys(core, row.sealed_keys) if row else []


def _readable_keys(core: Core, sealed: str) -> list[Key]:
    """Empty if the workspace's keys are damaged, so that a rotation can replace them."""
    try:
        return core.vault.unseal(sealed, list[Key])
    except Unreadable:
        return []


def _rotate(
    old: list[Key], schemes: Sequence[Scheme], template: SignatureTemplate | None, rotation: Rotation, now: int
) -> tuple[list[Key], RotatedSecret]:
    overlap_ms = rotation.overlap_seconds * SECOND if old else 0  # keys that were lost cannot go on signing
    keys = rotate(old, new_key(os.urandom, rotation.secret, template), now, overlap_ms)
    check_keys(keys, schemes, template)
    return keys, RotatedSecret(secret=keys[0].secret, previous_secret_expires_at=instant(now + overlap_ms))


def _audit_rotation(tx: Tx, caller: Caller, kind: str, target_id: str, rotation: Rotation) -> None:
    changes = {"secret": ValueChange(MASK, MASK)}
    audit.record(tx, caller, f"{kind}.secret_rotated", target_id, changes, overlapSeconds=rotation.overlap_seconds)

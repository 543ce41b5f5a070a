"""A type that has feature flags is hidden from customers and the public, unless their portal link has one of them."""

from hookline.domain.access import Caller
from hookline.domain.stored import decode_stored_or
from hookline.errors import Forbidden
from hookline.models import codec
from hookline.store.access import tokens
from hookline.store.catalog import event_types
from hookline.store.engine.database import Tx


def hidden_from(tx: Tx, caller: Caller) -> frozenset[str]:
    if (caller.scopes and not caller.confined) or not (flagged := event_types.feature_flags(tx)):
        return frozenset()
    held = _held_by(tx, caller)
    return frozenset(name for name, flags in flagged.items() if held.isdisjoint(flags))


def granted_by(tx: Tx, maker: Caller, flags: list[str] | None) -> str | None:
    """The stored form of a new link's flags."""
    if flags and maker.confined and not _held_by(tx, maker).issuperset(flags):
        raise Forbidden("only a token for every workspace can grant them", field="featureFlags")
    return codec.encode(flags).decode() if flags else None


def _held_by(tx: Tx, caller: Caller) -> set[str]:
    row = tokens.get(tx, caller.token_id or "")
    return set(decode_stored_or(row.feature_flags, list[str], [])) if row and row.feature_flags else set()

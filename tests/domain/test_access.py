import pytest

from hookline.domain.access import ALL_SCOPES, Caller, with_implied
from hookline.errors import Forbidden, Invalid


def test_scopes_imply_only_what_they_must():
    assert with_implied(["webhooks:manage"]) == {"webhooks:manage", "webhooks:read"}
    assert with_implied(["admin"]) == ALL_SCOPES
    with pytest.raises(Forbidden, match="events:read"):
        Caller(actor="a", scopes=with_implied(["events:publish"])).require("events:read")


def test_a_workspaces_token_acts_there_and_nowhere_else():
    caller = Caller(actor="a", named="acme", confined=True)
    assert caller.within("acme").workspace == caller.within(None).workspace == "acme"
    with pytest.raises(Forbidden):
        caller.within("other")


def test_a_token_for_every_workspace_must_name_a_valid_one():
    caller = Caller(actor="a", named=None)
    assert caller.within("me@acme.example").workspace == "me@acme.example"
    for name in (None, "*", "acme\n"):
        with pytest.raises(Invalid):
            _ = caller.within(name).workspace

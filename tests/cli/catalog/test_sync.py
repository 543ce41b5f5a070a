import itertools
import sys
from pathlib import Path

import pytest

from hookline import Client, EventType, Forbidden, Invalid

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])

HEAD = """
from dataclasses import dataclass
from hookline import EventType

@dataclass
class Old:
    amount: float

@dataclass
class More(Old):
    currency: str

@dataclass
class New:
    cents: int

def to_old(new: New) -> Old:
    return Old(new.cents / 100)
"""
FIRST = "paid = EventType('invoice.paid', Old, example=Old(7.5))"
KEPT = "paid = EventType('invoice.paid', New, example=New(750), versions={{'2026-06': {}}})"
_numbers = itertools.count()


@pytest.fixture
def sync(cli, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(declarations, *options):
        Path(name := f"declared_{next(_numbers)}.py").write_text(HEAD + declarations)
        return cli("event-types", "sync", name, *options)

    assert run(FIRST).out == "+ invoice.paid\nChanged 1 event type.\n"
    run.entry = lambda: cli.rig.library().get_event_type("invoice.paid")
    return run


def test_a_second_sync_changes_nothing(sync, cli):
    cli.rig.library().update_event_type("invoice.paid", description="Written by hand.")
    assert sync(FIRST).out == "The catalogue is up to date.\n"
    assert (sync.entry().example, sync.entry().description) == ({"amount": 7.5}, "Written by hand.")


def test_check_fails_on_a_break_and_changes_nothing(sync):
    before = sync.entry()
    added = sync("paid = EventType('invoice.paid', More)", "--check")
    assert (added.code, "data.currency is new, and always there\n" in added.out) == (0, True)
    renamed = sync("paid = EventType('invoice.paid', New)", "--check")
    assert (renamed.code, "data.amount is removed (breaks receivers)" in renamed.out) == (1, True)
    assert sync.entry() == before


@pytest.mark.parametrize("function", ["to_old", "lambda new: {'amount': new.cents / 100}"])
def test_a_version_that_keeps_the_old_shape_breaks_nothing(sync, function):
    old, kept = sync.entry().schema, KEPT.format(function)
    checked = sync(kept, "--check")
    assert (checked.code, "2026-06 or earlier keep the old shape" in checked.out) == (0, True)
    sync(kept)
    shape = sync.entry().versions["2026-06"]
    assert (shape.schema, shape.example) == (old, {"amount": 7.5})
    assert sync(kept).out == "The catalogue is up to date.\n"

    assert sync("paid = EventType('invoice.paid', New)", "--check").code == 1  # the version is dropped
    assert sync(kept.replace("New, example=New(750)", "Old").replace(function, "lambda x: x"), "--check").code == 1
    assert sync(KEPT.format("lambda new: {'sum': 1}"), "--check").code == 1


def test_a_new_version_must_cover_the_labels_that_webhooks_are_on(sync, cli):
    kept, advice = KEPT.format("to_old"), "pin the 1 webhook with no version: hookline webhooks pin 2026-06"
    hook = cli.rig.webhook("http://127.0.0.1:1/")
    assert advice in sync(kept, "--check").out
    cli.rig.change(hook, apiVersion="2026-01")
    assert ((checked := sync(kept, "--check")).code, "webhooks pin" in checked.out) == (0, False)
    cli.rig.change(hook, apiVersion="2026-10")
    assert ((checked := sync(kept, "--check")).code, "name it 2026-10 (breaks" in checked.out) == (1, True)
    assert sync(kept.replace("2026-06", "2026-10"), "--check").code == 0


def test_only_prune_removes(sync, cli):
    other = "types = [EventType('invoice.sent', New)]"
    assert "? invoice.paid is not declared" in sync(other).out
    assert sync(other, "--prune", "--check").code == 1
    assert sync("", "--prune").code == 1
    assert sync(other, "--prune", "--json").json()["data"][0]["action"] == "remove"
    assert [each.name for each in cli.rig.library().list_event_types()] == ["invoice.sent"]


def test_a_sync_that_fails_changes_nothing(sync, cli):
    failed = sync("types = [EventType('a', New), EventType('z', New, group='x' * 5000)]", "--prune")
    assert (failed.code, "put[z].group" in failed.err) == (1, True)
    assert [each.name for each in cli.rig.library().list_event_types()] == ["invoice.paid"]


def test_mistakes_are_named(sync, cli):
    assert "ModuleNotFoundError" in cli("event-types", "sync", "nowhere").err
    assert "declared twice" in sync(f"{FIRST}\nagain = EventType('invoice.paid', New)").err
    assert "at /cents" in sync("paid = EventType('invoice.paid', New, example=New('7'))").err


def test_the_scope_is_enough_and_allows_nothing_else(rig, server):
    with pytest.raises(Invalid):
        rig.library().create_token(workspace="acme", scopes=["catalog:manage"])
    with Client(server.url, rig.library().create_token(workspace="*", scopes=["catalog:manage"]).token) as ci:
        ci.put_event_type("gone")
        assert len(ci.sync_event_types([EventType("counted", dict[str, int])], prune=True)) == 2
        with pytest.raises(Forbidden):
            ci.publish("counted", {}, workspace="acme")

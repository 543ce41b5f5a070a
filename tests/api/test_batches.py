"""What is read from a batch's body before its events are decoded."""

import pytest

from hookline.api.batches import refuse_long_batch, sole_workspace
from hookline.errors import Malformed, TooLarge

PLAIN = b'{"type":"a","data":1}'
CUT_EMOJI = rb'{"type":"a","data":"\ud83d"}'
ACME, OTHER = (b'{"workspace":"%s","type":"a","data":1}' % name for name in (b"acme", b"other"))


def batch(*events):
    return b'{"events":[%s]}' % b",".join(events)


@pytest.mark.parametrize("event", [PLAIN, CUT_EMOJI])
def test_events_are_counted_whatever_their_data_is(event):
    refuse_long_batch(batch(event, event), 2)
    with pytest.raises(TooLarge, match="at most 2;"):
        refuse_long_batch(batch(event, event, event), 2)


def test_a_batch_that_is_cut_short_is_refused_before_its_events_are_decoded():
    with pytest.raises(Malformed):
        refuse_long_batch(batch(PLAIN, PLAIN, PLAIN)[:-1], 2)


@pytest.mark.parametrize(
    ("body", "workspace"),
    [
        (batch(ACME, ACME), "acme"),
        (batch(ACME, OTHER), None),
        (batch(ACME, PLAIN), None),
        (batch(b'{"type":"a","data":{"workspace":"acme"}}'), None),
        (batch(b'{"workspace":7}'), None),
        (batch(ACME)[:-1], None),
    ],
)
def test_a_batch_has_a_workspace_only_if_every_event_names_it(body, workspace):
    assert sole_workspace(body, 2) == workspace

from prometheus_client.parser import text_string_to_metric_families

from hookline.domain.decision import Decision, Result
from hookline.domain.ledger import Claim, Finished, Settled


def samples(text):
    """By name, or by name and the values of its labels in the order of their names."""
    every = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {
        (each.name, *(value for _, value in sorted(each.labels.items()))) if each.labels else each.name: each.value
        for each in every
    }


def settled(event_type="invoice.paid", duration_ms=10, correlation_id=None, status=200):
    claim = Claim(
        "dlv_1", 1, "acme", "wh_1", "wh_1", "evt_1", event_type, "event", "", 0, 0, 9, None, correlation_id, None
    )
    outcome, verdict = ("success", "delivered") if status == 200 else ("http_error", "retry")
    return Settled(Finished(claim, Result(outcome, status), 10, duration_ms), Decision(verdict, ""), "example.test")

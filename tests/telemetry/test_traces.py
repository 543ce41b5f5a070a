import sys
from contextlib import suppress

import httpx
import pytest
from opentelemetry import trace
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from hookline.domain.time import millis
from hookline.telemetry.traces import export_as_configured
from tests.support.rig import policy
from tests.support.waiting import free_port, until

TRACE, SPAN = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
PARENT = {"traceparent": f"00-{TRACE}-{SPAN}-01"}
EVENT = {"type": "invoice.paid", "data": "private-payload"}


def test_a_host_gets_a_span_for_each_attempt(rig, api, receiver, monkeypatch):
    provider, exporter = TracerProvider(shutdown_on_exit=False), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)

    def slowly(sock, request):
        rig.clock.advance(250)
        return 503

    rig.webhook(receiver.endpoint(slowly, 200), policy(60_000))
    event = api.post("/v1/events", json=EVENT, headers=PARENT).json()
    with provider.get_tracer("host").start_as_current_span("unrelated", end_on_exit=False):
        rig.drain()
        rig.pass_time(60_000)
        rig.publish()
        rig.drain()

    *spans, unlinked = exporter.get_finished_spans()
    attempts = rig.delivery(event["deliveries"][0]["id"]).attempts
    assert [(span.start_time, span.end_time) for span in spans] == [
        (millis(each.started_at) * 10**6, millis(each.completed_at) * 10**6) for each in attempts
    ]
    assert spans[0].end_time - spans[0].start_time == 250 * 10**6
    assert [(span.attributes["http.response.status_code"], span.status.is_ok) for span in spans] == [
        (503, False),
        (200, True),
    ]
    for span in spans:
        assert [(link.context.trace_id, link.context.span_id) for link in span.links] == [
            (int(TRACE, 16), int(SPAN, 16))
        ]
        assert (span.parent, span.attributes["hookline.event_id"]) == (None, event["id"])
    assert unlinked.links == ()


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_worker_process_serves_metrics_and_exports_by_the_standard_variables(rig, api, installation, receiver):
    collector, port = receiver.endpoint(path="/v1/traces"), free_port()
    rig.webhook(receiver.endpoint(path="/private-path"))
    api.post("/v1/events", json=EVENT, headers=PARENT)
    installation.environ = {name: value for name, value in installation.environ.items() if not name.startswith("OTEL_")}
    installation.environ |= {
        "OTEL_EXPORTER_OTLP_ENDPOINT": receiver.url,
        "OTEL_BSP_SCHEDULE_DELAY": "600000",  # so that only the flush at exit can send it
        "OTEL_RESOURCE_ATTRIBUTES": "region=test",
        "no_proxy": "127.0.0.1",
    }
    worker = installation.spawn("worker", "--metrics-port", str(port))
    until(lambda: '"message":"attempt"' in installation.log, "the attempt's line", timeout=60)
    installation.url = f"http://127.0.0.1:{port}"
    with installation.client() as client:
        assert 'event_class="invoice",outcome="success"} 1.0' in until(lambda: _metrics(client), "metrics", timeout=60)
    worker.terminate()
    assert worker.wait(60) == 0

    (request,) = collector.requests
    (exported,) = ExportTraceServiceRequest.FromString(request.body).resource_spans
    resource = {each.key: each.value.string_value for each in exported.resource.attributes}
    (span,) = exported.scope_spans[0].spans
    assert (resource["service.name"], resource["region"]) == ("hookline", "test")
    assert [(link.trace_id.hex(), link.span_id.hex()) for link in span.links] == [(TRACE, SPAN)]
    assert b"private" not in request.body


def _metrics(client):
    with suppress(httpx.TransportError):
        return client.get("/metrics").text


@pytest.mark.parametrize(
    ("variables", "obstacle"),
    [
        ({"SDK_DISABLED": " True "}, None),
        ({"TRACES_EXPORTER": "none"}, None),
        ({"TRACES_EXPORTER": "zipkin"}, "OTEL_TRACES_EXPORTER"),
        ({"EXPORTER_OTLP_PROTOCOL": "grpc"}, "http/protobuf"),
        ({}, "[otel]"),
    ],
)
def test_what_stands_in_the_way_of_export_is_named(monkeypatch, receiver, variables, obstacle):
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk.trace", None)
    for name, value in {"EXPORTER_OTLP_ENDPOINT": receiver.url, **variables}.items():
        monkeypatch.setenv(f"OTEL_{name}", value)
    said = export_as_configured()
    assert obstacle in said if obstacle else said is None

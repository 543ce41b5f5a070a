import codecs
import copy
import json
from datetime import datetime, timedelta, timezone

from hookline.domain.cursors import encode_cursor
from tests.api.helpers import URL, Wire, body_of, furnish, operations, problem, sqlite_only

EVENT = b'{"type": "a.b", "data": {"z":1, "a":1.10,"m":"\\u00e9\\/", "n": 1e400, "nul": "\\u0000"}}'


def test_a_body_is_json_whatever_it_is_called_and_its_data_is_untouched(api):
    for mark, kind in [(codecs.BOM_UTF8, "application/json"), (b"", "application/x-www-form-urlencoded"), (b"", "")]:
        made = api.post("/v1/events", content=mark + EVENT + b"\r\n", headers={"Content-Type": kind})
        assert made.status_code == 202
        assert EVENT.partition(b'"data": ')[2][:-1] in api.get(f"/v1/events/{made.json()['id']}").content


@sqlite_only
def test_a_bad_body_is_refused_by_name(api):
    for body, expected in {
        b"": (400, "malformed_json", None),
        b'{"type": "a", "data": NaN}': (400, "malformed_json", None),
        b'{"type": "a", "data": 1} trailing': (400, "malformed_json", None),
        '{"type": "a", "data": 1}'.encode("utf-16"): (400, "malformed_json", None),
        b'{"type": "a", "data": "\xff"}': (400, "malformed_json", "data"),
        b"[": (400, "malformed_json", None),
        b"12 monkeys": (400, "malformed_json", None),
        b'{"colour": 1, "type": ': (400, "malformed_json", None),
        b"[]": (422, "invalid_value", None),
        b'{"type": "a"}': (422, "invalid_value", "data"),
        b'{"type": 1, "data": 1}': (422, "invalid_value", "type"),
        b'{"type": "a", "data": 1, "job_id": "x"}': (422, "unknown_key", "job_id"),
    }.items():
        assert problem(api.post("/v1/events", content=body)) == expected, body
    batch = {"events": [{"type": "a", "data": 1}, {"type": "a", "data": 1, "colour": 1}]}
    assert problem(api.post("/v1/events/batch", json=batch)) == (422, "unknown_key", "events[1].colour")
    assert problem(api.get("/v1/events?colour=red")) == (422, "unknown_key", "colour")
    assert problem(api.get("/v1/events?type=a&type=b")) == (422, "invalid_value", "type")
    assert api.get("/v1/events").json() == {"data": [], "nextCursor": None}


@sqlite_only
def test_no_route_ignores_a_key(rig, api):
    ids = furnish(rig) | {"tokenId": "tok_1"}
    audited = api.get("/v1/audit-log").json()
    for method, path, operation in operations():
        if path.startswith("/v1/"):
            target, body = path.format(**ids), body_of(operation)
            answers = [api.request(method, target + "?dryRun=true", json=body)]
            if method in ("POST", "PUT", "PATCH"):
                answers.append(api.request(method, target, json={**(body or {}), "dry_run": True}))
            for answer, key in zip(answers, ("dryRun", "dry_run"), strict=False):
                assert problem(answer) == (422, "unknown_key", key), (method, path)
    assert api.get("/v1/audit-log").json() == audited


@sqlite_only
def test_a_blank_body_has_no_keys(api):
    assert [api.post("/v1/rotate-secret", content=blank).status_code for blank in (b"", b" \r\n")] == [200, 200]


def test_a_time_may_have_any_offset(rig, api):
    rig.publish(id="early")
    rig.clock.advance(1000)
    stamp = api.get(f"/v1/events/{rig.publish(id='late').id}").json()["timestamp"]
    assert stamp.endswith("Z")
    for hours in (5.5, -8):  # the + is not encoded, as people type it
        moment = datetime.fromisoformat(stamp).astimezone(timezone(timedelta(hours=hours))).isoformat()
        assert [each["id"] for each in api.get(f"/v1/events?since={moment}").json()["data"]] == ["late"]
        assert [each["id"] for each in api.get(f"/v1/events?until={moment}").json()["data"]] == ["early"]
    assert len(api.get("/v1/events?since=0001-01-01T00:00:00%2B23:59&until=9999-12-31T23:59:59Z").json()["data"]) == 2
    for unclear in ("2026-01-02T03:04:05", "2026", "20260102"):
        for key in ("since", "until"):
            assert problem(api.get(f"/v1/events?{key}={unclear}")) == (422, "invalid_value", key)


def test_nul_and_lone_surrogates_are_refused_in_paths_and_queries(rig, api):
    ids = furnish(rig) | {"tokenId": "tok_1"}
    for method, path, operation in operations():
        for parameter in operation.get("parameters", []):
            for poison in ("a%00b", "%ED%A0%80"):
                name = parameter["name"]
                if parameter["in"] == "path":
                    target = path.format(**ids | {name: poison})
                elif parameter["in"] == "query":
                    target = f"{path.format(**ids)}?{name}={poison}"
                else:
                    continue
                answer = api.request(method, target, json=body_of(operation))
                assert answer.is_client_error, (method, target, answer.text)
                assert problem(answer)[0] in (400, 404, 422)


def _poisoned(value, poison):
    """Copies of a body, each with one of its texts or keys spoilt."""
    if isinstance(value, str):
        yield value + poison + "a"
    elif isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            for spoilt in _poisoned(value[key], poison) if key not in ("data", "schema", "example", "openapi") else ():
                changed = copy.copy(value)
                changed[key] = spoilt
                yield changed
        if isinstance(value, dict):
            yield {**value, poison: "a"}


def test_nul_and_lone_surrogates_are_refused_in_bodies(rig, api):
    ids = furnish(rig)
    webhook = {"description": "a", "ownerLabel": "a", "escalationNote": "a", "headers": {"A": "a"}}
    more = {
        "publish": {"id": "a", "correlationId": "a", "orderingKey": "a", "jobId": "a", "callbackUrl": URL},
        "createWebhook": {**webhook, "secret": "s" * 32, "retryPolicy": {"preset": "fixed", "retryOn": ["5xx"]}},
        "updateWebhook": webhook,
        "rotateSecret": {"secret": "s" * 32},
        "putWorkspace": {"allowNetworks": ["127.0.0.0/8"]},
    }
    for method, path, operation in operations():
        if body := body_of(operation):
            for poison in ("\x00", "\ud800"):
                for spoilt in _poisoned(body | more.get(operation["operationId"], {}), poison):
                    answer = api.request(method, path.format(**ids), content=json.dumps(spoilt))
                    if operation["operationId"] == "importWebhooks" and answer.is_success:  # it answers for each row
                        assert [row["action"] for row in answer.json()["rows"]] == ["refused"], spoilt
                        continue
                    assert problem(answer)[0] == 422, (path, spoilt, answer.text)


def test_odd_bytes_in_headers(server):
    for header, expected in {
        "Idempotency-Key: a\x00b": (400, "bad_request"),
        "Idempotency-Key: \xed\xa0\x80": (422, "invalid_value"),
        "Hookline-Workspace: \xed\xa0\x80": (422, "invalid_value"),
        "Authorization: Bearer \xed\xa0\x80": (401, "unauthorized"),
        "traceparent: \xed\xa0\x80": (202, None),
    }.items():
        with Wire(server) as wire:
            wire.head("POST /v1/events", header, f"Content-Length: {'0' * 5000}{len(EVENT)}")
            wire.sendall(EVENT)
            assert wire.answer() == expected, header


def test_every_list_refuses_a_bad_cursor(rig, api):
    ids = furnish(rig)
    lists = [path for _, path, each in operations() if "cursor" in [one["name"] for one in each.get("parameters", [])]]
    assert len(lists) >= 10
    for path in lists:
        for cursor in ("!", "é", "e30", "W1tb" * 2000, encode_cursor(2**70, 1), encode_cursor("\x00")):
            assert problem(api.get(path.format(**ids), params={"cursor": cursor})) == (400, "bad_cursor", "cursor")


def test_limits_are_clamped_and_pages_lose_nothing(rig, api):
    newest_first = [each.id for each in reversed(rig.publish_many(260))]
    assert len(api.get("/v1/events?limit=").json()["data"]) == 50
    first = api.get("/v1/events?limit=100000").json()
    second = api.get("/v1/events", params={"cursor": first["nextCursor"]}).json()
    assert (len(first["data"]), second["nextCursor"]) == (250, None)
    assert [each["id"] for each in first["data"] + second["data"]] == newest_first
    for limit in ("0", "-1", "many", "1.5"):
        assert problem(api.get(f"/v1/events?limit={limit}")) == (422, "invalid_value", "limit")


@sqlite_only
def test_unknown_routes_and_methods_are_problems(api):
    assert problem(api.get("/v1/nothing"))[:2] == (404, "not_found")
    assert problem(api.get("/v1/events%0A"))[:2] == (404, "not_found")
    refusal = api.put("/v1/webhooks")
    assert problem(refusal)[:2] == (405, "method_not_allowed")
    assert set(refusal.headers["allow"].split(", ")) == {"GET", "HEAD", "POST"}
    assert api.head("/v1/webhooks").status_code == 200


@sqlite_only
def test_a_trailing_slash_is_served_and_never_redirected(rig, api):
    ids, host = furnish(rig), {"Host": "elsewhere.test"}
    for method, path, _ in operations():
        if method == "GET":
            assert (
                api.get(
                    path.format(**ids) + "/", params={"q": "x"} if path == "/v1/search" else None, headers=host
                ).status_code
                == 200
            ), path
    assert api.post("/v1/events//", content=EVENT, headers=host).status_code == 202

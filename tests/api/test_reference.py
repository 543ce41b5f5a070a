import json
import shlex
from pathlib import Path

import jsonschema_rs
import pytest
from playwright.sync_api import sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

from hookline.api.reference.page import curl
from hookline.domain.request.signing import MOST_KEYS
from hookline.server.web import server_app
from tests.api.helpers import body_of, described, furnish, new_token, operations, problem, sqlite_only
from tests.support.system import need

ROOT = Path(__file__).parents[2]


def check(value, schema):
    jsonschema_rs.validate({**schema, "components": described()["components"]}, value, validate_formats=True)


def test_the_committed_document_is_current():
    committed = json.loads((ROOT / "docs/openapi.json").read_bytes())
    if committed != json.loads(json.dumps(described())):
        pytest.fail("The API has changed. If you meant it: python -m hookline.api.reference > docs/openapi.json")


def test_each_example_fits_its_schema():
    every = [each for _, _, each in operations()] + [described()["webhooks"]["event"]["post"]]
    parts = [part for each in every for part in (each.get("requestBody", {}), *each["responses"].values())]
    contents = [content for part in parts for content in part.get("content", {}).values() if "example" in content]
    assert len(contents) > 50
    for content in contents:
        check(content["example"], content["schema"])
    assert len({each["operationId"] for each in every}) == len(every)


def test_each_example_request_works_and_is_answered_as_described(rig, api):
    ids = furnish(rig) | {"tokenId": new_token(api, "events:read", workspace="*")["id"]}
    for method, path, operation in sorted(
        operations(), key=lambda each: (each[0] == "DELETE", "workspaceId" in each[1])
    ):
        words = shlex.split(curl({"method": method, "path": path, **operation}))
        body = words[-1] if "-d" in words else None
        assert (body and json.loads(body)) == body_of(operation)
        query = next(word for word in words if word.startswith("$HOOKLINE_URL")).partition("?")[2]
        answer = api.request(method, path.format(**ids), content=body, params=query)
        status, promised = next(iter(operation["responses"].items()))
        assert answer.status_code == int(status), (method, path, answer.text)
        if content := promised.get("content", {}).get("application/json"):
            check(answer.json(), content["schema"])


@sqlite_only
def test_a_receiver_gets_what_is_described(make_rig, receiver):
    rig, endpoint, promised = make_rig(), receiver.endpoint(), described()["webhooks"]["event"]["post"]
    rig.webhook(endpoint)
    rig.publish()
    rig.drain()
    (request,) = endpoint.requests
    check(request.json(), promised["requestBody"]["content"]["application/json"]["schema"])
    assert {each["name"].lower() for each in promised["parameters"]} <= request.headers.keys()


@sqlite_only
@pytest.mark.parametrize(
    ("mount", "public_url", "prefix", "address"),
    [
        ("", None, "", "http://127.0.0.1:8480"),
        ("/hooks", None, "/hooks", "https://your-application/hooks"),
        ("/hooks", "https://app.test/hooks", "/hooks", "https://app.test/hooks"),
        ("", "https://app.test/behind/a/proxy", "/behind/a/proxy", "https://app.test/behind/a/proxy"),
    ],
)
def test_it_knows_where_it_is_served(make_rig, make_server, mount, public_url, prefix, address):
    rig = make_rig(public_url=public_url)
    with make_server(rig, app=Starlette(routes=[Mount(mount, server_app(rig.core))])).client() as api:
        assert api.get(f"{mount}/openapi.json").json()["servers"] == [{"url": prefix or "/"}]
        page = api.get(f"{mount}/docs", headers={"Host": "elsewhere.test"}).text
        assert api.get(f"{mount}/v1/events").status_code == 200
    assert f'href="{prefix}/openapi.json"' in page
    assert f"HOOKLINE_URL={address}\n" in page


@sqlite_only
def test_the_page_needs_nothing_from_elsewhere_and_fits_a_phone(server):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    chromium, asked = need("chromium"), []
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=quiet) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{server.url}/docs")
        assert asked == [f"{server.url}/docs"]
        assert page.locator("article.split").count() == len(operations()) + 1
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        targets = "[...document.querySelectorAll('a[href^=\"#\"]')].map(link => link.hash.slice(1))"
        assert page.evaluate(f"{targets}.filter(id => !document.getElementById(id))") == []
        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.emulate_media(color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


@sqlite_only
def test_too_many_rotations_are_refused_as_described(rig, api):
    ids = furnish(rig)
    for path in ("/v1/rotate-secret", "/v1/webhooks/{webhookId}/rotate-secret"):
        *_, last = [api.post(path.format(**ids)) for _ in range(MOST_KEYS + 1)]
        assert str(problem(last)[0]) in described()["paths"][path]["post"]["responses"]


def test_no_optional_key_has_a_default():
    """openapi-typescript would make it required."""
    schemas = described()["components"]["schemas"]
    optional = [(name, key) for name, each in schemas.items() for key in {*each["properties"]} - {*each["required"]}]
    assert [(name, key) for name, key in optional if "default" in schemas[name]["properties"][key]] == []
    assert schemas["NewWebhook"]["properties"]["maxConcurrency"]["description"].endswith("Default: `20`.")

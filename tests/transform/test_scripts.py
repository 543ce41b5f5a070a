"""What a script is given, and what becomes of what it returns."""

import json

import pytest

from hookline.domain.request.transformation import Cancelled, Failure, RequestChanges, Transformed
from hookline.domain.request.url_masks import mask_url, with_path
from tests.transform.helpers import handler, run


def test_the_argument(pool):
    assert json.loads(run(pool, "const handler = (w) => ({payload: w})", {"id": 7}).body) == {
        "payload": {"id": 7},
        "eventType": "invoice.paid",
        "eventId": "evt_1",
        "timestamp": "1970-01-01T00:00:00.000Z",
        "headers": {},
        "url": "https://example.com/in?key=********",
        "method": "POST",
        "cancel": False,
    }


@pytest.mark.parametrize(
    "data",
    [
        "9007199254740993",
        '{"a":[-9007199254740993,123456789012345678901234567890],"b":"9007199254740993","c":1.5}',
        "[1e400]",
        '"a\\u0000b Жук 😀 \\ud83d"',
        '{"__proto__":1}',
        "null",
    ],
)
def test_data_that_is_passed_through_keeps_its_value(pool, data):
    assert run(pool, handler(""), data) == Transformed(body=data)


def test_a_large_integer_keeps_its_digits_in_text_and_in_the_scripts_own_json(pool):
    source = handler("w.rawPayload = `${w.payload.id} ${JSON.stringify(w.payload)}`; w.headers.Id = w.payload.id")
    result = run(pool, source, '{"id":9007199254740993}')
    assert result.body == '9007199254740993 {"id":9007199254740993}'
    assert result.changes.headers == {"Id": "9007199254740993"}


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("w.cancel = true; w.payload = undefined", Cancelled()),
        ("w.rawPayload = 'a=1\\0\\ud83d'", Transformed(body="a=1\0\ufffd")),
        ("w.rawPayload = ''", Transformed(body="")),
        ("console.log(w); w.method = 'post'", Transformed(body="{}")),
        ("w.method = 'put'", Transformed(body="{}", changes=RequestChanges(method="PUT"))),
        ("w.url += '&a=1'", Transformed(body="{}", changes=RequestChanges(path="/in?key=********&a=1"))),
        (
            "w.headers = {A: ' x ', B: 7, C: true, D: undefined}",
            Transformed(body="{}", changes=RequestChanges(headers={"A": "x", "B": "7", "C": "true"})),
        ),
    ],
)
def test_results(pool, statements, expected):
    assert run(pool, handler(statements)) == expected


@pytest.mark.parametrize(
    ("source", "explanation"),
    [
        ("function handler( {", "SyntaxError"),
        ("function other() {}", "must define function handler(webhook)"),
        ("function handler(w) {}", "must end with: return webhook"),
        ("async function handler(w) { return w }", "must not be async"),
        ("function handler(w) {\n  throw new Error('no\\nid')\n}", "Error: no id (line 2, column"),
        (handler("throw 'a\\x1b[2J' + 'x'.repeat(1e6)"), "a\ufffd[2Jxxx"),
        (handler("w.payload.user.name"), "cannot read property 'name' of undefined (line 1"),
        (handler("throw 'id is undefined'"), "id is undefined"),
        (handler("throw {code: 7}"), '{"code":7}'),
        (handler("delete w.payload"), "has no payload"),
        (handler("w.payload.self = w.payload"), "circular"),
        (handler("w.rawPayload = 7"), "rawPayload must be a string"),
        (handler("w.rawPayload = 'é'.repeat(524289)"), "1,048,578 bytes, and the limit is 1,048,576"),
        (handler("w.rawPayload = 'x'.repeat(8e6)"), "larger than the limit of 1,048,576 bytes"),
        (handler("const all = []; for (;;) all.push(new ArrayBuffer(8e6))"), "more than 64 MiB"),
        (handler("handler(w)"), "Maximum call stack size exceeded"),
        (handler("w.method = 'DELETE'"), "method: use one of POST, PUT, PATCH"),
        (handler("w.headers['Webhook-Signature'] = 'x'"), "is set by the sender"),
        (handler("w.headers.authorization = 'x'"), "auth sets the header authorization too"),
        (handler("w.headers.A = 'x\\r\\nB: y'"), "printable ASCII on one line"),
        (handler("w.headers.A = {}"), "strings or numbers"),
        (handler("w.url += ' HTTP/1.1\\r\\n'"), "url: remove the spaces"),
        (handler("JSON.stringify = () => 'nonsense'"), "cannot be read"),
    ],
)
def test_a_failure_says_what_went_wrong(pool, source, explanation):
    result = run(pool, source)
    assert isinstance(result, Failure)
    assert explanation in result.explanation
    assert len(result.explanation) <= 1000


@pytest.mark.parametrize(
    "call",
    [
        "new Date(0).toLocaleString('en-GB', {timeZone: 'Asia/Tokyo'})",
        "new Date(0).toLocaleDateString('de')",
        "new Date(0).toLocaleTimeString(undefined, {hour12: false})",
        "(7).toLocaleString('en-US', {style: 'currency', currency: 'USD'})",
        "(7n).toLocaleString('de')",
        "[7].toLocaleString('de')",
        "new Float64Array(1).toLocaleString('de')",
        "'a2'.localeCompare('a10', undefined, {numeric: true})",
        "'i'.toLocaleUpperCase('tr-TR')",
        "'I'.toLocaleLowerCase(['az'])",
    ],
)
def test_a_locale_that_would_be_ignored_is_an_error_on_the_scripts_own_line(pool, call):
    explanation = run(pool, handler(f"\nw.payload = {call}")).explanation
    assert "cannot apply a locale" in explanation and "(line 2," in explanation


def test_locale_methods_work_where_no_argument_is_ignored(pool):
    calls = "[[7, 8n].toLocaleString(), 'a'.localeCompare('b'), 'i'.toLocaleUpperCase('en')]"
    assert run(pool, handler(f"w.payload = {calls}")).body == '["7,8",-1,"I"]'


@pytest.mark.parametrize(
    "url",
    [
        "https://example.org/in",
        "http://example.com/in",
        "https://example.com:8443/in",
        "https://example.com.example.org/in",
        "https://example.com@example.org/in",
        "https://example.com\\@example.org/in",
        "//example.org/in",
        "/in",
        7,
    ],
)
def test_only_the_path_and_query_of_the_url_may_change(pool, url):
    assert "only the path and the query" in run(pool, handler("w.url = w.payload"), json.dumps(url)).explanation


def test_a_message_for_a_queue_has_only_a_body(pool):
    assert run(pool, handler(""), is_http=False) == Transformed(body="{}")
    assert "only a body" in run(pool, handler("w.url += '&a=1'"), is_http=False).explanation


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/********?k=********&k=********&********", "/T0/secret?k=1&k=2&token"),
        ("/********/more?a=1&k=********", "/T0/secret/more?a=1&k=1"),
        ("/other?copy=********", "/other?copy=********"),
        ("/other", "/other"),
    ],
)
def test_a_mask_gets_its_value_back_only_in_its_own_place(path, expected):
    url = "https://u:p@example.com/T0/secret?k=1&k=2&token"
    assert mask_url(url, hide_path=True) == "https://u:********@example.com/********?k=********&k=********&********"
    assert with_path(url, path) == "https://u:p@example.com" + expected

import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest

from hookline.domain.request.echoes import SecretMask, secrets_sent
from hookline.domain.request.url_masks import MASK

SECRET = 'ab/cd+e "f"&ghijklmnopqrstuv/q=='


def mask_of(url="https://example.com/in", hide_path=False, **headers):
    return SecretMask(secrets_sent(url, headers, hide_path=hide_path))


@pytest.mark.parametrize(
    "spelled",
    [
        SECRET,
        json.dumps(SECRET)[1:-1],
        json.dumps(SECRET)[1:-1].replace("/", "\\/"),
        quote(SECRET, safe=""),
        quote_plus(SECRET),
        html.escape(SECRET),
        SECRET[:15],
    ],
)
def test_a_secret_is_masked_in_each_spelling(spelled):
    assert mask_of(Key=SECRET).in_text(f"got <{spelled}>, not ab/cd") == f"got <{MASK}>, not ab/cd"


def test_an_unknown_escaping_leaves_no_long_piece():
    assert "ghijkl" not in mask_of(Key=SECRET).in_text(SECRET.replace("+", "\\u002B").replace("&", "\\u0026"))


@pytest.mark.parametrize("length", range(1, 20))
def test_a_secret_that_the_excerpt_cuts_is_masked(length):
    body = b"key: " + b"sk_live_0123456789abcdef"[:length]
    assert mask_of(Key="sk_live_0123456789abcdef").in_body(body, is_cut=True) == f"key: {MASK}".encode()


def test_the_secrets_of_a_url():
    mask = mask_of("https://ada:p%40ssword@example.com/hooks/T1/s3cretpath?key=qu3ry%2Fvalue&v=2", hide_path=True)
    basic = base64.b64encode(b"ada:p@ssword").decode()
    for echo in ("p@ssword", "p%40ssword", basic, f"Basic {basic}", "hooks/T1/s3cretpath", "s3cretpath", "qu3ry/value"):
        assert mask.in_text(f"<{echo}>") == f"<{MASK}>"
    assert mask.in_text("2 errors for ada in v=2, v=22") == f"2 errors for ada in v={MASK}, v=22"


def test_credentials_are_masked_without_their_scheme_and_decoded():
    mask = mask_of(A="Bearer t0ken99", B="Basic " + base64.b64encode(b"ada:hunter2").decode())
    assert mask.in_text("bad token t0ken99, password hunter2") == f"bad token {MASK}, password {MASK}"


def test_a_short_secret_is_masked_only_as_a_word_or_after_its_name():
    mask = mask_of(**{"X-Env": "prod", "X-Pin": "77", "X-Debug": "true"})
    text = '{"HTTP_X_PIN": "77", "x-debug": ["true"], "ok": true, "count": 77, "env": "prod", "product": 1}'
    assert json.loads(mask.in_text(text)) == json.loads(text) | {"HTTP_X_PIN": MASK, "x-debug": [MASK], "env": MASK}
    assert mask.in_headers({"x-pin": "77", "age": "77"}) == {"x-pin": MASK, "age": "77"}


def test_secrets_that_overlap_leave_nothing():
    mask = mask_of(A="Bearer sk_live_aaaaaaaa", B="sk_live_bbbbbbbb")
    assert mask.in_text("Bearer sk_live_bbbbbbbb.") == f"{MASK}."


def test_an_explanation_keeps_hooklines_own_words():
    explanation = "the broker answered 530 NOT_ALLOWED - vhost broker not found"
    assert mask_of(Key="broker").in_explanation(explanation) == explanation.replace("vhost broker", f"vhost {MASK}")


def test_an_answer_that_is_mostly_secrets_is_masked_whole():
    assert mask_of(Key="secret").in_text("secret " * 500) == MASK

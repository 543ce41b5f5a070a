import base64
import re
from ipaddress import ip_address
from urllib.parse import quote

import pytest
from hypothesis import strategies as st

from hookline.domain.request.url_masks import MASK, mask_password, mask_url, restore_url
from hookline.domain.request.urls import check_url, is_private_channel, parse_url
from hookline.errors import Invalid
from hookline.models.webhooks.queues import PORTS
from tests.support.properties import for_all


@pytest.mark.parametrize(
    ("url", "origin", "port", "path"),
    [
        (" HTTPS://Example.COM:443 \r\n", "https://example.com", 443, "/"),
        (
            "http://my_svc:8080/a%2Fb/%7Ex?s=x%2By&k=1&k=2&flag",
            "http://my_svc:8080",
            8080,
            "/a%2Fb/%7Ex?s=x%2By&k=1&k=2&flag",
        ),
        ("https://[0:0::1]:8443?", "https://[::1]:8443", 8443, "/?"),
        ("https://Straße.example/ж#top?x", "https://xn--strae-oqa.example", 443, "/%D0%B6"),
    ],
)
def test_a_url_has_one_form(url, origin, port, path):
    target = parse_url(url)
    assert (target.origin, target.port, target.path) == (origin, port, path)


@pytest.mark.parametrize(
    "host", ["127.1", "2130706433", "0x7f000001", "0X7F.1", "0177.0.0.1", "127.0.0.1.", "１２７。１"]
)
def test_whatever_a_resolver_reads_as_an_address_is_one(host):
    assert parse_url(f"https://{host}/").address == ip_address("127.0.0.1")


@pytest.mark.parametrize(
    "url",
    [
        *["", "example.com/in", "ftp://example.com", "https://", "https:///in", "https://a..b", "https://a%2eb"],
        *[
            "https://a:0",
            "https://a:65536",
            "https://a:x",
            "https://1.2.3.4.5",
            "https://256.0.0.1",
            "https://" + "a" * 64,
        ],
        *["https://[::1", "https://[fe80::1%25eth0]", "https://[1.2.3.4]", "https://a[::1]", "https://[::1]a:80"],
        *["https://a/b c", "https://a/\r\nX: y", "https://a/\0", "https://a\\@b", "https://a/\ud800"],
    ],
    ids=ascii,
)
def test_a_bad_url_is_refused(url):
    with pytest.raises(Invalid) as caught:
        parse_url(url, "callbackUrl")
    assert (caught.value.code, caught.value.field) == ("url_rejected", "callbackUrl")


PIECES = [*"/:@?#[].%\\ ", "a", "1", "::1", "0x", "ß", "。", "℀", "\u00ad", "%0d%0a"]


@for_all((st.lists(st.sampled_from(PIECES)).map("".join) | st.text()), st.sampled_from(["https://", "http://a/"]))
def test_any_text_is_refused_or_fit_for_the_wire(rest, start):
    try:
        target = parse_url(start + rest)
    except Invalid as error:
        assert error.code == "url_rejected"
    else:
        assert re.fullmatch("/[!-~]*", target.path)
        assert re.fullmatch(r"[a-z0-9_.:\[\]-]+", target.authority)
        assert parse_url(target.origin + target.path).path == target.path


@for_all(st.binary(min_size=1))
def test_a_password_is_sent_decoded_shown_masked_and_kept_when_sent_back(password):
    url = f"https://u:{quote(password, safe='@:')}@example.com/in?at=a:b@c"
    target = parse_url(url)
    assert base64.b64decode(target.authorization.removeprefix("Basic ")) == b"u:" + password
    assert mask_url(url) == f"https://u:{MASK}@example.com/in?at={MASK}"
    assert restore_url(mask_url(url), url) == url


@pytest.mark.parametrize("end", ["@", ":@"])
def test_a_user_name_alone_is_sent_and_kept_like_a_password(end):
    url = f"https://sk_live_7{end}[::1]:8443/a:b@c"
    target = parse_url(url)
    assert base64.b64decode(target.authorization.removeprefix("Basic ")) == b"sk_live_7:"
    assert mask_url(url) == f"https://{MASK}{end}[::1]:8443/a:b@c"
    assert restore_url(mask_url(url), url) == url
    with pytest.raises(Invalid, match="type it again"):
        restore_url(f"https://{MASK}{end}other.example/", url)


def test_a_url_without_credentials_is_not_masked():
    assert mask_password("https://example.com:8443/a:b@c") == "https://example.com:8443/a:b@c"


@pytest.mark.parametrize("stored", ["https://u:secret@example.com/", "https://other.example/"])
def test_a_stored_password_does_not_follow_a_url_to_another_host(stored):
    with pytest.raises(Invalid, match="type it again"):
        restore_url(f"https://u:{MASK}@other.example/", stored)


@pytest.mark.parametrize(
    ("rest", "shown", "with_secret_path"),
    [
        ("", "", ""),
        ("/?", "/?", "/?"),
        ("/a/b?k=1&k=2;j=3", "/a/b?k=#&k=#", "/#?k=#&k=#"),
        ("?t0ken&dG9rZW4=&a=b=c", "?#&#&a=#", "?#&#&a=#"),
        ("/in#key=1?x", "/in^#", "/#^#"),
    ],
)
def test_a_url_is_masked_and_restored(rest, shown, with_secret_path):
    url = f"https://example.com{rest}"
    for hide_path, expected in ((False, shown), (True, with_secret_path)):
        masked = mask_url(url, hide_path=hide_path)
        assert masked == "https://example.com" + expected.replace("#", MASK).replace("^", "#")
        assert mask_url(masked, hide_path=hide_path) == masked
        assert restore_url(masked, url) == restore_url(masked.replace("*", "%2A"), url) == url


@for_all(st.lists(st.sampled_from([*"/:@?#&=", "a", "%2F"])).map("".join), st.booleans())
def test_any_masked_url_is_restored(rest, hide_path):
    url = f"https://u:p@example.com/{rest}"
    assert restore_url(mask_url(url, hide_path=hide_path), url) == url


@pytest.mark.parametrize("slip", [MASK[1:], MASK + "*", MASK + "x", "x" + MASK, "****x****", "***x****", MASK + "new"])
@pytest.mark.parametrize("form", ["https://u:{}@example.com/", "https://example.com/?k={}", "https://example.com/{}"])
def test_an_edited_mask_is_refused(form, slip):
    with pytest.raises(Invalid, match="edited mask"):
        restore_url(form.format(slip), form.format("secret"))


def test_a_mask_under_another_name_is_refused_and_a_wildcard_is_no_mask():
    with pytest.raises(Invalid, match="type it again"):
        restore_url(f"https://example.com/?b={MASK}", "https://example.com/?a=1")
    assert restore_url("https://example.com/*?fields=*,**", None) == "https://example.com/*?fields=*,**"


def test_a_url_that_cannot_be_read_is_no_private_channel():
    assert is_private_channel("https://[::1]/token")
    assert not is_private_channel("https://[::1/token")


@pytest.mark.parametrize("scheme", ["https", "amqp"])
@pytest.mark.parametrize("password", ["pa#ss", "pa/ss", "pa?ss", "123#x", "123/x", "1?x", "/x", "#", "p@ss/x", "p[s]"])
@pytest.mark.parametrize("user", ["app", "app.name"])
def test_a_password_that_would_end_the_host_is_named_and_not_repeated(scheme, user, password):
    with pytest.raises(Invalid, match="percent-encode the user name and password") as caught:
        check_url(f"{scheme}://{user}:{password}@example.com/in", 200, ports=PORTS)
    assert "app" not in caught.value.detail


@pytest.mark.parametrize(
    "url",
    [
        "https://example.com/users/a@example.org",
        "https://example.com:8443/a@b",
        "https://u:p@example.com/a@b",
        "http://svc:8080/@team",
        "http://svc:8080/in?to=a@example.org",
        "http://localhost:8080/a@b",
        "http://10.0.0.7:3000/a@b",
        "http://[::1]:8080/a@b",
    ],
)
def test_an_at_sign_after_the_host_is_no_password(url):
    assert check_url(url, 200) == url

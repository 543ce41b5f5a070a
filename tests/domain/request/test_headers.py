import pytest

from hookline.domain.request.headers import check_headers, for_the_log, merge, restore_headers
from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid


@pytest.mark.parametrize(
    "given",
    [
        *[{"X-A": value} for value in ("a\r\nX-B: b", "a\n", "a\0", "é", MASK, "a" * 16_385)],
        *[{name: "a"} for name in ("", "X A", "X-A:", "X-A\n", "HOST", "Content-Length", "Transfer-Encoding")],
        *[{name: "a"} for name in ("Webhook-Signature", "OpenWOP-Timestamp", "acme-event-id")],
        {"User-Agent": "a", "USER-AGENT": "b"},
    ],
)
def test_a_header_that_could_change_the_request_is_refused(given):
    with pytest.raises(Invalid, match="headers"):
        check_headers(restore_headers(given, {}, "headers"), "Acme")


def test_a_mask_keeps_the_stored_value_and_spaces_are_trimmed():
    given = restore_headers({"x-key": MASK, " X-B ": " b "}, {"X-Key": "s3"}, "headers")
    assert check_headers(given, "Acme") == {"x-key": "s3", "X-B": "b"}


@pytest.mark.parametrize("slip", [MASK[1:], MASK + "*", MASK + "x", "****x****", f"Bearer {MASK}"])
def test_an_edited_mask_is_refused(slip):
    with pytest.raises(Invalid, match=r"X-Key.*edited mask"):
        restore_headers({"X-Key": slip}, {"X-Key": "s3"}, "headers")


def test_asterisks_that_are_meant_are_kept():
    meant = {"Accept": "*/*", "If-Match": "*", "X-Old": "*****"}
    assert restore_headers(meant, {"X-Old": "*****"}, "headers") == meant


def test_merging_ignores_case():
    assert merge({"User-Agent": "Hookline", "A": "1"}, {"USER-AGENT": "mine"}) == {"USER-AGENT": "mine", "A": "1"}


def test_the_log_keeps_no_credentials_and_only_what_fits():
    answered = {"set-cookie": "a=b", "x-auth-token": "t", "x-large": "a" * 9000, "retry-after": "5"}
    assert for_the_log(answered) == {"set-cookie": MASK, "x-auth-token": MASK, "retry-after": "5"}

import base64
import json
import re

import pytest
from hypothesis import strategies as st

from hookline.domain.cursors import decode_cursor, encode_cursor
from hookline.errors import Malformed
from tests.support.properties import for_all


@for_all(st.integers(0, 2**61), st.text("abcXYZ019_:.@-?>~"))
def test_a_cursor_is_url_safe_and_carries_its_values(at, name):
    cursor = encode_cursor(at, name)
    assert re.fullmatch("[A-Za-z0-9_-]+", cursor)
    assert decode_cursor(cursor, tuple[int, str]) == (at, name)


FORGED = [b"[1]", b'["a",1]', b'[9223372036854775808,"a"]', b'[1,"\\u0000"]', b'[1,"\xff"]', b'[1,"a",' + b"[" * 5000]


@pytest.mark.parametrize(
    "cursor", ["", "a", "ж", "null", *(base64.urlsafe_b64encode(raw).decode() for raw in FORGED)], ids=len
)
def test_a_forged_cursor_is_refused(cursor):
    with pytest.raises(Malformed) as caught:
        decode_cursor(cursor, tuple[int, str])
    assert caught.value.code == "bad_cursor"


VALUES = st.lists(st.none() | st.integers() | st.floats() | st.text(st.characters()), max_size=3)


@for_all(
    st.text() | (st.binary() | VALUES.map(json.dumps).map(str.encode)).map(base64.urlsafe_b64encode).map(bytes.decode)
)
def test_any_text_is_refused_or_fit_for_the_database(cursor):
    try:
        at, name = decode_cursor(cursor, tuple[int, str])
    except Malformed as error:
        assert error.code == "bad_cursor"
    else:
        assert abs(at) < 2**63
        assert b"\0" not in name.encode()

import pytest

from hookline.domain.text import printable


@pytest.mark.parametrize("character", "\x00\n\x1b\x9b\u2028\u202e\u2066\ud83d", ids=ascii)
def test_what_could_break_or_reorder_a_line_is_replaced(character):
    assert printable(f"Жук 😀 שלום{character}!") == "Жук 😀 שלום\ufffd!"

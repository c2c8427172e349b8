"""Bytes as text, and lines as bytes."""

import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from logic_solver import UnreadableLog
from logic_solver.common.notation.text import decode, encode, split_text


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("between", ["\n", "\r", " "])
@pytest.mark.parametrize("in_utf8", ["Zoë’s", "Qh 7♥", "Иван и 安", "voilà", "Zoe\u0308", "a😀"])
def test_each_part_of_a_mixed_file_keeps_its_meaning(mark, between, in_utf8):
    data = mark + in_utf8.encode() + f"{between}café".encode("cp1252")
    assert decode(data) == f"{in_utf8}{between}café"


@pytest.mark.parametrize("text", ["JOSÉ’S café", "„viel Spaß“", "“café…”", "Zoë\nJOSÉ\u00a0rb"])
def test_windows_text_that_is_valid_utf8_by_chance(text):
    assert decode(text.encode("cp1252")) == text


def test_bytes_of_neither_encoding_are_refused():
    with pytest.raises(UnreadableLog, match="unknown encoding"):
        decode("é\n".encode() + b"\x81\n")


@given(st.lists(st.text(st.characters() | st.sampled_from("\0\1\r\n\ud800\ufeffÿþ"))))
@example(["\ufeff# a byte order mark", "\ufeff# and another"])
@example(["ÿþ# the mark of UTF-16, in Windows-1252"])
def test_lines_are_refused_or_else_read_back_the_same(lines):
    try:
        data = encode(lines, "\n")
    except UnreadableLog:
        return
    read = split_text(decode(data))
    assert [line.lstrip("\ufeff") for line in read] == [line.lstrip("\ufeff") for line in lines]

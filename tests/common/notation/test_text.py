"""Bytes as text, and lines as bytes."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from logic_solver import UnreadableLog
from logic_solver.common.notation.text import decode, encode, split_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(text=st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufeff")))
@example(text="row Ann Q♥ 10♠ 7♥ 7♠ 3♠ A♥")
@example(text="# coding: cp1252\nZoë")
def test_unicode_is_never_taken_for_anything_else(encoding, text):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("text", ["JOSÉ’S café", "„viel Spaß“", "ÀÉÎ “Al”", "Zoë\nJOSÉ\u00a0rb"])
def test_windows_text_however_odd(text):
    assert decode(text.encode("cp1252")) == (text, "cp1252")


@pytest.mark.parametrize("data", [b"\xe9\x81\n", "me Ann".encode("utf-32"), b"\x89PNG\0"])
def test_other_bytes_are_refused(data):
    with pytest.raises(UnreadableLog, match="unknown encoding"):
        decode(data)


def test_a_stray_null_is_pointed_out():
    with pytest.raises(UnreadableLog, match="line 2 has a null"):
        decode(b"me Ann\r\n# \0\n")


@given(st.lists(st.text(st.characters() | st.sampled_from("\0\1\r\n\ud800\ufeffÿþ"))))
@example(["\ufeff# a byte order mark", "\ufeff# and another"])
@example(["ÿþ# the mark of UTF-16, in Windows-1252"])
def test_lines_are_refused_or_else_read_back_the_same(lines):
    try:
        data = encode(lines, "\n")
    except UnreadableLog:
        return
    read = split_text(decode(data).text)
    assert [line.lstrip("\ufeff") for line in read] == [line.lstrip("\ufeff") for line in lines]

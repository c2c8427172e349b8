"""Text that is in Windows-1252, wholly or in part. Two editors can leave UTF-8 beside it."""

import re

# A whole run of bytes beyond ASCII, in the pattern of UTF-8: a first byte, then its followers.
_LIKE_UTF8 = re.compile(rb"(?<![\x80-\xff])(?:[\xc2-\xf4][\x80-\xbf]{1,3})++(?![\x80-\xff])")

# The ends of `JOSÉ»`, `Spaß“` and `café…”` happen to be valid UTF-8. But read that way, they
# would be a letter of another script, at the end of a Latin word.
_CLOSING_MARK = "[’‘”“»«…–—\u00a0]"
_END_OF_A_WORD = re.compile(
    f"(?<=[A-Za-z])([É-ß]{_CLOSING_MARK}|[ä-ï]{_CLOSING_MARK}{{2}})".encode("cp1252")
)


def decode_mixed(data: bytes) -> str:
    """Each run of special characters is UTF-8 if it can be, and all the rest is Windows-1252."""
    pieces = []
    done = 0  # how many of the bytes are in the pieces
    for run in _LIKE_UTF8.finditer(data):
        if _is_utf8(run[0]) and not _END_OF_A_WORD.fullmatch(data, run.start(), run.end()):
            pieces += [data[done : run.start()].decode("cp1252"), run[0].decode("utf-8")]
            done = run.end()
    return "".join(pieces) + data[done:].decode("cp1252")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True

"""Pictures and pages on disk."""

from pathlib import Path

from logic_solver.common.errors import NotSaved, UsageError


def export(path: str, content: str) -> None:
    """Write a picture or a page. It may replace another, but never a log."""
    target = Path(path)
    try:
        if target.is_file() and target.read_bytes().lstrip()[:1] not in (b"<", b""):
            raise UsageError(f"{path} holds something else", fix="Choose another name.")
        target.write_text(content, encoding="utf-8")
    except OSError as error:
        raise NotSaved(f"cannot write {path}: {error.strerror}") from None

"""The fixtures of every release, as record.py wrote them."""

import json
from pathlib import Path

import pytest

RELEASES = sorted(path for path in (Path(__file__).parent / "releases").iterdir() if path.is_dir())


def load(release, fixture):
    return json.loads((release / f"{fixture}.json").read_text(encoding="utf-8"))


def entries(fixture, part=None):
    """A test case of (release, name, entry) for each entry of that fixture in each release."""
    cases = []
    for release in RELEASES:
        recorded = load(release, fixture)
        for name, entry in (recorded[part] if part else recorded).items():
            cases.append(pytest.param(release, name, entry, id=f"{release.name} {name}"))
    return cases

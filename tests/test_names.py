import ast
import re
from collections import defaultdict

from tests.games import ROOT


def types_defined_in(path):
    """Classes and type aliases. Type variables, which end in T, are local by nature."""
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name.lstrip("_")
        elif isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            name = target.id.lstrip("_")
            if re.fullmatch(r"[A-Z][a-z]\w*", name) and not name.endswith("T"):
                yield name


def test_the_name_of_a_type_means_one_thing():
    homes = defaultdict(list)
    for path in (ROOT / "logic_solver").rglob("*.py"):
        for name in types_defined_in(path):
            homes[name].append(path.name)
    assert len(homes) > 100
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}

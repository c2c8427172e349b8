"""Times Python expressions for `doors`, a JSON line at a time.

It is run by its path with any release of the package, so it uses only the public names.
"""

import inspect
import json
import sys
from itertools import islice
from time import perf_counter

import logic_solver

NAMES = {name: getattr(logic_solver, name) for name in logic_solver.__all__} | {"islice": islice}
# A release without this argument looks for no typos in `odds`.
NAMES["no_typos"] = {"as_written": True}
if "as_written" not in inspect.signature(logic_solver.odds).parameters:
    NAMES["no_typos"] = {}


def seconds_for(expression: str, log: str) -> float:
    code = compile(expression, "expression", "eval")
    names = NAMES | {"log": log, "game": logic_solver.parse(log) if "game" in expression else None}
    start = perf_counter()
    eval(code, names)
    return perf_counter() - start


if __name__ == "__main__":
    for line in sys.stdin:
        print(seconds_for(*json.loads(line)), flush=True)

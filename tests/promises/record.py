"""Record what a release does, for the tests in this folder to hold later code to.

    python tests/promises/record.py PATH_OF_THE_RELEASE

It writes release.json, which is now that of da836f9. Flags and JSON keys are recorded only if the
release's manual names them. The rest of this folder was saved by releases: logs/, the ids in
puzzles.json, a server's folder in served/ and a browser's local_storage.json. Never change those,
but add to them when a release saves something in a new form.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent

# Each is run with --json, in a copy of logs/ that also has the SPOILT ones.
CALLS = [
    "odds standard.logic --as table --at 12 --engine count --trust 0.5 --svg odds.svg",
    "declare standard.logic",
    "declare safe.logic --engine cpsat --time-limit 60",
    "check standard.logic",
    "why puzzle.logic Bob.3",
    "why standard.logic Bob.1 J",
    "advise standard.logic --for show --opponents club --partner expert",
    "advise standard.logic --for guess",
    "advise puzzle.logic",
    "review record.logic --as Ann",
    "review record.logic standard.logic --as Ann",
    "score record.logic practice.logic",
    "arena random novice --games 2 --seed 1 --jobs 1",
    "puzzle --level easy --seed 1 --save puzzles",
    "puzzle --from puzzle.logic",
    *(f"odds {game}.log" for game in ("hearts", "rummy", "casino")),
    "check hearts.log",
    "score hearts-won.log",
    "why hearts.log Qs Bob",
    "odds standard.logic --no-such-flag",
    "odds no-such-file.logic",
    "odds standard.logic --svg no-such-folder/odds.svg",
    "odds puzzle.logic --engine cpsat --time-limit 0",
    "check illegal.logic",
    "check impossible.logic",
]
SPOILT = {"illegal.logic": "guess Ann Cat.2 9 wrong", "impossible.logic": "reveal Dan.6 2"}

# Keys that are data, and not vocabulary: a player, a position, a rank, a card or a move.
DATA_KEY = re.compile(r"Ann|Bob|Cat|Dan|\w+\.\d|(\d+|[AJQK]|JK)[cdhs]?|(trail|build|capture) .+")
JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


def copy_logs(folder):
    shutil.copytree(HERE / "logs", folder, dirs_exist_ok=True)
    standard = (folder / "standard.logic").read_text(encoding="utf-8")
    for name, line in SPOILT.items():
        (folder / name).write_text(f"{standard}{line}\n", encoding="utf-8")


def run(line):
    """The exit code and the output of a command line."""
    from logic_solver.terminal import program

    with contextlib.redirect_stdout(io.StringIO()) as output:
        code = program.run(line.split())
    return code, output.getvalue()


def usage_of(command):
    """From its help: each flag, and each word that a flag or an argument can be."""
    _, screen = run(f"{command} --help")
    usage = set()
    for entry in re.split(r"\n(?=  \S)", re.sub(r"-\n +", "-", screen)):
        term = re.split(r"\s{2,}", entry.strip())[0]
        if not entry.startswith("  "):
            continue
        flags = re.findall(r"(?<!\S)--?[a-z][\w-]*", term)
        choices = re.search(r"[\w-]+(\|[\w-]+)+", term)
        usage.update(flags)
        for choice in choices[0].split("|") if choices else []:
            usage.add(" ".join([*flags[-1:], choice]))
    return usage


def outcome_of(call):
    """Its exit code, any kind of error, and each key of its JSON with the type found there."""
    code, output = run(f"{call} --json")
    answer = json.loads(output)
    kind = [f"error {answer['error']['kind']}"] if "error" in answer else []
    return {f"exit {code}", *kind, *_keys_in(answer, "")}


def _keys_in(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            inner_path = f"{path}.{'*' if DATA_KEY.fullmatch(key) else key}"
            yield inner_path
            yield from _keys_in(inner, inner_path)
    elif isinstance(value, list):
        for inner in value:
            yield from _keys_in(inner, f"{path}[]")
    elif value is not None:
        yield f"{path}: {JSON_TYPES[type(value)]}"


def form_of(name):
    """A function's parameters, a result's fields, or an error's kind and exit code."""
    import logic_solver

    thing = getattr(logic_solver, name)
    if inspect.isfunction(thing):
        form = set()
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
            form.add(parameter.name + default)
            if parameter.kind is not parameter.KEYWORD_ONLY:
                form.add(f"{place}: {parameter.name}")
        return form
    if not inspect.isclass(thing) or name == "Game":  # the manual says that its fields may change
        return set()
    if issubclass(thing, logic_solver.SolverError):
        return {f"error {thing.kind}", f"exit {thing.exit_code}", *_among(thing("a cause"))}
    if name == "Puzzle":
        return _among(thing)
    return {field.name for field in dataclasses.fields(thing)} | _among(thing, "to_dict")


def _among(thing, names="lines to_dict task id level kind log solution layouts win_probability"):
    return {name for name in names.split() if hasattr(thing, name)}


def answers_from(log):
    """Figures that come out right only if all of the log has been read. Half a set-up has none."""
    answers = {}
    for command in ("check", "odds", "score"):
        answer = json.loads(run(f"{command} {log} --json")[1])
        answers |= {key: answer[key] for key in ("events", "layouts", "totals") if key in answer}
    return answers


def record(release):
    import logic_solver

    assert Path(logic_solver.__file__).is_relative_to(release)
    pages = [release / "README.md", *release.glob("docs/*.md")]
    manual = " ".join(page.read_text(encoding="utf-8") for page in pages)
    named = set(re.findall(r"[\w-]+", manual))

    def is_documented(fact):
        words = re.findall(r"[\w-]+", fact.partition(":")[0])
        return fact.startswith("exit") or named.issuperset(words)

    def documented(facts):
        facts = set(filter(is_documented, facts))
        return sorted(fact for fact in facts if not any(f.startswith(f"{fact}:") for f in facts))

    commands = re.findall(r"^  (\w+) ", run("--help")[1].partition("Commands:")[2], re.MULTILINE)
    return {
        "commands": {command: documented(usage_of(command)) for command in commands},
        "calls": {call: documented(outcome_of(call)) for call in CALLS},
        "names": {name: sorted(form_of(name)) for name in logic_solver.__all__},
        "logs": {log.name: answers_from(log.name) for log in sorted((HERE / "logs").iterdir())},
    }


def main():
    release = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(release))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        copy_logs(Path(folder))
        recorded = record(release)
    parts = []
    for part, entries in recorded.items():  # one line for each entry
        lines = [f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items()]
        parts.append(f'"{part}": {{\n' + ",\n".join(lines) + "\n}")
    (HERE / "release.json").write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

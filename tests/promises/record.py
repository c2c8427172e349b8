"""Record what a release promises, for the tests in this folder to hold later code to.

    python -m tests.promises.record PATH_OF_A_CHECKOUT_OF_THE_RELEASE

Run it once for each release, after adding that release's new commands and statements below and
in typed/. It takes about two minutes, and writes releases/COMMIT/.
Leave the folders of earlier releases as they are: the one reason to edit one is a figure that the
release itself had wrong.
"""

import argparse
import importlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from tests.promises import describe

HERE = Path(__file__).parent

# Each is run with --json, in a copy of the logs. Between them they use every flag that goes with
# --json, and fill every list and every key that may be null.
CALLS = [
    "odds standard.logic",
    "odds standard.logic --as table --at 12 --engine count --trust 0.5 --svg odds.svg",
    "odds jokers.logic --engine auto",
    "declare standard.logic --as Ann --at 20 --trust 0.5",
    "declare standard.logic --engine cpsat --time-limit 60",
    "declare puzzle.logic",
    "check standard.logic --as Ann --at 12",
    "why puzzle.logic Bob.3",
    "why standard.logic Bob.1 J --as Ann --at 20",
    "why standard.logic Bob.1 A",
    "advise standard.logic --for show",
    "advise standard.logic --for guess --as Ann --at 20 --trust 0.5",
    "advise standard.logic --for reveal",
    "advise standard.logic --for declare",
    "advise puzzle.logic",
    "review record.logic",
    "review record.logic --as Ann --at 9 --trust 0.5",
    "review puzzle-lean.logic",
    "arena random likeliest --games 2 --variant jokers --seed 1 --jobs 1",
    "puzzle --level easy --variant standard --kind unique --count 2 --seed 1 --jobs 1",
    "puzzle --level easy --lean --date 2026-12-25 --html puzzles.html",
    "puzzle --level easy --daily",
    *(
        f"{command} {game}.log"
        for game in ("hearts", "rummy", "casino")
        for command in ("odds", "check", "score")
    ),
    "score hearts-won.log --as Ann --at 215",
    "why hearts.log Kc",
    "why hearts.log Qs Bob",
    "why rummy.log Qc",
    "why casino.log 7",
    # Failures. No command line can make the engines disagree, so library.json covers that kind.
    "odds standard.logic --no-such-flag",
    "odds standard.logic --as Nobody",
    "declare hearts.log",
    "score standard.logic",
    "puzzle --id L1-0",
    "odds no-such-file.logic",
    "odds standard.logic --svg no-such-folder/odds.svg",
    "odds jokers.logic --as table --at 9 --engine cpsat --time-limit 0",
]
# A log with one more line, which spoils it. Each is given to `check -`.
SPOILT = [
    ("standard.logic", "shuffle the deck"),
    ("standard.logic", "guess Ann Cat.2 9 wrong"),
    ("standard.logic", "reveal Dan.6 2"),
    ("hearts.log", "play Ann Zz"),
    ("hearts.log", "play Ann Ac"),
    ("hearts.log", "play Ann 5c\nplay Bob 6c\nplay Cat 7c\nplay Dan 8c"),
]

# The logs that are left in their set-up, and what to type to finish each.
UNFINISHED = {
    "half-dealt.logic": ["rbbrbr", "brbrrb"],
    "record-2.logic": [
        "row Ann Qh 10s 7h 7s 3s Ah",
        "row Bob b r r b r b",
        "row Cat r b b r b r",
        "row Dan b r b r r b",
    ],
    "ties-2.logic": ["as 4h 7s 8h 10h qs", "bbrbbr", "rrbrbr", "brbrbr"],
    "hearts-won-2.log": ["2c 5c 9c kc 3d 8d jd 4h kh ah 2s 7s ks"],
}
FIGURES = "events viewer order layouts safe win_probability deals totals winners".split()


class Release:
    """The command line of a checkout."""

    def __init__(self, checkout):
        self.environment = os.environ | {
            "PYTHONPATH": str(checkout),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONUTF8": "1",
            "COLUMNS": "80",
        }

    def run(self, folder, line, typed=()):
        return subprocess.run(
            [sys.executable, "-m", "logic_solver", *shlex.split(line)],
            input="".join(f"{answer}\n" for answer in typed),
            cwd=folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
        )

    def output(self, folder, line, typed=()):
        """What a command prints, where a failure would make a worthless fixture."""
        done = self.run(folder, line, typed)
        if done.returncode or "error" in done.stderr:
            sys.exit(f"{line} failed:\n{done.stderr}")
        return done.stdout


def write_logs(release, logs):
    for path in sorted((HERE / "typed").glob("*.txt")):
        release.output(logs, f"table {path.stem}", path.read_text(encoding="utf-8").splitlines())
    release.output(logs, "table hearts-won.log", [*hearts_to_the_end(), "next"])

    # Whatever `play` asks, one of these answers it. It refuses the others and asks again.
    moves = ["", "1", "2", "3", "b3 7", "c3 7", "d3 7"] * 3
    release.run(logs, "play --seed 1 --bots random", [*moves, "declare best", "quit"])
    release.run(logs, "play --seed 2 --bots random --variant jokers", [*moves, "quit"])

    for name, flags in [("puzzle", "--level expert"), ("puzzle-lean", "--lean --variant jokers")]:
        write(logs / f"{name}.logic", release.output(logs, f"puzzle --seed 1 {flags}"))
    for lock in logs.glob("*.lock"):
        lock.unlink()


def hearts_to_the_end():
    """Ann has all the clubs and shoots the moon, until the others are past 100."""
    ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split()
    suits = {"Ann": "c", "Bob": "d", "Cat": "h", "Dan": "s"}
    hand = "hand " + " ".join(f"{rank}c" for rank in ranks)
    plays = [f"play {name} {rank}{suit}" for rank in ranks for name, suit in suits.items()]
    return ["game hearts", "players Ann Bob Cat Dan", "me Ann", *[hand, *plays] * 4]


def record_log(release, scratch, name):
    """The answers that a log gives only if all of it has been read."""
    entry = {}
    if name in UNFINISHED:
        entry["typed to finish it"] = UNFINISHED[name]
        release.output(scratch, f"table {name}", UNFINISHED[name])
    questions = ["check", "odds"]
    if name.endswith(".log"):
        questions.append("score")
    elif name.startswith(("practice", "record.")):  # each row is seen only from its own seat
        questions += [f"odds --as {player}" for player in ("Ann", "Bob", "Cat", "Dan")]
    entry["answers"] = {}
    for question in questions:
        answer = json.loads(release.output(scratch, f"{question} {name} --json"))
        kept = {key: answer[key] for key in FIGURES if key in answer}
        if question == "odds":
            kept["cards"] = some_cards(answer["cards"])
        entry["answers"][question] = kept
    return entry


def some_cards(cards):
    """Every sixth card: with the number of layouts, that is enough to show a lost line."""
    return {
        name: {"odds": {key: round(chance, 9) for key, chance in cards[name]["odds"].items()}}
        for name in list(cards)[2::6]
    }


def record_commands(release, scratch):
    overview = release.output(scratch, "--help")
    commands = {"": describe.command(overview)}
    for name in describe.command_names(overview):
        commands[name] = describe.command(release.output(scratch, f"{name} --help"))
    return commands


def record_calls(release, scratch):
    def record(line, typed=()):
        done = release.run(scratch, line, typed)
        answer = json.loads(done.stdout)
        entry = {"exit_code": done.returncode, "shape": describe.shape(answer)}
        return entry | ({"error": answer["error"]["kind"]} if "error" in answer else {})

    calls = [{"line": f"{line} --json"} | record(f"{line} --json") for line in CALLS]
    for name, more in SPOILT:
        lines = [*(scratch / name).read_text(encoding="utf-8").splitlines(), more]
        call = {"line": "check - --json", "stdin": {"log": name, "then": more}}
        calls.append(call | record(call["line"], lines))
    return calls


def record_puzzles(release, scratch):
    levels, kinds = ["easy", "medium", "hard", "expert"], ["unique", "odds"]
    variants = ["standard", "jokers"]
    choices = [
        f"--level {a} --kind {b} --variant {c}" for a, b, c in product(levels, kinds, variants)
    ]
    choices += [f"--lean --kind {a} --variant {b}" for a, b in product(kinds, variants)]
    puzzles = {}
    for flags in choices:
        [puzzle] = json.loads(release.output(scratch, f"puzzle {flags} --seed 1 --json"))["puzzles"]
        puzzles[flags] = puzzle
    return puzzles


def record_library(checkout, logs):
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(checkout))
    library = importlib.import_module("logic_solver")
    if not Path(library.__file__).is_relative_to(checkout):
        sys.exit(f"logic_solver was imported from {library.__file__}, not from the checkout")
    names = {name: describe.public_name(library, name) for name in library.__all__}
    return {"names": names, "results": describe.results(library, logs)}


def readable(value, indent=""):
    """JSON in which whatever fits on a line stays on one."""
    line, deeper = json.dumps(value), indent + "  "
    if len(indent + line) <= 100 or not isinstance(value, dict | list):
        return line
    if isinstance(value, list):
        items = [deeper + readable(item, deeper) for item in value]
        return "[\n" + ",\n".join(items) + f"\n{indent}]"
    if all(isinstance(item, int | float) or len(str(item)) < 3 for item in value.values()):
        return line  # a line for each rank or chance would bury the rest
    items = [f"{deeper}{json.dumps(key)}: {readable(item, deeper)}" for key, item in value.items()]
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def write(path, text):
    path.write_text(text, encoding="utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description="Record what a release promises.")
    parser.add_argument("checkout", type=Path, help="a git checkout of the release")
    checkout = parser.parse_args().checkout.resolve()
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout, text=True)[:7]
    folder = HERE / "releases" / commit
    if folder.exists():
        sys.exit(f"{commit} is already recorded. To record it afresh, first delete its folder.")
    logs, release = folder / "logs", Release(checkout)
    logs.mkdir(parents=True)
    write_logs(release, logs)
    names = sorted(path.name for path in logs.iterdir())
    with tempfile.TemporaryDirectory() as temporary:
        # Commands write files and finish logs, so they get a copy.
        scratch = shutil.copytree(logs, Path(temporary) / "logs")
        fixtures = {
            "library": record_library(checkout, logs),
            "commands": record_commands(release, scratch),
            "calls": record_calls(release, scratch),
            "logs": {name: record_log(release, scratch, name) for name in names},
            "puzzles": record_puzzles(release, scratch),
        }
    for name, fixture in fixtures.items():
        write(folder / f"{name}.json", readable(fixture) + "\n")


if __name__ == "__main__":
    main()

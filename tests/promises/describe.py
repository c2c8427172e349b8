"""Describe an interface as plain data. The recorder and the tests both do it this way."""

import dataclasses
import inspect
import re

# Keys that are data, not vocabulary. Each stands for all of its kind.
PLACEHOLDERS = {
    "<player>": "Ann|Bob|Cat|Dan|Eve|Fay",
    "<position>": r"\w+\.\d",
    "<rank>": r"\d+|[AJQK]|JK",
    "<card>": r"(\d+|[AJQK])[cdhs]",
    "<move>": "(trail|build|capture) .+",
}
# These are fractions, though they are printed as a bare 0 when they are nothing.
FRACTIONS = (".cost", ".team_learns", ".opponents_learn")


def help_entries(screen, heading):
    """The entries under a heading of a help screen, each as its term and the text beside it."""
    section = re.search(rf"^{heading}:\n((?: .*\n)+)", screen, re.MULTILINE)
    entries = []
    for entry in re.split(r"\n(?=  \S)", section[1]) if section else []:
        term, *text = re.split(r"\s{2,}", re.sub(r"-\n +", "-", entry.strip()))
        entries.append((term, " ".join(text)))
    return entries


def command_names(screen):
    return [name for name, _ in help_entries(screen, "Commands")]


def command(screen):
    """A command's arguments and flags, from its help."""
    arguments, flags = [], {}
    for term, text in help_entries(screen, "Arguments"):
        arguments.append({"name": re.search(r"\w+", term)[0].lower()} | _values(term, text))
    for term, text in help_entries(screen, "Options"):
        words = term.replace(",", " ").split()
        for word in words:
            if word.startswith("-"):
                flags[word] = {"takes_value": not words[-1].startswith("-")} | _values(term, text)
    return {"arguments": arguments, "flags": flags}


def _values(term, text):
    found = {}
    if re.search(r"[\[ ]required\]", text):
        found["required"] = True
    if choices := re.search(r"[\w-]+(\|[\w-]+)+", term):
        found["choices"] = choices[0].split("|")
    if default := re.search(r"\[default: ([^;\]]+)", text):
        found["default"] = default[1]
    return found


def shape(answer):
    """Each key path in some JSON, like `options[].move`, with the types found there."""
    types = {}
    for path, value in _walk(answer, ""):
        name = "null" if value is None else type(value).__name__
        if name == "int" and path.endswith(FRACTIONS):
            name = "float"
        types.setdefault(path.removeprefix("."), set()).add(name)
    return {path: sorted(names) for path, names in types.items() if path}


def _walk(value, path):
    yield path, value
    if isinstance(value, dict):
        for key, inner in value.items():
            kinds = [name for name, pattern in PLACEHOLDERS.items() if re.fullmatch(pattern, key)]
            yield from _walk(inner, f"{path}.{kinds[0] if kinds else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _walk(inner, f"{path}[]")


def parameters(function):
    described = []
    for parameter in inspect.signature(function).parameters.values():
        entry = {"name": parameter.name, "kind": parameter.kind.name.lower()}
        if parameter.default is not parameter.empty:
            plain = isinstance(parameter.default, str | int | float | None)
            entry["default"] = parameter.default if plain else repr(parameter.default)
        if parameter.name != "self":
            described.append(entry)
    return described


def public_name(library, name):
    """What a program may rely on in one of the names of `__all__`."""
    thing = getattr(library, name)
    if not inspect.isclass(thing):
        return {"parameters": parameters(thing)} if callable(thing) else {}
    # A private base class may come and go.
    bases = [
        base.__name__
        for base in thing.__mro__[1:]
        if base.__module__ == "builtins" or base.__name__ in library.__all__
    ]
    if name == "Game":  # the manual says that its insides may change
        return {"bases": bases}
    members = [n for n in dir(thing) if not n.startswith("_") and not hasattr(Exception, n)]
    described = {
        "bases": bases,
        "parameters": parameters(thing),
        "methods": {
            member: parameters(getattr(thing, member))
            for member in members
            if inspect.isroutine(getattr(thing, member))
        },
    }
    if dataclasses.is_dataclass(thing):
        described["fields"] = [field.name for field in dataclasses.fields(thing)]
        described["frozen"] = thing.__dataclass_params__.frozen
    if issubclass(thing, Exception):
        error = thing("a cause")
        described |= {"kind": error.kind, "exit_code": error.exit_code}
        described["attributes"] = attribute_types(error)
    return described


def attribute_types(thing, names=None):
    """The type of each public attribute, as the nearest built-in or else by its own name."""
    types = {}
    for name in names or dir(thing):
        if name.startswith("_") or hasattr(Exception, name):
            continue
        value = getattr(thing, name)
        built_in = [kind for kind in type(value).__mro__[:-1] if kind.__module__ == "builtins"]
        types[name] = "method" if callable(value) else [*built_in, type(value)][0].__name__
    return types


def results(library, logs):
    """The attributes of what the functions return, for logs in that folder."""

    def game(name):
        return library.parse((logs / name).read_text(encoding="utf-8"))

    logic = game("standard.logic")
    odds, advice = library.odds(logic), library.advise(logic, decision="guess")
    found = {
        "odds": attribute_types(odds),
        "odds.cards[]": attribute_types(odds.cards["Bob.1"]),
        "declare": attribute_types(library.declare(logic)),
        "advise": attribute_types(advice),
        "advise.can_declare": attribute_types(advice.can_declare),
    }
    for name in ("hearts", "rummy", "casino"):
        # Its class is not in `__all__`, so only what the manual names is promised.
        odds = library.odds(game(f"{name}.log"))
        found[f"{name} odds"] = attribute_types(odds, ["layouts", "cards", "to_dict"])
        found[f"{name} odds.cards[]"] = attribute_types(next(iter(odds.cards.values())), ["odds"])
    return found

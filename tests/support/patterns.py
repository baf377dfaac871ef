"""Collects guard's patterns, and derives from each the texts most likely to make it backtrack."""

import ast
import importlib
import pkgutil
import re
from pathlib import Path
from re import _compiler, _parser

import guard

ALPHABET = " a1\n.,-_A:\t<[(\"'\\/*#|=&é一"
_LONG = 400  # A repeat with a higher limit is as good as unbounded.
_RE_FUNCTIONS = {"compile", "search", "match", "fullmatch", "findall", "finditer", "sub", "subn", "split"}


def patterns_in(*packages):
    """By place: the patterns that modules hold, those that cached functions build, and those in calls."""
    found = {}
    for package in packages:
        root = importlib.import_module(f"guard.{package}")
        below = pkgutil.walk_packages(getattr(root, "__path__", []), f"{root.__name__}.")
        for module in [root, *(importlib.import_module(each.name) for each in below)]:
            for name, value in vars(module).items():
                for pattern in _held_by(value):
                    found.setdefault(pattern, f"{module.__name__}.{name}")
            for line, pattern in _written_in(Path(module.__file__)):
                found.setdefault(pattern, f"{module.__name__}:{line}")
    return found


def _held_by(value, depth=0):
    if isinstance(value, re.Pattern):
        yield value
    elif depth > 3:
        return
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _held_by(each, depth + 1)
    elif hasattr(value, "cache_info") and _takes_nothing(value.__wrapped__):
        yield from _held_by(value(), depth + 1)


def _takes_nothing(function):
    is_guards = function.__module__.startswith(f"{guard.__name__}.")
    return (
        hasattr(function, "__code__")
        and is_guards
        and not function.__code__.co_argcount
        and "Pattern" in str(function.__annotations__)
    )


def _written_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(ast.Attribute(ast.Name("re"), name), [ast.Constant(source), *_]):
                if name in _RE_FUNCTIONS - {"compile"}:
                    yield node.lineno, re.compile(source)


def pumps(pattern):
    """For each long repeat: a text that leads up to it, and a text that it can take again and again."""
    source = pattern.pattern if isinstance(pattern.pattern, str) else pattern.pattern.decode("latin-1")
    return sorted(set(_pumps(_parser.parse(source, pattern.flags), "")))


def _pumps(sequence, lead):
    for operator, argument in sequence:
        if "REPEAT" in operator.name and argument[1] > _LONG:
            yield from ((lead, each) for each in _samples(argument[2]) if each)
        for inner in _inner(operator, argument):
            yield from _pumps(inner, lead)
        lead += _samples(_parser.SubPattern(sequence.state, [(operator, argument)]))[0]


def _inner(operator, argument):
    if operator.name == "BRANCH":
        return argument[1]
    parts = argument if isinstance(argument, tuple) else (argument,)
    return [part for part in parts if isinstance(part, _parser.SubPattern)]


def _samples(sequence):
    """Short texts that a part of a pattern matches, if its assertions are ignored."""
    texts = [""]
    for operator, argument in sequence:
        if operator.name == "LITERAL":
            choices = [chr(argument)]
        elif operator.name in ("IN", "ANY", "NOT_LITERAL"):
            one = _compiler.compile(_parser.SubPattern(sequence.state, [(operator, argument)]))
            choices = [each for each in ALPHABET + _named_in(argument) if one.match(each)] or [""]
        elif "ASSERT" in operator.name:
            continue
        else:
            times = argument[0] if "REPEAT" in operator.name else 1
            choices = [each * times for inner in _inner(operator, argument) for each in _samples(inner)] or [
                ""
            ]
        varied = [text + choices[0] for text in texts] + [texts[0] + each for each in choices[1:]]
        texts = list(dict.fromkeys(varied))[:8]
    return texts


def _named_in(character_class):
    members = character_class if isinstance(character_class, list) else []
    codes = [
        each if kind.name == "LITERAL" else each[0]
        for kind, each in members
        if kind.name in ("LITERAL", "RANGE")
    ]
    return "".join(map(chr, codes[:3]))


def is_searched_with(place):
    """False for a pattern that its module only ever tries at one position."""
    module, name = re.fullmatch(r"(.*)[.:](\w+)", place).groups()
    source = Path(importlib.import_module(module).__file__).read_text(encoding="utf-8")
    if name.isdigit():
        return not re.search(r"re\.(?:full)?match\(", source.splitlines()[int(name) - 1])
    methods = set(re.findall(rf"\b{name}\b(?:\.get\(.*?\)|\))?\.(\w+)[(,]", source))
    return not methods or not methods <= {"match", "fullmatch"}

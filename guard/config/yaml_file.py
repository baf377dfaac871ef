"""Reads a YAML file into a pydantic model. A mistake is named by file, line and key."""

import difflib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from guard.config.sources import note_empty, note_wanted
from guard.errors import ConfigError

M = TypeVar("M", bound=BaseModel)
Keys = tuple[str | int, ...]

_VARIABLE = re.compile(r"\$(\$?)\{([^${}]*+)\}")
_VARIABLE_NAME = re.compile(r"[A-Za-z_]\w*+", re.ASCII)
_MERGE_TAG = "tag:yaml.org,2002:merge"
# Anything else stays text for pydantic to convert, so that `0123` and `12:30` keep their spelling.
_TYPED_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:bool")
_PLAIN_TAGS = (*_TYPED_TAGS, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "timestamp")))
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")
_MAX_VALUES = 100_000  # Aliases can multiply a small file without end.


def load_model(path: Path, model: type[M], *, expand_env: bool = False) -> M:
    """The file as a `model`. With `expand_env`, `${NAME}` in a value is read from the environment."""
    return YamlFile(path, expand_env=expand_env).validate(model)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest valid spelling, or else all of them."""
    choices = list(choices)
    nearest = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(choices)}."


class YamlFile:
    """The data in a YAML file, and the line on which each key stands."""

    def __init__(self, path: Path, *, expand_env: bool | str = False, text: str | None = None) -> None:
        """`expand_env` may name the one top-level key under which variables are read.

        With `text`, no file is read, and `path` only names it in errors.
        """
        self._path = path
        self._text = text
        self._expand_env = expand_env
        self._lines: dict[Keys, int] = {}
        self._secrets: set[str] = set()
        self._unexpanded: dict[Keys, str] = {}
        self._blanks: list[Keys] = []
        self._values_read = 0
        note_wanted(path)
        try:
            root = self._compose()
            data = None if root is None else self._value(root, ())
        except RecursionError:
            raise ConfigError(f"{path}: nested too deeply, or an alias refers to itself.") from None
        if data is None:
            note_empty(path)
        self._data = {} if data is None else data

    def validate(self, model: type[M]) -> M:
        for keys in self._blanks:
            self._settle_blank(keys, model)
        try:
            return model.model_validate(self._data)
        except ValidationError as error:
            mistakes = error.errors(include_url=False)
        # Raised out here, so that no traceback leads to pydantic's error, which quotes its input.
        problems: dict[Keys, list[str]] = {}
        for mistake in mistakes:
            keys = self._keys_of(mistake)
            problems.setdefault(keys, []).append(self._explain(mistake, keys, model))
        # Where a union failed inside one branch, the other branches' complaints are noise.
        inner = [
            keys for keys in problems if not any(keys == other[: len(keys)] != other for other in problems)
        ]
        inner.sort(key=self._line)
        raise ConfigError("\n".join(str(self.error(keys, " Or: ".join(problems[keys]))) for keys in inner))

    def error(self, keys: Keys, problem: str) -> ConfigError:
        """An error about the value at `keys`."""
        key = ".".join(map(str, keys)) + ": " if keys else ""
        return ConfigError(f"{self._path}, line {self._line(keys)}: {key}{problem}")

    def _settle_blank(self, keys: Keys, model: type[BaseModel]) -> None:
        """A section with nothing under it is empty. Any other key with no value was left unfinished."""
        shapes = list(_shapes_at(model, keys))
        if not keys or not shapes:
            return
        if not any(_model_keys(shape) or get_origin(shape) in (dict, Mapping) for shape in shapes):
            raise self.error(keys, "the value is missing.")
        with suppress(LookupError, TypeError):  # A merged key may have been overridden.
            parent = reduce(getitem, keys[:-1], self._data)
            if parent[keys[-1]] is None:
                parent[keys[-1]] = {}

    def _line(self, keys: Keys) -> int:
        return self._lines.get(keys) or (self._line(keys[:-1]) if keys else 1)

    def _compose(self) -> yaml.Node | None:
        try:
            # Given bytes, the library finds the encoding as the YAML specification says.
            data = self._path.read_bytes() if self._text is None else self._text.encode(errors="replace")
            root: yaml.Node | None = yaml.compose(data, yaml.SafeLoader)
        except OSError as error:
            raise ConfigError(f"{self._path}: cannot be read: {error.strerror}.") from None
        except yaml.MarkedYAMLError as error:
            # The library's own message quotes the line, which may hold a key.
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            problem = f"{error.problem}"
            if "'\\t'" in problem:
                problem = "found a tab; use spaces"
            elif "'`'" in problem:
                problem = "found a backtick; remove the Markdown code fence"
            elif error.problem_mark and "\xa0" in (error.problem_mark.buffer or ""):
                problem += " (the file has no-break spaces; retype them as plain spaces)"
            elif error.context and error.context_mark:
                problem += f" ({error.context} from line {error.context_mark.line + 1})"
            raise ConfigError(f"{self._path}, line {line}: not valid YAML: {problem}.") from None
        except yaml.reader.ReaderError as error:
            raise ConfigError(f"{self._path}: not UTF-8 text ({error.reason}). Save it as UTF-8.") from None
        return root

    def _value(self, node: yaml.Node, keys: Keys) -> Any:
        self._lines.setdefault(keys, node.start_mark.line + 1)
        self._values_read += 1
        if self._values_read > _MAX_VALUES:
            raise ConfigError(f"{self._path}: holds more than {_MAX_VALUES:,} values.")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*keys, index)) for index, item in enumerate(node.value)]
        return self._scalar(node, keys)

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.error(keys, "a key must be plain text.")
            key, here = key_node.value, (*keys, key_node.value)
            if key_node.tag == _MERGE_TAG:
                for base in value_node.value if isinstance(value_node, yaml.SequenceNode) else [value_node]:
                    if not isinstance(base, yaml.MappingNode):
                        raise self.error(keys, "`<<` takes a mapping, or a list of them.")
                    merged = self._value(base, keys) | merged
                continue
            earlier_line = self._line(here)
            self._lines[here] = key_node.start_mark.line + 1
            if key in own:
                raise self.error(here, f"this key is already set on line {earlier_line}.")
            own[key] = self._value(value_node, here)
        return merged | own

    def _scalar(self, node: yaml.Node, keys: Keys) -> Any:
        text: str = node.value
        if node.tag not in _PLAIN_TAGS:
            raise self.error(keys, "YAML tags are not supported. Put a value that starts with `!` in quotes.")
        if node.tag in _TYPED_TAGS:
            if not text:
                self._blanks.append(keys)
            return yaml.SafeLoader.bool_values.get(text.lower())
        if node.tag.endswith((":int", ":float")) and (number := _PLAIN_NUMBER.fullmatch(text)):
            return float(text) if number[1] else int(text)
        if "${" in text and self._expand_env in (True, *keys[:1]):
            self._unexpanded[keys] = text
            return _VARIABLE.sub(lambda variable: self._expand(variable, keys), text)
        return text

    def _expand(self, variable: re.Match[str], keys: Keys) -> str:
        escaped, name = variable.groups()
        if escaped:
            return variable[0][1:]
        if not _VARIABLE_NAME.fullmatch(name):
            raise self.error(keys, "write a variable as ${NAME}, with only letters, digits and underscores.")
        value = os.environ.get(name)
        if not value:
            nearest = difflib.get_close_matches(name, os.environ, n=1, cutoff=0.85) if value is None else []
            hint = f" Did you mean {nearest[0]}?" if nearest else ""
            state = "not set" if value is None else "empty"
            raise self.error(keys, f"the environment variable {name} is {state}.{hint}")
        self._secrets.add(value)
        return value

    def _keys_of(self, mistake: ErrorDetails) -> Keys:
        """The mistake's place in the file, without the names that pydantic gives to a union's branches."""
        keys: Keys = ()
        for step in mistake["loc"]:
            if (*keys, step) in self._lines:
                keys = (*keys, step)
        if mistake["type"] == "missing":
            return (*keys, mistake["loc"][-1])
        # A validator that refuses one key of a mapping starts its message with that key.
        quoted = re.match(r"Value error, '([^']*)'", mistake["msg"])
        return (*keys, quoted[1]) if quoted and (*keys, quoted[1]) in self._lines else keys

    def _explain(self, mistake: ErrorDetails, keys: Keys, model: type[BaseModel]) -> str:
        kind, given = mistake["type"], mistake["input"]
        if kind == "extra_forbidden":
            allowed = [key for shape in _shapes_at(model, keys[:-1]) for key in _model_keys(shape)]
            return "unknown key. " + suggestion(str(keys[-1]), allowed)
        if kind == "missing":
            return "this key is required."
        if kind in ("model_type", "dict_type", "model_attributes_type"):
            return "expected `key: value` pairs here, with a space after each colon."
        if kind in ("tuple_type", "list_type"):
            return "expected a list, such as [a, b]."
        choices = re.findall(r"'([^']*)'", mistake.get("ctx", {}).get("expected", ""))
        if choices and isinstance(given, str):
            return f"{self._unexpanded.get(keys, given)!r} is not allowed. {suggestion(given, choices)}"
        if kind == "value_error" and keys in self._unexpanded and self._quotes_secret(mistake["msg"]):
            return f"the value of {self._unexpanded[keys]} is not allowed here."
        message = mistake["msg"].removeprefix("Value error, ").replace("Input should", "the value should")
        if kind in ("value_error", "assertion_error"):  # Only a validator's own words can quote the input.
            for secret in sorted(self._secrets, key=len, reverse=True):
                message = message.replace(repr(secret)[1:-1], "***").replace(secret, "***")
        return message if message.endswith((".", "?")) else f"{message}."

    def _quotes_secret(self, message: str) -> bool:
        """Whether a message holds a secret, even trimmed, recased or in part."""
        pieces = (piece for secret in self._secrets for piece in re.findall(r"\w{6,}", secret.lower()))
        return any(piece in message.lower() for piece in pieces)


def _shapes(annotation: Any) -> Iterator[Any]:
    """The types that an annotation allows, past unions and `Annotated`."""
    origin = get_origin(annotation)
    if isinstance(annotation, type) or origin in (dict, Mapping, list, tuple, Literal):
        yield annotation
    else:
        for argument in get_args(annotation):
            yield from _shapes(argument)


def _model_keys(shape: Any) -> dict[str, Any]:
    fields = shape.model_fields if isinstance(shape, type) and issubclass(shape, BaseModel) else {}
    return {field.alias or name: field.annotation for name, field in fields.items()}


def _shapes_at(annotation: Any, keys: Keys) -> Iterator[Any]:
    for shape in _shapes(annotation):
        if not keys:
            yield shape
        else:
            for inner in get_args(shape) or [_model_keys(shape).get(str(keys[0]))]:
                yield from _shapes_at(inner, keys[1:])

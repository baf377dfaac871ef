"""The policy model: what guard adds to a request, and what it does about each verdict."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    field_validator,
    model_validator,
)

from guard.pointer import Path, covers, from_pointer
from guard.text import name_words

_M = TypeVar("_M", bound=BaseModel)


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _remedy(value: Any) -> Any:
    """YAML reads a bare `null` as None, and its author meant "make it null"."""
    return "nullify" if _word(value) in (None, "null") else _word(value)


def _switch(value: Any) -> Any:
    """YAML reads a bare `off` as False."""
    return "off" if value is False else _word(value)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def valid_base_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("expected a base URL such as https://api.openai.com/v1")
    if parts.username is not None:
        raise ValueError("a base URL cannot hold a user name or password; use api_key")
    for endpoint in ("/chat/completions", "/responses", "/messages"):
        if parts.path.rstrip("/").endswith(endpoint):
            raise ValueError(f"a base URL ends before {endpoint}")
    return url


def valid_key(key: str) -> str:
    if not re.fullmatch(r"[!-~]+", key.strip()):
        raise ValueError("a key is one word of printable ASCII")
    return key.strip()


def valid_model(model: str) -> str:
    if not model.strip() or "://" in model:
        raise ValueError("expected a litellm model such as anthropic/claude-sonnet-4-5")
    return model.strip()


def _secret(key: SecretStr) -> SecretStr:
    return SecretStr(valid_key(key.get_secret_value()))


def _checker_model(model: str) -> str:
    return "local" if _word(model) == "local" else valid_model(model)


def _checker(value: Any) -> Any:
    """A bare word is the model, or turns the checker off."""
    if value is False or _word(value) in ("off", "none"):
        return None
    if value is True or (isinstance(value, str) and _word(value) != "local" and "/" not in value):
        raise ValueError(
            "expected local, off, a litellm model such as openai/gpt-4o-mini, "
            "or settings such as {model: gpt-4o-mini, via: upstream}"
        )
    return {"model": value} if isinstance(value, str) else value


def share(value: Any) -> float:
    """Reads 0.02 and 2% alike."""
    text = str(value).strip()
    with suppress(ValueError):
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0 <= number <= 1:
            return number
    raise ValueError("expected a share from 0 to 1, or a percentage such as 2%")


Share = Annotated[float, BeforeValidator(share)]
RemedyName = Literal["nullify", "flag", "reject"]
Remedy = Annotated[RemedyName, BeforeValidator(_remedy)]
Role = Annotated[Literal["system", "user", "tool", "assistant"], BeforeValidator(_word)]
OnFailure = Annotated[Literal["continue", "reject"], BeforeValidator(_word)]
Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class SourcePolicy(_Section):
    """Narrows what counts as the source. Empty means no narrowing."""

    roles: Annotated[tuple[Role, ...], BeforeValidator(_listed)] = ()
    tags: Words = ()
    authority: Words = ()  # Origins, from the most trusted to the least.


class FieldPolicy(_Section):
    """Settings for the fields at or under one pointer. What it does not set, it inherits."""

    check: bool | None = None
    labels: Words = ()
    not_labels: Words = ()
    computed: bool | None = None  # Whether the model may work the number out. Unset, the schema decides.
    unsupported: Remedy = "nullify"
    doubtful: Remedy = "flag"
    on_required: Remedy = "flag"


class StatusField(_Section):
    """A field in which the model says whether it found another, and the app's three words for that."""

    of: str = Field(min_length=1)  # A sibling's key, or a pointer.
    found: str = "found"
    absent: str = "absent"
    cannot_verify: str = "cannot_verify"

    @model_validator(mode="after")
    def _words_differ(self) -> "StatusField":
        if len({name_words(word) for word in (self.found, self.absent, self.cannot_verify)}) < 3:
            raise ValueError("found, absent and cannot_verify need three different words")
        return self


class CheckerPolicy(_Section):
    """The model that judges what the rules leave open."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    model: Annotated[str, AfterValidator(_checker_model)] = ""  # Empty only until `extends` is resolved.
    via: Annotated[Literal["upstream"] | None, BeforeValidator(_word)] = None
    api_base: Annotated[str, AfterValidator(valid_base_url)] | None = None
    api_key: Annotated[SecretStr, AfterValidator(_secret)] | None = Field(default=None, repr=False)
    scope: Annotated[Literal["unsure", "all"], BeforeValidator(_word)] = "unsure"
    sample: Share = 1  # Of the requests that pass through guard.
    timeout: float = Field(default=20, gt=0, allow_inf_nan=False)  # Seconds for one reply, queueing included.
    concurrency: int = Field(default=8, ge=1)
    max_calls: int = Field(default=4, ge=1)  # For one reply.
    on_failure: OnFailure = "continue"
    # For `local`: a folder with the base model's files, which loading the policy makes absolute.
    base_model: str | None = Field(default=None, min_length=1)
    # These two have no effect. Loading a policy that sets one says so.
    values_model: str | None = Field(default=None, min_length=1)
    statements_model: str | None = Field(default=None, min_length=1)

    @property
    def is_local(self) -> bool:
        return self.model == "local"


class BenchPolicy(_Section):
    """The gate of `guard bench`. The proxy does not read it."""

    min_removed: Share = 0.25
    max_destroyed: Share = 0.02
    max_fabrications: Share | None = None
    baseline_tolerance: Share = 0.01


class Policy(_Section):
    """How guard treats one route. `Policy()` is the built-in `default`."""

    version: Literal[1] = 1
    extends: str | None = None
    task: Annotated[Literal["auto", "extraction", "other"], BeforeValidator(_word)] = "auto"
    instruction: bool | str = True
    widen_schema: bool = False
    unsupported: Remedy = "nullify"
    doubtful: Remedy = "flag"
    on_required: Remedy = "flag"
    on_failure: OnFailure = "continue"  # When guard's own check raises, or meets a limit.
    decoy_threshold: float = Field(default=0.7, gt=0, le=1)
    reask: Annotated[bool | Literal["required"], BeforeValidator(_word)] = "required"
    action_tools: Annotated[Literal["flag", "enforce"], BeforeValidator(_word)] = "flag"
    partial_source: Annotated[Literal["flag", "reject"], BeforeValidator(_word)] = "flag"
    free_text: Annotated[Literal["off", "flag", "notice", "reject"], BeforeValidator(_switch)] = "off"
    checker: Annotated[CheckerPolicy | None, BeforeValidator(_checker)] = None
    status_fields: dict[str, StatusField] = {}
    source: SourcePolicy = SourcePolicy()
    fields: dict[str, FieldPolicy] = {}
    bench: BenchPolicy = BenchPolicy()
    calls: dict[str, "Policy"] = {}  # By the call's name: the keys that are laid over the rest.

    @field_validator("calls")
    @classmethod
    def _calls_set_only_their_own(cls, calls: dict[str, "Policy"]) -> dict[str, "Policy"]:
        for name, call in calls.items():
            if keys := sorted(call.model_fields_set & {"version", "extends", "bench", "calls"}):
                raise ValueError(f"`{keys[0]}` belongs at the top of the policy, not under {name!r}")
            if call.checker and call.checker.model_fields_set - {"scope", "sample"}:
                raise ValueError(
                    f"name the checker at the top of the policy; {name!r} can turn it off, "
                    "or set its `scope` and `sample`"
                )
        return calls

    @field_validator("fields", "status_fields")
    @classmethod
    def _keys_are_pointers(cls, fields: dict[str, Any]) -> dict[str, Any]:
        for key in fields:
            if not key.startswith("/"):
                pointer = "/" + key.replace(".", "/")
                raise ValueError(f"{key!r} is not a JSON Pointer; write {pointer!r}")
        return fields


def overlay(parent: _M, child: _M) -> _M:
    """`parent` with what `child` sets. What neither sets stays unset, so that a field inherits it."""
    changes = {name: _merge(getattr(parent, name), getattr(child, name)) for name in child.model_fields_set}
    return parent.model_copy(update=changes)


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, BaseModel) and type(new) is type(old):
        return overlay(old, new)
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return new


def call_policy(policy: Policy, name: str | None) -> Policy:
    """The policy in force for the call of that name."""
    if name is None or name not in policy.calls:
        return policy
    merged = overlay(policy, policy.calls[name])
    checker = merged.checker if merged.checker and merged.checker.model else None
    return merged.model_copy(update={"calls": {}, "checker": checker})


def for_every_call(policy: Policy, change: Callable[[Policy], Policy]) -> Policy:
    """`policy` with a change that no entry under `calls` can undo."""
    calls = {name: change(call_policy(policy, name)) for name in policy.calls}
    return change(policy).model_copy(update={"calls": calls}) if calls else change(policy)


def field_policy(policy: Policy, path: Path) -> FieldPolicy:
    """The settings in force at `path`. A longer pointer wins over a shorter, and a key over a `*`."""
    settings: dict[str, Any] = {
        "unsupported": policy.unsupported,
        "doubtful": policy.doubtful,
        "on_required": policy.on_required,
    }
    rules = [(from_pointer(pointer), rule) for pointer, rule in policy.fields.items()]
    for pattern, rule in sorted(rules, key=lambda entry: (len(entry[0]), -entry[0].count("*"))):
        if covers(pattern, path):
            settings.update({name: getattr(rule, name) for name in rule.model_fields_set})
    return FieldPolicy.model_construct(**settings)


def only_flags(policy: Policy) -> bool:
    """Whether no verdict on a field can change or reject a reply under this policy."""
    remedies = {policy.unsupported, policy.doubtful}
    for rule in policy.fields.values():
        remedies.update(getattr(rule, name) for name in rule.model_fields_set & {"unsupported", "doubtful"})
    if "reject" in (policy.on_failure, policy.checker and policy.checker.on_failure):
        return False
    if remedies != {"flag"} or policy.widen_schema:
        return False
    return all(only_flags(call_policy(policy, name)) for name in policy.calls)

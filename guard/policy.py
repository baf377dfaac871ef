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

    roles: Annotated[tuple[Role, ...], BeforeValidator(_listed)] = Field(
        default=(),
        description="Only messages with these roles are the source. `system` includes `developer`. "
        "Naming `assistant` makes its prose evidence.",
    )
    tags: Words = Field(default=(), description="Only the text inside these XML-style tags is the source.")
    authority: Words = Field(
        default=(),
        description="Which origin wins a conflict, the most trusted first. An origin is a role, or the name "
        "of a tool, message, file or document. Names count before roles, and unlisted origins come last.",
    )


class FieldPolicy(_Section):
    """Settings for the fields at or under one pointer. What it does not set, it inherits."""

    check: bool | None = Field(
        default=None,
        description="`false` leaves the field unchecked. `true` checks one that guard would take for "
        "the model's own writing.",
    )
    labels: Words = Field(
        default=(),
        description="Your documents' words for this field. A value under one of them is supported. "
        "Outside lists, a value that appears only elsewhere is then a decoy.",
    )
    not_labels: Words = Field(
        default=(), description="Words for other things. A value that appears only under these is a decoy."
    )
    computed: bool | None = Field(
        default=None,
        description="Whether the model may work the number out. If unset, the schema's wording decides.",
    )
    unsupported: Remedy = Field(default="nullify", description="Overrides the top-level `unsupported`.")
    doubtful: Remedy = Field(default="flag", description="Overrides the top-level `doubtful`.")
    on_required: Remedy = Field(default="flag", description="Overrides the top-level `on_required`.")


class StatusField(_Section):
    """A field in which the model says whether it found another, and the app's three words for that."""

    of: str = Field(
        min_length=1,
        description="The field that the status is about: a sibling's key, or a pointer whose `*` stands for "
        "the status's own row.",
    )
    found: str = Field(default="found", description="Your word for a value that the source gives.")
    absent: str = Field(default="absent", description="Your word for a value that a whole source lacks.")
    cannot_verify: str = Field(
        default="cannot_verify", description="Your word for a value that may be in a missing part."
    )

    @model_validator(mode="after")
    def _words_differ(self) -> "StatusField":
        if len({name_words(word) for word in (self.found, self.absent, self.cannot_verify)}) < 3:
            raise ValueError("found, absent and cannot_verify need three different words")
        return self


class CheckerPolicy(_Section):
    """The model that judges what the rules leave open."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    model: Annotated[str, AfterValidator(_checker_model)] = Field(
        default="",  # Empty only until `extends` is resolved.
        description="`local`, a litellm model, or with `via` the upstream's own name for a model.",
    )
    via: Annotated[Literal["upstream"] | None, BeforeValidator(_word)] = Field(
        default=None,
        description="`upstream` asks the model at the route's upstream, with each request's key.",
    )
    api_base: Annotated[str, AfterValidator(valid_base_url)] | None = Field(
        default=None, description="The base URL of a litellm model. For vLLM or llama.cpp, use `openai/NAME`."
    )
    api_key: Annotated[SecretStr, AfterValidator(_secret)] | None = Field(
        default=None, repr=False, description="Its key, as `${NAME}`, in place of the provider's variable."
    )
    scope: Annotated[Literal["unsure", "all"], BeforeValidator(_word)] = Field(
        default="unsure", description="`unsure` makes no call if each value's own label settles it."
    )
    sample: Share = Field(
        default=1,
        description="The share of requests that it sees, such as `5%`. The library and replay always ask it.",
    )
    timeout: float = Field(
        default=20, gt=0, allow_inf_nan=False, description="Seconds for one reply, queueing included."
    )
    concurrency: int = Field(
        default=8, ge=1, description="Replies judged at once in each process, or with `via` for each client."
    )
    max_calls: int = Field(default=4, ge=1, description="The most calls for one reply.")
    on_failure: OnFailure = Field(
        default="continue", description="Whether the rules' verdicts stand when the checker does not work."
    )
    # Loading the policy makes this path absolute.
    base_model: str | None = Field(
        default=None,
        min_length=1,
        description="For `local`: a folder with the base model's files, in place of the download.",
    )
    values_model: str | None = Field(default=None, min_length=1, description="Ignored, with a warning.")
    statements_model: str | None = Field(default=None, min_length=1, description="Ignored, with a warning.")

    @property
    def is_local(self) -> bool:
        return self.model == "local"


class BenchPolicy(_Section):
    """The gate of `guard bench`. The proxy does not read it."""

    min_removed: Share = Field(
        default=0.25,
        description="The least share of the bare model's fabricated and wrong values that must be removed.",
    )
    max_destroyed: Share = Field(
        default=0.02, description="The greatest share of the model's true values that may be removed."
    )
    max_fabrications: Share | None = Field(
        default=None, description="The greatest share of unstated fields that may reach the app with a value."
    )
    baseline_tolerance: Share = Field(
        default=0.01, description="By how much a rate may be worse than in `--baseline`."
    )


class Policy(_Section):
    """How guard treats one route. `Policy()` is the built-in `default`."""

    version: Literal[1] = Field(default=1, description="The version of this format.")
    extends: str | None = Field(
        default=None,
        description="The policy to start from: a built-in name, or a path relative to this file. "
        "Mappings merge key by key. Any other value replaces the inherited one.",
    )
    task: Annotated[Literal["auto", "extraction", "other"], BeforeValidator(_word)] = Field(
        default="auto", description="Whether calls are extractions. Only extractions are checked."
    )
    instruction: bool | str = Field(
        default=True, description="Whether to tell the model not to guess, or your own words for that."
    )
    widen_schema: bool = Field(
        default=False,
        description="Lets the model answer null for every property. The app's own schema still decides "
        "what the app receives.",
    )
    unsupported: Remedy = Field(
        default="nullify", description="What to do with a value that the source does not support."
    )
    doubtful: Remedy = Field(default="flag", description="What to do when guard is not sure.")
    on_required: Remedy = Field(
        default="flag",
        description="What to do when a value should go but the schema forbids that. "
        "`nullify` breaks the app's schema.",
    )
    on_failure: OnFailure = Field(
        default="continue", description="What to do when a reply cannot be checked."
    )
    decoy_threshold: float = Field(
        default=0.7,
        gt=0,
        le=1,
        description="The suspicion at which a decoy is unsupported, not doubtful. "
        "A lower one removes more decoys, and more true values.",
    )
    reask: Annotated[bool | Literal["required"], BeforeValidator(_word)] = Field(
        default="required",
        description="What the model is asked about once more. `required` means unsupported values that the "
        "schema requires. `true` adds all removed or missed values, and missing rows.",
    )
    action_tools: Annotated[Literal["flag", "enforce"], BeforeValidator(_word)] = Field(
        default="flag",
        description="Whether guard may change the arguments of a tool that the model chose freely.",
    )
    partial_source: Annotated[Literal["flag", "reject"], BeforeValidator(_word)] = Field(
        default="flag",
        description="What to do when a part of the source is missing. `reject` acts before the model is "
        "called, unless the model has tools that may fetch the rest.",
    )
    free_text: Annotated[Literal["off", "flag", "notice", "reject"], BeforeValidator(_switch)] = Field(
        default="off",
        description="What an unsupported claim in prose leads to. `notice` adds a note after the answer. "
        "`reject` holds streams until they are checked.",
    )
    checker: Annotated[CheckerPolicy | None, BeforeValidator(_checker)] = Field(
        default=None, description="A second model: `local`, a litellm model, `off`, or settings."
    )
    status_fields: dict[str, StatusField] = Field(
        default={}, description="By JSON Pointer: fields in which the model says whether it found another."
    )
    source: SourcePolicy = Field(default=SourcePolicy(), description="Narrows what counts as the source.")
    fields: dict[str, FieldPolicy] = Field(
        default={}, description="By JSON Pointer: settings for the fields at or under it."
    )
    bench: BenchPolicy = Field(default=BenchPolicy(), description="The gate of `guard bench`.")
    calls: dict[str, "Policy"] = Field(
        default={}, description="By the name of a call: keys that are laid over the rest."
    )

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

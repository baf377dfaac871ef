"""`proxy.yaml`: the top level is the default route, and a named route overrides what it names."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from guard.config.checker import inheritable
from guard.config.policies import load_policy, overlay
from guard.config.store import StoreSettings
from guard.config.yaml_file import YamlFile
from guard.errors import ConfigError
from guard.limits import Limits
from guard.policy import CheckerPolicy, Policy, valid_base_url, valid_key, valid_model

NO_UPSTREAM = (
    "There is no upstream. Pass --upstream URL, or set upstream.base_url or upstream.model "
    "in a --config file."
)
_RESERVED_NAMES = ("v1", "guard", "healthz", "readyz", "metrics")
_OWN_OPTIONS = {
    "model": "upstream.model",
    "api_key": "upstream.api_key",
    "api_base": "upstream.base_url",
    "base_url": "upstream.base_url",
    "timeout": "upstream.timeout",
    "num_retries": "the client",
    "max_retries": "the client",
    "stream": "the client",
}


def _options(options: dict[str, Any]) -> dict[str, Any]:
    for name in options:
        if name in _OWN_OPTIONS:
            raise ValueError(f"'{name}' is set by {_OWN_OPTIONS[name]}")
    return options


def _route_name(name: str) -> str:
    if name in _RESERVED_NAMES:
        raise ValueError(f"/{name} is guard's own path; give the route another name")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise ValueError("a route's name is made of letters, digits, - and _")
    return name


def _words(value: Any) -> Any:
    """A list, one word, or words between commas or spaces, as one environment variable may hold them."""
    if value is None or isinstance(value, dict):
        return value
    words = []
    for entry in value if isinstance(value, list) else [value]:
        found = re.findall(r"[^\s,]+", str(entry)) if type(entry) in (str, int, float) else []
        if not found:  # A blank where a key was meant must not leave the route open.
            raise ValueError("expected one or more words, or [] for none")
        words += found
    return words


def _client_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    if any(re.fullmatch(r"\$[A-Z_][A-Z0-9_]*|\$\{.*", key) for key in keys):
        raise ValueError("write a variable as ${NAME}")
    if any(key.lower() == "bearer" for key in keys):
        raise ValueError("write the key alone, without Bearer")
    return tuple(map(valid_key, keys))


def _host_names(names: tuple[str, ...]) -> tuple[str, ...]:
    matches = [re.fullmatch(r"(?:https?://)?([\w.-]+?)\.?(?::\d+)?/?", name.lower()) for name in names]
    if not all(matches):
        raise ValueError("expected host names such as guard.example.com, with no path or wildcard")
    return tuple(match[1] for match in matches if match)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _endpoint(entry: str) -> str:
    match = re.fullmatch(r"(?:(GET|HEAD|POST|PUT|PATCH|DELETE) +)?(/\S*|\*)", entry.strip(), re.IGNORECASE)
    if match is None:
        raise ValueError("expected a path below the base URL, such as /files* or GET /responses/*")
    return f"{(match[1] or '*').upper()} {match[2].lower().rstrip('/') or '/'}"


_Endpoints = Annotated[tuple[Annotated[str, AfterValidator(_endpoint)], ...], BeforeValidator(_listed)]
_Words = Annotated[tuple[str, ...], BeforeValidator(_words)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class _UpstreamSection(_Section):
    base_url: Annotated[str, AfterValidator(valid_base_url)] | None = Field(
        default=None, description="A provider that speaks the client's format, or the address of `model`."
    )
    api_key: Annotated[str, AfterValidator(valid_key)] | None = Field(
        default=None,
        repr=False,
        description="The key to send. Without it, the client's is passed on, or with `model` the provider's "
        "environment variable is used.",
    )
    timeout: float = Field(default=600, gt=0, description="Seconds that the upstream may stay silent.")
    model: Annotated[str, AfterValidator(valid_model)] | None = Field(
        default=None, description="A litellm model that answers every request."
    )
    options: Annotated[dict[str, Any], AfterValidator(_options)] = Field(
        default={}, repr=False, description="Further arguments for litellm. They replace the client's."
    )


class _RouteSection(_Section):
    upstream: _UpstreamSection = Field(default=_UpstreamSection(), description="Where requests are sent.")
    policy: str | None = Field(default=None, description="A built-in policy's name, or a file.")
    limits: Limits = Field(default=Limits(), description="How much guard takes on for one request.")
    client_keys: Annotated[_Words, AfterValidator(_client_keys)] = Field(
        default=(),
        repr=False,
        description="The keys that clients must send: a list, or words between commas.",
    )
    allowed_hosts: Annotated[_Words, AfterValidator(_host_names)] = Field(
        default=(), description="Public host names by which clients may reach an open route."
    )
    allowed_endpoints: _Endpoints = Field(
        default=(),
        description="What the route's key may be used for besides model calls and `GET /models`, "
        'such as `/files*`, `GET /responses/*` or `"*"`.',
    )


class _StoreAlone(BaseModel):
    store: StoreSettings | None = None


class ProxyFile(_RouteSection):
    store: StoreSettings | None = Field(
        default=None, description="Where reports are kept: a database, or settings. Top level only."
    )
    admin_keys: Annotated[_Words, AfterValidator(_client_keys)] = Field(
        default=(), repr=False, description="The keys that open the page at `/guard/`. Top level only."
    )
    routes: dict[
        Annotated[str, AfterValidator(_route_name)],
        Annotated[_RouteSection, BeforeValidator(lambda section: {} if section is None else section)],
    ] = Field(default={}, description="Each is served at `/NAME/v1`, and inherits what it does not set.")


@dataclass(frozen=True, slots=True)
class RouteConfig:
    """A route with nothing left to inherit."""

    name: str | None  # None for the default route.
    base_url: str | None  # None only beside a model.
    api_key: str | None = field(repr=False)
    timeout: float
    policy: Policy
    limits: Limits
    model: str | None = None
    options: dict[str, Any] = field(default_factory=dict, repr=False)
    client_keys: tuple[str, ...] = field(default=(), repr=False)
    allowed_hosts: tuple[str, ...] = ()
    allowed_endpoints: tuple[str, ...] = ()  # Each is "METHOD /path", with * as a wildcard.

    @property
    def path(self) -> str:
        return f"/{self.name}/v1" if self.name else "/v1"


@dataclass(frozen=True, slots=True)
class ProxyConfig:
    routes: list[RouteConfig]  # Empty if there is no upstream.
    store: StoreSettings | None = None
    admin_keys: tuple[str, ...] = field(default=(), repr=False)
    allowed_hosts: tuple[str, ...] = ()  # Of the top level and all routes.
    folder: Path | None = None  # Where relative paths start.


def load_proxy(
    path: Path | None, upstream: str | None = None, policy: str | None = None, checker: str | None = None
) -> ProxyConfig:
    """The options `upstream` and `policy` replace the file's top level, and `checker` every route's."""
    file = None if path is None else YamlFile(path, expand_env=True)
    top = ProxyFile() if file is None else file.validate(ProxyFile)
    routes = _routes(file, top, path and path.parent, upstream, policy)
    if checker is not None:
        routes = [replace(route, policy=_with_checker(route.policy, checker)) for route in routes]
    for route in routes:
        _refuse_unreachable_checker(route)
    if file and any(key in route.client_keys for route in routes for key in top.admin_keys):
        raise file.error(("admin_keys",), "a client key cannot be an admin key, which reads every report.")
    hosts = (*top.allowed_hosts, *(host for route in routes for host in route.allowed_hosts))
    return ProxyConfig(routes, top.store, top.admin_keys, hosts, path and path.parent)


def load_routes(
    path: Path | None, upstream: str | None = None, policy: str | None = None, checker: str | None = None
) -> list[RouteConfig]:
    """For a command that has nothing to do without an upstream."""
    if routes := load_proxy(path, upstream, policy, checker).routes:
        return routes
    raise YamlFile(path).error(("upstream",), NO_UPSTREAM) if path else ConfigError(NO_UPSTREAM)


def load_store(path: Path) -> Path | str | None:
    """The store's file or URL. The rest of the file is not read, so no provider's key need be set."""
    store = YamlFile(path, expand_env="store").validate(_StoreAlone).store
    return store.place(path.parent) if store else None


def _routes(
    file: YamlFile | None, top: ProxyFile, folder: Path | None, upstream: str | None, policy: str | None
) -> list[RouteConfig]:
    def mistake(name: str | None, key: str, problem: str) -> ConfigError:
        keys = (key,) if name is None else ("routes", name, key)
        return ConfigError(problem) if file is None else file.error(keys, problem)

    def policy_of(name: str | None, section: _RouteSection) -> Policy:
        try:
            return load_policy(section.policy, folder)
        except ConfigError as error:
            raise mistake(name, "policy", str(error)) from None

    top_upstream = top.upstream if upstream is None else _overlay(top.upstream, _from_option(upstream))
    top_policy = policy_of(None, top) if policy is None else load_policy(policy)
    sections: dict[str | None, _RouteSection] = {None: _RouteSection()}
    routes = []
    for name, section in (sections | top.routes).items():
        target = _overlay(top_upstream, section.upstream)
        if target.options and target.model is None:
            raise mistake(name, "upstream", "options are litellm's, so they need upstream.model.")
        if target.base_url is None and target.model is None:
            if name is None and (top.routes or not target.model_fields_set):
                continue
            raise mistake(name, "upstream", NO_UPSTREAM)
        limits = top.limits.model_copy(update=section.limits.model_dump(exclude_unset=True))
        own_policy = top_policy if section.policy is None else policy_of(name, section)
        routes.append(
            RouteConfig(
                name,
                target.base_url,
                target.api_key,
                target.timeout,
                own_policy,
                limits,
                target.model,
                target.options,
                (section if "client_keys" in section.model_fields_set else top).client_keys,
                (section if "allowed_hosts" in section.model_fields_set else top).allowed_hosts,
                (section if "allowed_endpoints" in section.model_fields_set else top).allowed_endpoints,
            )
        )
    return routes


def _with_checker(policy: Policy, model: str) -> Policy:
    """The policy's other settings for its checker stay."""
    if model.strip().lower() in ("off", "none"):
        return policy.model_copy(update={"checker": None})
    try:
        checker = CheckerPolicy(model=model, via=None if model.strip().lower() == "local" else "upstream")
    except ValueError:
        raise ConfigError("--checker: expected the upstream's name for a model, local or off.") from None
    if policy.checker:
        checker = overlay(inheritable(policy.checker, checker), checker)
    return policy.model_copy(update={"checker": checker})


def _refuse_unreachable_checker(route: RouteConfig) -> None:
    """Some upstreams answer with one model whichever is named, which would then check itself unseen."""
    checker = route.policy.checker
    deployment = re.search(r"/deployments/([^/?]+)", route.base_url or "")
    only = route.model or (deployment and deployment[1])
    if checker and checker.via and only and only != checker.model:
        problem = f"The upstream of {route.path} calls only {only}, not the checker {checker.model}."
        if route.model:
            raise ConfigError(f"{problem} In the policy, name a litellm model as `checker`, without `via`.")
        raise ConfigError(f"{problem} End its base URL before /deployments, and let the app send the rest.")


def _from_option(url: str) -> _UpstreamSection:
    try:
        return _UpstreamSection(base_url=valid_base_url(url))
    except ValueError as error:
        raise ConfigError(f"--upstream: {error}.") from None


def _overlay(parent: _UpstreamSection, child: _UpstreamSection) -> _UpstreamSection:
    changes = {name: getattr(child, name) for name in child.model_fields_set}
    if _is_elsewhere(parent, child):  # One provider's key is never sent to another.
        parent = _UpstreamSection(timeout=parent.timeout)
    return parent.model_copy(update=changes)


def _is_elsewhere(parent: _UpstreamSection, child: _UpstreamSection) -> bool:
    if not (parent.base_url or parent.model) or not (child.base_url or child.model):
        return False
    if (child.model or "").partition("/")[0] != (parent.model or "").partition("/")[0]:
        return True
    return child.base_url is not None and urlsplit(child.base_url)[:2] != urlsplit(parent.base_url or "")[:2]

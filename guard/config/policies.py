"""Finds a policy by name or path, and resolves what it extends."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from guard.config.checker import inheritable, settled
from guard.config.sources import note_wanted
from guard.config.yaml_file import Keys, YamlFile, suggestion
from guard.errors import ConfigError
from guard.policy import Policy, overlay

__all__ = ["BUILT_IN", "load_policy", "overlay"]

BUILT_IN = ("default", "shadow", "strict", "careful")


def load_policy(policy: Policy | str | os.PathLike[str] | None, base: Path | None = None) -> Policy:
    """A policy with `extends` resolved. A relative path starts at the folder `base`. Raises ConfigError."""
    if policy is None:
        return _built_in("default")
    if isinstance(policy, Policy):
        return _resolve(policy, base or Path(), (), _error_in_code)
    if not isinstance(policy, str | os.PathLike):
        raise ConfigError(f"A policy is a Policy, a path or a built-in name, not {type(policy).__name__}.")
    return _find(policy, base or Path(), (), ConfigError)


def _error_in_code(keys: Keys, problem: str) -> ConfigError:
    return ConfigError(f"{'.'.join(map(str, keys))}: {problem}")


@cache
def _built_in(name: str) -> Policy:
    package = Path(__file__).parents[1]
    # The wheel holds the folder inside the package; a checkout has it at the top.
    folder = package / "policies" if (package / "policies").is_dir() else package.parent / "policies"
    return _read(folder / f"{name}.yaml", ())


def _find(
    reference: str | os.PathLike[str],
    base: Path,
    chain: tuple[Path, ...],
    error: Callable[[str], ConfigError],
) -> Policy:
    """`chain` holds the files that led here, and `error` says where the reference was written."""
    name = os.fspath(reference)
    if isinstance(reference, str) and name.strip().lower() in BUILT_IN:
        return _built_in(name.strip().lower())
    path = base / os.path.expanduser(name)  # noqa: PTH111 - pathlib's raises on an unknown user
    note_wanted(path)
    if not os.path.exists(path) or path.is_dir():  # noqa: PTH110 - pathlib's raises on a name too long
        raise error(_not_found(name, path))
    if any(path.samefile(earlier) for earlier in chain):
        raise error("policies extend each other in a circle: " + " -> ".join(map(str, (*chain, path))))
    return _read(path, chain)


def _not_found(name: str, path: Path) -> str:
    neighbours = sorted(str(Path(name).parent / file.name) for file in path.parent.glob("*.y*ml"))
    if Path(name).suffix or Path(name).name != name:
        return f"There is no policy file {path}. {suggestion(name, [*BUILT_IN, *neighbours])}"
    return f"There is no policy named {name!r}. {suggestion(name, [*BUILT_IN, *neighbours])}"


def _read(path: Path, chain: tuple[Path, ...]) -> Policy:
    file = YamlFile(path, expand_env="checker")
    return _resolve(file.validate(Policy), path.parent, (*chain, path), file.error)


def _resolve(
    policy: Policy, base: Path, chain: tuple[Path, ...], error: Callable[[Keys, str], ConfigError]
) -> Policy:
    own = policy.checker
    if policy.extends is not None:
        parent = _find(policy.extends, base, chain, lambda problem: error(("extends",), problem))
        if own and parent.checker:
            parent = parent.model_copy(update={"checker": inheritable(parent.checker, own)})
        policy = overlay(parent, policy).model_copy(update={"extends": None})
    if own and policy.checker:
        policy = policy.model_copy(update={"checker": settled(policy.checker, own, base, error)})
    return policy

"""The policies that the page may use: the built-in ones and the routes', with lines that a user typed."""

from pathlib import Path

from guard.config.policies import BUILT_IN, load_policy, overlay
from guard.config.yaml_file import YamlFile
from guard.errors import InputError
from guard.policy import Policy
from guard.web.site import Site


def policy_names(site: Site) -> list[str]:
    return [*BUILT_IN, *(f"route {route.path}" for route in site.routes())]


def chosen_policy(site: Site, name: str, lines: str) -> Policy:
    """Raises InputError or ConfigError. A name is never a path, and no variable is expanded."""
    of_routes = {f"route {route.path}": route.policy for route in site.routes()}
    if name not in of_routes and name not in BUILT_IN:
        raise InputError(f"Choose one of these policies: {', '.join(policy_names(site))}.")
    file = YamlFile(Path("Policy lines"), text=lines)
    extra = file.validate(Policy)
    if extra.extends is not None:
        raise file.error(("extends",), "these lines extend the policy chosen above, and cannot name another.")
    if extra.checker is not None:
        raise file.error(("checker",), "these lines cannot set a checker. Choose a policy that has one.")
    return overlay(of_routes.get(name) or load_policy(name), extra)


def route_policy(site: Site, stored_name: str) -> Policy | None:
    """None if the route is no longer served."""
    return next((route.policy for route in site.routes() if (route.name or "") == stored_name), None)

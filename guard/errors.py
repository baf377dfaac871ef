"""The errors that guard raises on purpose. Each message names the cause and, where known, the fix."""


class GuardError(Exception):
    """Base of every error that guard raises on purpose."""


class ConfigError(GuardError):
    """A policy or `proxy.yaml` cannot be used."""


class InputError(GuardError):
    """A source, output, schema or request cannot be used."""

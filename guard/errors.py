"""The errors that guard raises on purpose. Each message names the cause and, where known, the fix."""


class GuardError(Exception):
    """Base of every error that guard raises on purpose."""


class ConfigError(GuardError):
    """A policy or `proxy.yaml` cannot be used."""


class InputError(GuardError):
    """A source, output, schema or request cannot be used."""


class LimitError(InputError):
    """Something is past a limit. The message names the limit, and quotes nothing."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)  # Both, so that it can be pickled.
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])

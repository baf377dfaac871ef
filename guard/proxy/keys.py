"""The keys that a request presents, and those that guard accepts."""

import hashlib
import hmac
from collections.abc import Iterable

from guard.upstream import Headers

OWN_HEADER = "x-guard-key"  # For a client whose usual header is taken by the provider's key.
KEY_HEADERS = frozenset({"authorization", "api-key", "x-api-key", OWN_HEADER})


def key_in(value: str) -> str:
    value = value.strip()
    return value[7:].strip() if value[:7].lower() == "bearer " else value


def presented_keys(headers: Headers) -> list[str]:
    return [key_in(value) for name, value in headers if name in KEY_HEADERS]


class ClientKeys:
    def __init__(self, keys: Iterable[str]) -> None:
        self._digests = [_digest(key) for key in set(keys)]

    def __bool__(self) -> bool:
        return bool(self._digests)

    def __contains__(self, key: str) -> bool:
        """Compares digests, and all of them, so the time tells nothing of a key or of its length."""
        if not self._digests:
            return False
        digest = _digest(key)
        return sum(hmac.compare_digest(digest, each) for each in self._digests) > 0

    def admit(self, headers: Headers) -> bool:
        return any(key in self for key in presented_keys(headers))


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode("utf-8", "backslashreplace")).digest()

"""Opens the store that `proxy.yaml` names. Without one, SQLAlchemy is never imported."""

from contextlib import closing
from pathlib import Path

from guard.config.proxy import ProxyConfig
from guard.store import Store, StoreError
from guard.store.memory import MemoryStore

_DAY = 86_400


def prepare_store(config: ProxyConfig) -> None:
    """Migrates the store, and raises for a mistake that waiting would not mend."""
    if config.store is None:
        return
    from guard.store.database import Database

    place = config.store.place(config.folder)
    with closing(Database(place)) as database:
        try:
            database.migrate()
        except StoreError:
            # A database server that is down must not keep guard down. The writer logs it, and tries again.
            if isinstance(place, Path):
                raise


def open_store(config: ProxyConfig) -> Store:
    if config.store is None:
        return MemoryStore()
    from guard.store.database import Database
    from guard.store.durable import DurableStore

    return DurableStore(Database(config.store.place(config.folder)), config.store.retention_days * _DAY)

"""Alembic's entry point. `Database` supplies the connection, and holds the transaction and the lock."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()

"""Alembic's entry point. `migrate` has opened the transaction."""

from alembic import context

from hookline.store.migrate import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()

from contextlib import closing

import pytest
from sqlalchemy import text

from hookline.core import Core
from hookline.errors import SetupError
from hookline.store.database import Database
from hookline.store.migrate import VERSION_TABLE, migrate
from hookline.store.schema import metadata
from tests.support.rig import settings_for

_CATALOGUE = {
    "sqlite": [
        "SELECT tbl_name, name, sql FROM sqlite_master WHERE type = 'index'",
        "SELECT name, wr FROM pragma_table_list WHERE name LIKE 'hookline%'",
        """
        SELECT t.name, c.name, c.type, c."notnull", c.dflt_value, c.pk
        FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
        """,
    ],
    "postgres": [
        "SELECT tablename, indexname, indexdef FROM pg_indexes WHERE schemaname = 'public'",
        """
        SELECT table_name, column_name, data_type, is_nullable, column_default, collation_name
        FROM information_schema.columns WHERE table_schema = 'public'
        """,
    ],
}


def catalogue(database):
    with database.read() as tx:
        rows = [row for query in _CATALOGUE[database.backend.name] for row in tx.all(text(query))]
    return {tuple(" ".join(str(part).split()) for part in row) for row in rows if row[0] != VERSION_TABLE}


def test_the_migration_makes_exactly_the_declared_schema(new_database):
    with closing(Database(new_database())) as migrated, closing(Database(new_database(empty=True))) as declared:
        with declared.write() as tx:
            metadata.create_all(tx.connection)
        assert catalogue(migrated) == catalogue(declared) != set()
        assert not migrate(migrated)


def test_a_migration_that_breaks_off_leaves_nothing(new_database, monkeypatch):
    from alembic import command

    upgrade = command.upgrade

    def break_off(*arguments):
        upgrade(*arguments)
        raise KeyboardInterrupt

    with closing(Database(new_database(empty=True))) as database:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(command, "upgrade", break_off)
            migrate(database)
        assert catalogue(database) == set()
        assert migrate(database)


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_user_who_may_not_create_tables_is_told_the_cure(new_database):
    url = new_database(empty=True)
    with closing(Database(url)) as owner, owner.write() as tx:
        tx.execute(text("REVOKE CREATE ON SCHEMA public FROM PUBLIC"))
    as_reader = url + ("&" if "?" in url else "?") + "options=-c%20role%3Dpg_monitor"
    with pytest.raises(SetupError, match=r"permission denied for schema public; make the user .* the owner"):
        Core(settings_for(as_reader))


def test_a_newer_schema_is_refused(rig):
    with rig.core.database.write() as tx:
        tx.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(SetupError, match=r"schema 9999, from a later Hookline.*Upgrade Hookline"):
        Core(settings_for(rig.database_url))

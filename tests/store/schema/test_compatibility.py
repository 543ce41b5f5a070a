"""A migration's first half leaves the version before it working. `CONTRIBUTING.md` shows how to write one."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, inspect

from hookline.store.engine.database import Database
from hookline.store.schema.migrate import migrate
from hookline.store.schema.revisions import REVISIONS, Migrations, between
from tests.release.dumps import FOLDER, load

LAST_RELEASED = max(path.name.partition("-")[0] for path in FOLDER.iterdir())

pytestmark = pytest.mark.filterwarnings("ignore:Skipped unsupported reflection")


def breaks(database_url, older):
    """A sentence for each way in which the migrations after `older` would break that version, or stop its writes."""
    migrations, names = Migrations(), between(older, REVISIONS[-1])
    if len(releases := {migrations.release_of(name) for name in names}) > 1 or None in releases:
        return [f"{', '.join(names)} must all set `release` to the next version; without it, the upgrade needs a stop"]
    with closing(Database(database_url)) as database:
        migrate(database, up_to=older)
        before, statements = _tables(database), []
        with database.write() as tx:
            event.listen(tx.connection, "before_cursor_execute", lambda _, __, sql, *___: statements.append(sql))
            for name in names:
                migrations.on(tx, name).upgrade()
            tx.connection.exec_driver_sql("ROLLBACK")
            tx.connection.exec_driver_sql("BEGIN")
        migrate(database)
        after = _tables(database)
        migrate(database, finish=True)
    found = [each for sql in statements for each in _long_locks(" ".join(sql.split()), before)]
    return found + [f"{name}: {each}" for name in before for each in _changes(before[name], after.get(name))]


def _tables(database):
    with database.read() as tx:
        look = inspect(tx.connection)
        return {
            name: {
                "columns": {each["name"]: each for each in look.get_columns(name)},
                "indexes": {each["name"] for each in look.get_indexes(name)},
                "rules": {
                    *(each["name"] for each in look.get_indexes(name) if each["unique"]),
                    *(each["sqltext"] for each in look.get_check_constraints(name)),
                    *(str(each["constrained_columns"]) for each in look.get_foreign_keys(name)),
                    str(look.get_pk_constraint(name)["constrained_columns"]),
                },
            }
            for name in look.get_table_names()
        }


def _long_locks(sql, existing):
    if (index := re.match(r"(?i)CREATE (?:UNIQUE )?INDEX .*? ON (\w+)", sql)) and index[1] in existing:
        yield f"{index[1]}: `upgrade` builds an index, which stops writes meanwhile; create it in `indexes`"
    if (change := re.match(r"(?i)(?:WITH .*\) )?(?:UPDATE|DELETE FROM) (\w+)", sql)) and change[1] in existing:
        yield f"{change[1]}: `upgrade` changes rows while writers wait; change them in `rewrite`, in batches"
    if re.match(r"(?i)INSERT INTO .*\bSELECT\b.*\bFROM\b", sql):
        yield "`upgrade` copies rows while writers wait; copy them in `rewrite`, in batches"


def _changes(old, new):
    if new is None:
        yield "the table is gone, and the older version uses it; drop it in `finish`"
        return
    for name, was in old["columns"].items():
        if not (now := new["columns"].get(name)):
            yield f"the column {name} is gone, and the older version uses it; drop it in `finish`"
        elif (str(was["type"]), was["default"]) != (str(now["type"]), now["default"]):
            yield f"the column {name} has another type or default than the older version expects; add a new column"
        elif was["nullable"] != now["nullable"]:
            yield f"the two versions disagree on whether {name} may be null; change that in `finish`"
    for name, now in new["columns"].items():
        if name not in old["columns"] and not now["nullable"] and now["default"] is None:
            yield f"the older version inserts no {name}; give the column a default, or let it be null"
    for name in old["indexes"] - new["indexes"]:
        yield f"the index {name} is gone, and the older version's queries need it; drop it in `finish`"
    added = new["columns"].keys() - old["columns"].keys()
    for rule in new["rules"] - old["rules"]:
        if not any(name in rule for name in added):
            yield f"the older version's writes may violate {rule}; put it on a new column, and name it after that"


def test_the_unreleased_migrations_leave_the_last_release_working(database_kind, new_database):
    load(FOLDER / f"{LAST_RELEASED}-{database_kind}.sql", database_url := new_database(empty=True))
    found = breaks(database_url, LAST_RELEASED)
    assert not found, "\n".join(found)


def test_the_contributors_example_passes(database_url, add_migration):
    guide, older = (Path(__file__).parents[3] / "CONTRIBUTING.md").read_text(), REVISIONS[-1]
    add_migration(re.search(r"## Writing a migration.*?```python\n(.*?)```", guide, re.DOTALL)[1])
    assert breaks(database_url, older) == []


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        ("DROP TABLE hookline_samples", "the table is gone"),
        ("ALTER TABLE hookline_holds RENAME COLUMN reason TO cause", "the column reason is gone"),
        ("ALTER TABLE hookline_holds ADD COLUMN cause text NOT NULL", "the older version inserts no cause"),
        ("DROP INDEX hookline_wakeups_by_time", "the older version's queries need it"),
        ("CREATE INDEX hookline_by_size ON hookline_events (size)", "create it in `indexes`"),
        ("CREATE UNIQUE INDEX hookline_by_host ON hookline_processes (host)", "may violate hookline_by_host"),
        ("UPDATE hookline_events SET size = 0", "change them in `rewrite`"),
        ("ALTER TABLE hookline_holds ALTER COLUMN reason SET NOT NULL", "whether reason may be null"),
        ("ALTER TABLE hookline_events ALTER COLUMN size TYPE bigint", "another type or default"),
    ],
)
@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_break_is_explained(database_url, add_migration, statement, why):
    older = REVISIONS[-1]
    add_migration(f"release = '9.1'\ndef upgrade(): op.execute({statement!r})")
    assert why in "\n".join(breaks(database_url, older))


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_migration_that_names_no_release_is_explained(database_url, add_migration):
    older = REVISIONS[-1]
    add_migration("def upgrade(): pass")
    assert "needs a stop" in breaks(database_url, older)[0]

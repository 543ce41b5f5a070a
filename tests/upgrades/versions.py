"""Two versions of Hookline to upgrade between. Both are this code, with a few changes made to a copy.

The older one has a webhook field and a column of deliveries that the newer one removes. The newer one adds a column, a
table and three webhook fields: a plain one, a secret, and one that is a feature which the older version would ignore.
"""

import re
import shutil
import sys
from pathlib import Path

import hookline
from hookline.store.schema.revisions import REVISIONS

OLDER, NEWER = "8.0.0", "8.1.0"

_OLDER_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "8000", "{REVISIONS[-1]}"


def upgrade():
    op.add_column("hookline_deliveries", sa.Column("kilos", sa.Integer(), server_default="1"))
"""
NEWER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision, release = "8100", "8000", "8.1"

CONVERT = "UPDATE hookline_deliveries SET grams = 1000 * kilos WHERE id > :after AND id <= :last"
LAST = "SELECT max(id) FROM (SELECT id FROM hookline_deliveries WHERE id > :after ORDER BY id LIMIT 1000) AS batch"


def upgrade():
    op.add_column("hookline_deliveries", sa.Column("grams", sa.Integer(), server_default="1000"))
    op.add_column("hookline_workspaces", sa.Column("region", sa.Text()))
    op.create_table("hookline_receipts", sa.Column("delivery_id", sa.Text(), primary_key=True))


def rewrite(after):
    last = op.get_bind().scalar(sa.text(LAST), {"after": after or ""})
    op.get_bind().execute(sa.text(CONVERT), {"after": after or "", "last": last or ""})
    return last


def indexes():
    op.create_index("hookline_deliveries_by_grams", "hookline_deliveries", ["grams", "id"])


def finish():
    op.drop_column("hookline_deliveries", "kilos")
"""
_GATE = """

_checked_webhook = checked_webhook


def checked_webhook(core, *arguments, **keywords):
    from hookline.store.schema.upgrade import require_finished

    if (new := _checked_webhook(core, *arguments, **keywords)).quiet_hours:
        with core.database.read() as tx:
            require_finished(tx, "quietHours", since="8100")
    return new
"""


def build_older(folder):
    """Returns the path of its `hookline` command."""
    package = _copy(folder, OLDER)
    _add_columns(package, deliveries="kilos")
    _add_fields(package, fax='declare("A fax number.")')
    return _command(folder)


def build_newer(folder):
    package = _copy(folder, NEWER)
    (package / "store/schema/migrations/versions/8100_newer.py").write_text(NEWER_MIGRATION)
    _add_columns(package, deliveries="grams", workspaces="region")
    _add_fields(
        package,
        colour='declare("Its colour in lists.")',
        pin='declare("A secret.", secret=Masking(hide=lambda *_: "****", restore=lambda given, *_: given))',
        quiet_hours='declare("When nothing is sent.")',
    )
    _append(package / "operations/webhooks/webhooks.py", _GATE)
    return _command(folder)


def _copy(folder, version):
    package = shutil.copytree(Path(hookline.__file__).parent, folder / "hookline")
    (package / "version.py").write_text(f'__version__ = "{version}"  # of a copy\n')
    (package / "store/schema/migrations/versions/8000_older.py").write_text(_OLDER_MIGRATION)
    return package


def _append(path, source):
    path.write_text(path.read_text() + source)


def _add_columns(package, **by_table):
    for table, column in by_table.items():
        _append(package / "store/schema/tables.py", f'{table}.append_column(Column("{column}", Text))\n')


def _add_fields(package, **declarations):
    path = package / "models/webhooks/config.py"
    added = "".join(f"    {name}: Annotated[str | None, {each}] = None\n" for name, each in declarations.items())
    source, count = re.subn(r"(?m)^(?=    secret_url: )", added, path.read_text(), count=1)
    assert count
    path.write_text(source)


def _command(folder):
    """`application` stands for a program that embeds Hookline."""
    (command := folder / "bin" / "hookline").parent.mkdir()
    command.write_text(
        f"#!{sys.executable}\nimport runpy, sys\nsys.path.insert(0, {str(folder)!r})\n"
        f"if sys.argv[1] == 'application':\n    runpy.run_path({str(Path(__file__).with_name('application.py'))!r})\n"
        "else:\n    from hookline.cli import main\n    main()\n"
    )
    command.chmod(0o755)
    return str(command)

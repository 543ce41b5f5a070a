"""For an application that keeps Hookline's tables in a database which its own Alembic manages."""

_TABLE_PREFIX = "hookline_"


def alembic_include_name(name: str | None, type_: str, parent_names: object) -> bool:
    """Hides Hookline's tables from autogenerate, which would propose to drop them.

    Pass it in Alembic's env.py: `context.configure(..., include_name=hookline.alembic_include_name)`.
    """
    return not (type_ == "table" and name is not None and name.startswith(_TABLE_PREFIX))

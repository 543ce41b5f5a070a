"""`hookline usage` and `hookline audit-log`."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from hookline.cli.options import AllWorkspaces, AsCsv, Since, TimedListing, Until, grouped
from hookline.cli.output import AsJson, note, print_json, styled, table
from hookline.cli.target import Target

if TYPE_CHECKING:
    from hookline.models.tenancy import AuditEntry, GroupBy

_GROUPS: dict[str, tuple["GroupBy", str]] = {
    "webhook": ("webhook", "Webhook"),
    "eventtype": ("eventType", "Event type"),
    "workspace": ("workspace", "Workspace"),
}
_FIGURES = ["Attempts", "Retries", "Timeouts", "Delivered", "Failed", "Exhausted", "Bytes sent"]


@grouped
def usage(
    target: Target,
    group_by: Annotated[str, Option(help="webhook, event-type, or workspace (which covers them all).")] = "webhook",
    since: Since = None,
    until: Until = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Count attempts, outcomes and bytes, by whole UTC hours.

    With --csv, a key that a spreadsheet would read as a formula gets a leading apostrophe.
    """
    from msgspec.structs import astuple

    from hookline.models.spreadsheet import write_csv
    from hookline.models.tenancy import UsageRow

    if not (group := _GROUPS.get("".join(filter(str.isalpha, group_by.lower())))):
        raise BadParameter("choose webhook, event-type or workspace", param_hint="--group-by")
    if as_csv and as_json:
        raise BadParameter("give --csv or --json, not both")
    with target.open() as hooks:
        found = hooks.get_usage(workspace=target.workspace, group_by=group[0], since=since, until=until)
    rows = list(map(astuple, found))
    if as_json:
        print_json({"data": found})
    elif as_csv:
        write_csv(sys.stdout, UsageRow.__struct_encode_fields__, found)
    elif rows:
        table([group[1], *_FIGURES], [[key, *(f"{n:,}" for n in figures)] for key, *figures in rows], right=_FIGURES)
    else:
        note(f"Found no {target.within('usage')}.")


@grouped
def audit_log(
    listing: TimedListing,
    target: Target,
    all_workspaces: AllWorkspaces = False,
    actor: Annotated[str | None, Option(help="Only by this actor, token id or person.")] = None,
    action: Annotated[str | None, Option(help="Only this action, as in webhook.updated, or webhook for all.")] = None,
) -> None:
    """List who changed what, newest first."""
    with target.open() as hooks:
        listing.show(
            hooks.list_audit_log(
                workspace=target.workspace, all_workspaces=all_workspaces, actor=actor, action=action, **listing.window
            ),
            "entries" if all_workspaces else target.within("entries"),
            {
                "Time": lambda each: each.at,
                **({"Workspace": lambda each: each.workspace} if all_workspaces else {}),
                "Action": lambda each: each.action,
                "Actor": lambda each: each.actor,
                "Target": lambda each: each.target_id,
                "Details": _details,
            },
        )


def _details(entry: "AuditEntry") -> list[str]:
    changes = [f"{key}: {_text(each.old)} → {_text(each.new)}" for key, each in entry.changes.items()]
    return changes + [f"{key}={_text(value)}" for key, value in entry.other_details.items()]


def _text(value: object) -> str:
    parts = value if isinstance(value, list) else [] if value is None else [value]
    return " ".join(map(styled, parts)) or "none"

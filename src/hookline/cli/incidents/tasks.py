"""`hookline tasks`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from hookline.cli.options import AllWorkspaces, Listing, grouped
from hookline.cli.output import AsJson, fields, print_json, progress_bar, state
from hookline.cli.target import Target

if TYPE_CHECKING:
    from hookline.models.bulk import Task

app = Typer(help="Follow and stop the bulk actions that run in the background.", no_args_is_help=True)

TaskId = Annotated[str, Argument(metavar="TASK", help="The task's id.")]


@app.command("list")
@grouped
def list_tasks(
    listing: Listing,
    target: Target,
    running: Annotated[bool, Option("--running", help="Only those that have not ended.")] = False,
    all_workspaces: AllWorkspaces = False,
) -> None:
    """List tasks, newest first."""
    with target.open() as hooks:
        listing.show(
            hooks.list_tasks(
                workspace=target.workspace,
                status="running" if running else None,
                all_workspaces=all_workspaces,
                limit=listing.wanted,
            ),
            "tasks" if all_workspaces else target.within("tasks"),
            {
                "Started": lambda each: each.created_at,
                "Task": lambda each: each.id,
                "Kind": lambda each: each.kind,
                "Workspace": lambda each: each.workspace,
                "Status": lambda each: state(each.status),
                "Count": lambda each: f"{each.count:,}",
            },
        )


@app.command()
@grouped
def show(task_id: TaskId, target: Target, as_json: AsJson = False) -> None:
    """Print a task."""
    with target.open() as hooks:
        _show(hooks.get_task(task_id, workspace=target.workspace), as_json)


@app.command()
@grouped
def wait(task_id: TaskId, target: Target, as_json: AsJson = False) -> None:
    """Wait until a task has ended, and do its work if no worker does. Ctrl-C leaves it running."""
    with target.open() as hooks, progress_bar("Working"):
        task = hooks.wait_for_task(task_id, workspace=target.workspace)
    _show(task, as_json)
    if task.error:
        raise Exit(1)


@app.command()
@grouped
def stop(task_id: TaskId, target: Target, as_json: AsJson = False) -> None:
    """Stop a task. What it has done stays done."""
    with target.open() as hooks:
        _show(hooks.stop_task(task_id, workspace=target.workspace), as_json)


def _show(task: "Task", as_json: bool) -> None:
    if as_json:
        print_json(task)
        return
    pairs = [
        ("Task", task.id),
        ("Kind", task.kind),
        ("Workspace", task.workspace),
        ("Webhook", task.webhook_id),
        ("Started", task.created_at),
        ("Status", state(task.status)),
        ("Count", f"{task.count:,}"),
        ("Error", task.error),
        *((f"Skipped {each.workspace}", each.detail) for each in task.skipped),
    ]
    fields(pair for pair in pairs if pair[1])

"""What commands print: results on stdout, as tables or as JSON, and remarks on stderr.

Every string that passes through here is shown as text. Escape codes are replaced and Rich markup is never read;
colour comes from `styled` alone.
"""

import json
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated

import typer

from hookline.domain.text import printable
from hookline.domain.time import instant, millis
from hookline.errors import HooklineError

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from hookline.models.webhooks.webhooks import RotatedSecret

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on stdout.")]

_UNESCAPED_CONTROL = re.compile("[\x7f-\x9f]")  # JSON need not escape these, and terminals obey them
_SHOWN_CHARACTERS = 2000
_COLOURS = {
    "green": ("ok", "healthy", "delivered", "success"),
    "yellow": ("warning", "failing", "retrying"),
    "red": ("failed", "exhausted", "paused"),
    "dim": ("skipped", "disabled"),
}


class Styled(str):
    """One safe line, and how a terminal shows it."""

    style = ""


def console(*, stderr: bool = False) -> "Console":
    """For a terminal. A pipe gets plain text without Rich, which takes a millisecond for each row of a table."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def styled(value: object, style: str = "") -> Styled:
    """Any value as one safe line. None is a dash, and what is styled already stays as it is."""
    if isinstance(value, Styled):
        return value
    if isinstance(value, datetime):
        value = f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"  # as --since takes it
    elif isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, list):
        value = ", ".join(map(styled, value)) or None
    elif isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    line = Styled("–" if value is None else printable(str(value)))
    line.style = style
    return line


def _for_terminal(value: object) -> "Text":
    from rich.text import Text

    line = styled(value)
    return Text(line, line.style)


def say(*parts: object) -> None:
    """One line of the result."""
    _print_line(parts, stderr=False)


def note(*parts: object) -> None:
    """One line for the person watching, kept out of what a script reads."""
    _print_line(parts, stderr=True)


def _print_line(parts: Iterable[object], *, stderr: bool) -> None:
    if (stream := sys.stderr if stderr else sys.stdout).isatty():
        console(stderr=stderr).print(*map(_for_terminal, parts), soft_wrap=True)
    else:
        print(*map(styled, parts), file=stream, flush=True)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, right: Collection[str] = ()) -> None:
    """`right` names the columns of figures."""
    lines = (_fitted_lines if sys.stdout.isatty() else _whole_lines)(columns, rows, right)
    print(*map(str.rstrip, lines), sep="\n", flush=True)


def _fitted_lines(columns: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str]) -> list[str]:
    """A cell that is too wide for the terminal folds, so that no id is cut short."""
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, show_header=any(columns))
    for column in columns:
        grid.add_column(_for_terminal(column), justify="right" if column in right else "left", overflow="fold")
    for row in rows:
        grid.add_row(*map(_for_terminal, row))
    screen = console()
    with screen.capture() as captured:
        screen.print(grid)
    return captured.get().splitlines()


def _whole_lines(columns: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str]) -> list[str]:
    """One line for each row, so that grep finds it whole."""
    from rich.cells import cell_len

    def aligned(column: str, cells: Sequence[str]) -> list[str]:
        widths = [len(cell) if cell.isascii() else cell_len(cell) for cell in cells]
        widest = max(widths)
        gaps = (" " * (widest - width) for width in widths)
        return [gap + cell if column in right else cell + gap for cell, gap in zip(cells, gaps, strict=True)]

    grid = [list(map(styled, row)) for row in ([columns, *rows] if any(columns) else rows)]
    by_column = map(aligned, columns, zip_longest(*grid, fillvalue=""))
    return list(map("  ".join, zip(*by_column, strict=True)))


def fields(pairs: Iterable[tuple[str, object]]) -> None:
    """One record, a name and a value on each line."""
    table(["", ""], [(styled(name, "bold"), value) for name, value in pairs])


def print_json(value: object, *, one_line: bool = False) -> None:
    """Always UTF-8. `one_line` is for streams, which print JSON Lines."""
    from hookline.domain.json_text import format_json
    from hookline.models.codec import encode

    text = format_json(encode(_with_instants(value)), indent=-1 if one_line else 2)
    sys.stdout.buffer.write(_UNESCAPED_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode() + b"\n")
    sys.stdout.buffer.flush()


def report(as_json: bool, value: object, *sentence: object) -> None:
    """Prints `value` with --json, and otherwise the sentence."""
    if as_json:
        print_json(value)
    else:
        say(*sentence)


def show_rotation(rotated: "RotatedSecret", overlap_seconds: int, as_json: bool) -> None:
    report(as_json, rotated, rotated.secret)
    if overlap_seconds:
        note("The old secret signs too until", rotated.previous_secret_expires_at)
    else:
        note("Every older secret has stopped signing.")


def excerpt(label: str, text: str, indent: str = "") -> None:
    say(styled(f"{indent}{label}", "bold"))
    quote(text, indent)


def quote(text: str, indent: str = "") -> None:
    """Prints text from outside, such as a body, indented. A long one is cut short."""
    for line in text[:_SHOWN_CHARACTERS].expandtabs(2).splitlines():
        say(f"{indent}  {line}")
    if len(text) > _SHOWN_CHARACTERS:
        say(styled(f"{indent}  … {len(text):,} characters in all; --json prints them whole", "dim"))


def _with_instants(value: object) -> object:
    """Replaces each datetime with an `Instant`, which is encoded as the API writes times."""
    from msgspec import Struct, structs

    if isinstance(value, datetime):
        return instant(millis(value))
    if isinstance(value, Struct):
        return structs.replace(value, **{name: _with_instants(each) for name, each in structs.asdict(value).items()})
    if isinstance(value, dict):
        return {name: _with_instants(each) for name, each in value.items()}
    return list(map(_with_instants, value)) if isinstance(value, list) else value


def state(word: str) -> Styled:
    """A status, an outcome or a health, in its colour."""
    return styled(word, next((colour for colour, words in _COLOURS.items() if word in words), ""))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On a terminal only. It pulses until it is told how much is done, and of how much."""
    with progress_steps(label) as show:
        yield lambda done, total: show(label, done, total)


@contextmanager
def progress_steps(first: str = "Starting") -> Iterator[Callable[[str, int, int | None], None]]:
    """`progress_bar` for work that has several steps. Each call also names the step."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(first, total=None)

        def show(step: str, done: int, total: int | None) -> None:
            if step != bar.tasks[0].description:
                bar.reset(task, description=step)
            bar.update(task, completed=done, total=total)

        yield show


@contextmanager
def reading(option: str | None = None) -> Iterator[None]:
    """Turns an error in what the user typed into a usage error, which names the option and exits with 2."""
    try:
        yield
    except HooklineError as error:
        raise typer.BadParameter(printable(error.detail), param_hint=option) from None

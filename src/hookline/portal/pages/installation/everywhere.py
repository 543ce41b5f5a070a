"""The webhooks and the dead letters of all workspaces, as pages and as CSV."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from starlette.responses import Response

from hookline.errors import Invalid
from hookline.models.common import every_row
from hookline.models.deliveries.deliveries import DeadLetter, DeadLetterFilter
from hookline.models.spreadsheet import WEBHOOK_COLUMNS, write_csv
from hookline.models.webhooks.webhooks import WebhookFilter
from hookline.operations.deliveries.deliveries import list_dead_letters
from hookline.operations.webhooks.webhook_lookup import list_webhooks
from hookline.portal.context import PageContext
from hookline.portal.pages.deliveries.dead_letters import resolved_filter

MOST_EXPORTED = 50_000  # the file is built in memory


def webhooks(ctx: PageContext) -> Response:
    query = WebhookFilter(all_workspaces=True, cursor=ctx.query.get("cursor"))
    read = partial(list_webhooks, ctx.core, ctx.caller)
    if "csv" in ctx.query:
        return _download("webhooks", WEBHOOK_COLUMNS, every_row(read, query), "hookline webhooks list")
    return ctx.page("installation/webhooks", page=read(query))


def dead_letters(ctx: PageContext) -> Response:
    query = DeadLetterFilter(all_workspaces=True, resolved=resolved_filter(ctx), cursor=ctx.query.get("cursor"))
    read = partial(list_dead_letters, ctx.core, ctx.caller, latest_only=True)
    if "csv" in ctx.query:
        columns = DeadLetter.__struct_encode_fields__
        return _download("dead-letters", columns, every_row(read, query), "hookline dead-letters")
    return ctx.page("deliveries/dead_letters", webhook=None, page=read(query))


def _download(name: str, columns: Sequence[str], records: Iterator[Any], command: str) -> Response:
    write_csv(file := io.StringIO(), columns, islice(records, MOST_EXPORTED))
    if next(records, None):
        raise Invalid(f"there are more than {MOST_EXPORTED:,}; use {command} --all-workspaces --all --csv")
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(file.getvalue().encode("utf-8-sig"), 200, headers, "text/csv")  # Excel needs the byte order mark

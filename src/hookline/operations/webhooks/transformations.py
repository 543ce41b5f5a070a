"""Running a script for a caller who waits: a preview, a test send, and the check when a webhook is saved."""

from msgspec.structs import replace

from hookline.core import Core
from hookline.destinations import MISSING_EXTRA
from hookline.dispatch.scripts.prepare import run_script, transformation_of
from hookline.domain.access import Caller
from hookline.domain.request.payload import check_data, check_own_type
from hookline.domain.request.transformation import (
    CHECK_ONLY,
    Cancelled,
    Failure,
    RequestChanges,
    ScriptEvent,
    ScriptResult,
    check_source,
)
from hookline.domain.request.url_masks import with_path
from hookline.domain.text import check_event_type, check_id, printable
from hookline.domain.time import millis
from hookline.errors import Invalid
from hookline.models.webhooks.config import WebhookConfig
from hookline.models.webhooks.transformations import NewPreview, TransformationPreview
from hookline.operations.common import needs, own_webhook
from hookline.operations.records import config_of
from hookline.operations.webhooks.customer_fields import require_settable
from hookline.transform.process import ENGINE_MISSING, engine_folder

_NO_WEBHOOK_URL = "https://example.com/webhooks"


@needs("webhooks:manage", "transform")
def preview_transformation(core: Core, caller: Caller, given: NewPreview) -> TransformationPreview:
    """Preview a transformation

    Runs the script once, under the same limits as for a delivery. Nothing is sent or stored. A script that throws or
    does not compile gets 200, with the cause in `error`.
    """
    require_settable(core.settings, caller, "transformation")
    settings, config = core.settings, WebhookConfig(url=_NO_WEBHOOK_URL)
    if given.webhook_id is not None:
        with core.database.read() as tx:
            config = config_of(own_webhook(tx, caller, given.webhook_id))
    config = replace(
        config, transformation=check_source(given.transformation, "transformation"), transformation_disabled=False
    )
    data = check_data(bytes(given.data), settings.max_event_bytes, settings.max_json_depth)
    _require_engine()
    event_id = check_id(given.event_id or "evt_preview", "eventId")
    timestamp = core.clock() if given.timestamp is None else millis(given.timestamp, "timestamp")
    event = ScriptEvent(
        event_id, check_event_type(given.type), timestamp, data, check_own_type(given.content_type, data)
    )
    result = transform(core, caller, config, event)
    if result is None:
        raise Invalid("it is empty; write a function handler(webhook)", field="transformation")
    if isinstance(result, Failure):
        return TransformationPreview(error=result.explanation)
    if isinstance(result, Cancelled):
        return TransformationPreview(cancelled=True)
    changes = result.changes or RequestChanges()
    url = config.url if changes.path is None else with_path(config.url, changes.path)
    return TransformationPreview(
        body=result.body, headers=changes.headers, url=url, method=changes.method or config.method
    )


def transform(core: Core, caller: Caller, config: WebhookConfig, event: ScriptEvent) -> ScriptResult | None:
    """None for a webhook without a script. Call it outside any transaction."""
    if not (transformation := transformation_of(core.settings, config)):
        return None
    return run_script(core, caller.workspace, transformation, [event])[0]


def check_compiles(core: Core, caller: Caller, source: str | None, *, saved: str | None = None) -> None:
    """Evaluates a new script, which must define a handler. Call it outside any transaction."""
    if not source or source == saved:
        return
    _require_engine()
    (answer,) = core.scripts.run(caller.workspace, source, [CHECK_ONLY])
    if isinstance(answer, Failure):
        raise Invalid(printable(answer.explanation), field="transformation")


def _require_engine() -> None:
    """Trying again would not help, so this is 422 where other trouble with the scripts' processes is 503."""
    if not engine_folder():
        raise Invalid(ENGINE_MISSING, code=MISSING_EXTRA, field="transformation")

"""Every page and form. A view is a function `view(ctx, *ids)`; the operations that it calls check the scopes."""

from collections.abc import Callable
from functools import partial

from starlette.responses import Response

from hookline.portal.pages.access import access, audit, sign_in, tokens
from hookline.portal.pages.catalog import event_types
from hookline.portal.pages.deliveries import dead_letters, deliveries, delivery, recover
from hookline.portal.pages.events import event, events, search
from hookline.portal.pages.incidents import cancel, incident, tasks
from hookline.portal.pages.installation import everywhere, overview
from hookline.portal.pages.webhooks import api_version, signing, transformation, webhook, webhook_form, webhooks
from hookline.portal.pages.workspaces import limits, usage, workspaces

View = Callable[..., Response]

_WORKSPACE = "/portal/w/{workspace}"
_WEBHOOK = f"{_WORKSPACE}/webhooks/{{webhook_id}}"
_CANCEL: dict[str, View] = {"GET": partial(cancel.preview, cancel.CANCEL), "POST": partial(cancel.apply, cancel.CANCEL)}
_ERASE: dict[str, View] = {"GET": partial(cancel.preview, cancel.ERASE), "POST": partial(cancel.apply, cancel.ERASE)}
_RECOVER: dict[str, View] = {"GET": recover.preview, "POST": recover.send}
_TASKS: dict[str, View] = {"GET": tasks.show, "POST": tasks.stop}

ROUTES: dict[str, dict[str, View]] = {
    "/": {"GET": sign_in.to_portal},
    "/catalog": {"GET": event_types.show},
    "/catalog/openapi.json": {"GET": event_types.download},
    "/portal": {"GET": sign_in.home},
    "/portal/": {"GET": sign_in.home},
    "/portal/enter": {"GET": sign_in.show_entrance, "POST": sign_in.enter},
    "/portal/sign-in": {"GET": sign_in.show, "POST": sign_in.sign_in},
    "/portal/oidc": {"GET": sign_in.go_to_provider},
    "/portal/oidc/callback": {"GET": sign_in.back_from_provider},
    "/portal/operator": {"GET": overview.show},
    "/portal/operator/workspaces": {"GET": workspaces.show, "POST": workspaces.create},
    "/portal/operator/tokens": {"GET": tokens.show, "POST": tokens.create},
    "/portal/operator/tokens/{token_id}/revoke": {"POST": tokens.revoke},
    "/portal/operator/incident": {"GET": incident.show, "POST": incident.hold},
    "/portal/operator/incident/release": {"POST": incident.release},
    "/portal/operator/incident/retry-now": {"POST": incident.retry_now},
    "/portal/operator/webhooks": {"GET": everywhere.webhooks},
    "/portal/operator/dead-letters": {"GET": everywhere.dead_letters},
    "/portal/operator/recover": _RECOVER,
    "/portal/operator/audit-log": {"GET": audit.show},
    "/portal/operator/tasks": _TASKS,
    "/portal/operator/cancel-events": _CANCEL,
    "/portal/operator/erase-events": _ERASE,
    "/portal/operator/sign-out": {"POST": sign_in.sign_out},
    _WORKSPACE: {"GET": webhooks.home},
    f"{_WORKSPACE}/webhooks": {"GET": webhooks.show},
    f"{_WORKSPACE}/webhooks/new": {"GET": webhook_form.show, "POST": webhook_form.save},
    f"{_WORKSPACE}/schedule": {"GET": webhook_form.preview},
    _WEBHOOK: {"GET": webhook.show},
    f"{_WEBHOOK}/test": {"POST": webhook.test},
    f"{_WEBHOOK}/verify": {"POST": webhook.verify},
    f"{_WEBHOOK}/resume": {"POST": webhook.resume},
    f"{_WEBHOOK}/disable": {"POST": webhook.disable},
    f"{_WEBHOOK}/hold": {"POST": partial(webhook.set_hold, held=True)},
    f"{_WEBHOOK}/release": {"POST": partial(webhook.set_hold, held=False)},
    f"{_WEBHOOK}/retry-now": {"POST": webhook.retry_now},
    f"{_WEBHOOK}/delete": {"POST": webhook.delete},
    f"{_WEBHOOK}/edit": {"GET": webhook_form.show, "POST": webhook_form.save},
    f"{_WEBHOOK}/version": {"GET": api_version.show, "POST": api_version.move},
    f"{_WEBHOOK}/signing": {"GET": signing.show, "POST": signing.change},
    f"{_WEBHOOK}/transformation": {"GET": transformation.show, "POST": transformation.submit},
    f"{_WEBHOOK}/transformation/switch": {"POST": transformation.switch},
    f"{_WEBHOOK}/deliveries": {"GET": deliveries.show},
    f"{_WEBHOOK}/dead-letters": {"GET": dead_letters.show},
    f"{_WEBHOOK}/recover": _RECOVER,
    f"{_WEBHOOK}/replay": {method: partial(view, replaying=True) for method, view in _RECOVER.items()},
    f"{_WORKSPACE}/tasks": _TASKS,
    f"{_WORKSPACE}/callbacks/signing": {"GET": signing.show, "POST": signing.change},
    f"{_WORKSPACE}/callbacks/recover": _RECOVER,
    f"{_WORKSPACE}/deliveries": {"GET": deliveries.show},
    f"{_WORKSPACE}/deliveries/{{delivery_id}}": {"GET": delivery.show, "POST": delivery.replay},
    f"{_WORKSPACE}/deliveries/{{delivery_id}}/retry-now": {"POST": delivery.retry_now},
    f"{_WORKSPACE}/dead-letters": {"GET": dead_letters.show},
    f"{_WORKSPACE}/events": {"GET": events.show},
    f"{_WORKSPACE}/events/{{event_id}}": {"GET": event.show},
    f"{_WORKSPACE}/event-types": {"GET": event_types.show},
    f"{_WORKSPACE}/event-types/openapi.json": {"GET": event_types.download},
    f"{_WORKSPACE}/search": {"GET": search.show},
    f"{_WORKSPACE}/cancel-events": _CANCEL,
    f"{_WORKSPACE}/erase-events": _ERASE,
    f"{_WORKSPACE}/limits": {"GET": limits.show, "POST": limits.save},
    f"{_WORKSPACE}/limits/hold": {"POST": partial(limits.set_hold, held=True)},
    f"{_WORKSPACE}/limits/release": {"POST": partial(limits.set_hold, held=False)},
    f"{_WORKSPACE}/usage": {"GET": usage.show},
    f"{_WORKSPACE}/audit-log": {"GET": audit.show},
    f"{_WORKSPACE}/access": {"GET": access.show, "POST": access.save},
    f"{_WORKSPACE}/access/links": {"GET": access.show, "POST": access.make_link},
    f"{_WORKSPACE}/access/links/{{link_id}}/revoke": {"POST": access.revoke_link},
    f"{_WORKSPACE}/sign-out": {"POST": sign_in.sign_out},
}

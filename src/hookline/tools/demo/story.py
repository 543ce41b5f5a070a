"""The demo's present: events go to four receivers on a shortened schedule, and each attempt is reported."""

import time
from collections.abc import Callable
from typing import NoReturn

from hookline.domain.policy import PolicySpec
from hookline.models.deliveries import Attempt, DeliveryDetail, Replay
from hookline.models.events import NewEvent, NewEvents
from hookline.models.tenancy import NewPortalLink
from hookline.models.webhooks import WebhookChange
from hookline.operations.deliveries import get_delivery
from hookline.operations.publish import publish, publish_batch
from hookline.operations.recovery import replay
from hookline.operations.tokens import create_portal_link, open_operator_session, portal_url
from hookline.operations.webhooks import update_webhook
from hookline.tools.demo import shop
from hookline.tools.demo.cast import DEAD, WORKSPACES
from hookline.tools.demo.stage import OPERATOR, Stage

SHORT_WAITS = [1000, 1000, 2000]
_CUSTOMER = OPERATOR.within(DEAD.workspace)
_OPENING = ("order.cancelled", "payment.failed", "customer.updated", "shipment.dispatched")  # one for each receiver
_POLL, _BETWEEN_EVENTS = 0.05, 6.0  # seconds


class Story:
    """`report` hears of each attempt, with the name of its receiver. A worker has to be running."""

    def __init__(self, stage: Stage, report: Callable[[str, DeliveryDetail, Attempt], None]) -> None:
        self._stage, self._core, self._report = stage, stage.core, report
        self._open: dict[str, int] = {}  # deliveries, with the number of attempts reported
        short = WebhookChange(retry_policy=PolicySpec(waits_ms=SHORT_WAITS, jitter=0, max_retry_after_ms=10_000))
        for webhook_id, role in stage.roles.items():
            if role.workspace == DEAD.workspace:
                update_webhook(self._core, _CUSTOMER, webhook_id, short)

    def links(self) -> dict[str, str]:
        customer = create_portal_link(self._core, _CUSTOMER, NewPortalLink(expires_in_seconds=86_400))
        return {
            "Customer": customer.url,
            "Operator": portal_url(self._core, open_operator_session(self._core, OPERATOR)),
        }

    def fail(self) -> DeliveryDetail:
        """Gives the dead letter."""
        self._stage.kill()
        self._stage.scripted = True
        for kind in _OPENING:
            self._publish(shop.event(self._stage.luck, DEAD.workspace, kind))
        return next(each for each in self._follow() if self._stage.roles[each.webhook_id or ""] is DEAD)

    def mend(self, dead_letter: DeliveryDetail) -> DeliveryDetail:
        """Gives the replay, once it has ended."""
        self._stage.revive()
        self._open[replay(self._core, _CUSTOMER, dead_letter.webhook_id or "", dead_letter.id, Replay()).id] = 0
        return self._follow()[0]

    def go_on(self) -> NoReturn:
        """Unreported, so that the links stay on the screen."""
        self._stage.kill()
        self._stage.scripted = False
        while True:
            events = [each for workspace in WORKSPACES for each in shop.some_events(self._stage.luck, workspace, 1)]
            publish_batch(self._core, OPERATOR, NewEvents(events=events))
            time.sleep(_BETWEEN_EVENTS)

    def _publish(self, event: NewEvent) -> None:
        queued = publish(self._core, OPERATOR, event).deliveries
        self._open |= {each.id: 0 for each in queued}

    def _follow(self) -> list[DeliveryDetail]:
        ended = []
        while self._open:
            ended += self._look()
        return ended

    def _look(self) -> list[DeliveryDetail]:
        time.sleep(_POLL)
        deliveries = [get_delivery(self._core, _CUSTOMER, each) for each in self._open]
        news = [(each, new) for each in deliveries for new in each.attempts[self._open[each.id] :] if new.outcome]
        for delivery, attempt in sorted(news, key=lambda pair: pair[1].started_at):
            self._report(self._stage.roles[delivery.webhook_id or ""].name, delivery, attempt)
            self._open[delivery.id] = attempt.number
        ended = [each for each in deliveries if each.completed_at]
        for each in ended:
            del self._open[each.id]
        return ended

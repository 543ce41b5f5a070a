"""The HTTP destination: a signed request to the webhook's URL."""

import asyncio

from msgspec.structs import replace

from hookline.destinations.base import Clients, DestinationSetup, Message
from hookline.destinations.http.client import HttpClient, Request
from hookline.destinations.masking import masked
from hookline.domain.delivery.decision import Result
from hookline.domain.delivery.policy import Policy
from hookline.domain.delivery.request_record import RequestRecord
from hookline.domain.delivery.statuses import classify_status, is_listed
from hookline.domain.request import headers as header_rules
from hookline.domain.request import signing
from hookline.domain.request.echoes import SecretMask, secrets_sent
from hookline.domain.request.transformation import RequestChanges
from hookline.domain.request.url_masks import mask_url, with_path
from hookline.domain.request.urls import parse_url
from hookline.network.dns import Resolver, check_destination
from hookline.network.tls_contexts import check_loadable


class HttpDestination:
    def __init__(self, setup: DestinationSetup) -> None:
        self._setup = setup
        self._target, self._guard = parse_url(setup.secrets.url), setup.guard
        self._template = template = setup.config.signature_template
        self._signer = signing.Signer(setup.config.signature_schemes, setup.secrets.keys, template, setup.secrets.url)
        self._method, self._content_type = setup.config.method, setup.config.content_type
        self._success_on, self._tls = setup.config.success_on, setup.secrets.tls
        self._webhook_id, self._prefix = setup.webhook_id or "", setup.settings.header_prefix
        self._may_resend = not setup.config.confirm_replay

        self._hide_path = setup.config.secret_url
        self._masked_url, url = setup.config.url, setup.secrets.url
        self._has_secret_url = self._masked_url != url
        self._mask = None
        if self._has_secret_url or setup.secrets.headers:
            self._mask = SecretMask(secrets_sent(url, setup.secrets.headers, hide_path=self._hide_path))

        # Without Accept-Encoding a server may compress its response (RFC 9110, 12.5.3), which is logged as it arrives.
        public = {"User-Agent": setup.settings.user_agent, "Accept-Encoding": "identity"}
        if template:
            replaced = {name.lower() for name in template.headers}
            public = {name: value for name, value in public.items() if name.lower() not in replaced}
        credentials = {"Authorization": self._target.authorization} if self._target.authorization else {}
        self._fixed_headers = self._fixed_headers_masked = public
        if credentials or setup.secrets.headers:
            secret = header_rules.merge(credentials, setup.secrets.headers)
            self._fixed_headers = header_rules.merge(public, secret)
            self._fixed_headers_masked = header_rules.merge(public, header_rules.masked(secret))

    def check(self, resolver: Resolver) -> None:
        check_destination(self._target, self._guard, resolver)
        check_loadable(self._tls)

    def build(self, message: Message, now: int, timeout_ms: int) -> tuple[Request, RequestRecord]:
        if message.changes:
            changed = HttpDestination(_with_changes(self._setup, message.changes))
            request, record = changed.build(replace(message, changes=None), now, timeout_ms)
            if self._setup.settings.encrypt_payloads:  # a path or a header's name may hold the event's data
                record.url, record.fixed_headers = self._masked_url, self._fixed_headers_masked
                record.lacks_changes = True
            return request, record
        body, prefix = message.body, self._prefix
        signatures = self._signer.sign(message.to_sign(self._webhook_id), now)
        headers = {
            "Content-Type": self._content_type or message.media_type,
            **signatures,
            f"{prefix}-Event-Id": message.event_id,
            f"{prefix}-Event-Type": message.event_type,
            f"{prefix}-Delivery-Id": message.delivery_id,
            f"{prefix}-Attempt": str(message.attempt),
        }
        if message.api_version:
            headers[f"{prefix}-Api-Version"] = message.api_version
        if message.members:
            headers[f"{prefix}-Batch-Size"] = str(len(message.members))
        if self._template:  # its headers replace Hookline's own of the same names
            headers = header_rules.merge(headers, signatures)
        record = RequestRecord(self._masked_url, self._fixed_headers_masked, headers, body, self._method)
        request = Request(
            target=self._target,
            guard=self._guard,
            headers=self._fixed_headers | headers,
            body=body,
            timeout_ms=timeout_ms,
            may_resend=self._may_resend,
            method=self._method,
            tls=self._tls,
            mask=self._mask,
        )
        return request, record

    def send(self, request: Request, clients: Clients) -> asyncio.Future[Result]:
        answer = clients.get(http_client).post(request)
        if self._has_secret_url:
            answer.add_done_callback(self._mask_redirect)  # callbacks run in order, so before the caller's
        return masked(answer, request.mask) if request.mask else answer

    def _mask_redirect(self, answer: asyncio.Future[Result]) -> None:
        """A redirect from a secret URL often leads to another."""
        if answer.cancelled():
            return
        result = answer.result()
        for name in ("location", "content-location"):
            if result.headers and name in result.headers:
                result.headers[name] = mask_url(result.headers[name], hide_path=self._hide_path)

    def classify(self, result: Result, policy: Policy, now: int) -> Result:
        if is_listed(result.status, self._success_on):
            return replace(result, outcome="success")
        return classify_status(result, policy, now)


def _with_changes(setup: DestinationSetup, changes: RequestChanges) -> DestinationSetup:
    """As if the webhook had been saved with a script's changes, so that they are signed and masked like its own."""
    secrets = setup.secrets
    url = secrets.url if changes.path is None else with_path(secrets.url, changes.path)
    masked_url = mask_url(url, hide_path=setup.config.secret_url)
    return replace(
        setup,
        config=replace(setup.config, url=masked_url, method=changes.method or setup.config.method),
        secrets=replace(secrets, url=url, headers=header_rules.merge(secrets.headers, changes.headers)),
    )


def http_client(clients: Clients) -> HttpClient:
    settings = clients.settings
    return HttpClient(
        clients.resolver,
        ca_file=settings.ca_file,
        proxy_url=settings.proxy_url,
        max_header_bytes=settings.max_response_header_bytes,
        max_idle=clients.max_idle,
    )

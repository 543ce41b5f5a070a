"""An HTTP destination whose requests carry a bearer token from OAuth 2's client-credentials grant."""

import asyncio

from msgspec import Struct
from msgspec.structs import replace

from hookline.destinations.base import Clients, DestinationSetup, Message
from hookline.destinations.http.client import Request
from hookline.destinations.http.destination import HttpDestination
from hookline.destinations.http.tokens import Send, TokenSource
from hookline.domain.delivery.decision import Result
from hookline.domain.delivery.policy import Policy
from hookline.domain.delivery.request_record import RequestRecord
from hookline.domain.delivery.statuses import asked_refusal
from hookline.domain.request.oauth2 import token_request
from hookline.domain.request.url_masks import MASK
from hookline.errors import Invalid
from hookline.models.webhooks.credentials import OAuth2
from hookline.network.dns import Resolver


class TokenlessRequest(Struct, gc=False):
    request: Request
    built_at: int


class _ClientCredentials(TokenSource):
    url_field = "auth.tokenUrl"

    def __init__(self, setup: DestinationSetup, auth: OAuth2, send: Send) -> None:
        super().__init__(setup, auth.token_url, auth, send)
        self._auth = auth

    def check(self, resolver: Resolver) -> None:
        super().check(resolver)
        if self._auth.client_auth == "basic_unencoded" and ":" in self._auth.client_id:
            raise Invalid("a Basic header needs the id's colon encoded; use basic or body", field="auth.clientAuth")

    def _grant(self, now: int) -> tuple[dict[str, str], dict[str, str]]:
        auth = self._auth
        return token_request(
            client_id=auth.client_id,
            client_secret=auth.client_secret,
            client_auth=auth.client_auth,
            scopes=auth.scopes,
            audience=auth.audience,
            extra=auth.extra_params,
        )


class OAuth2Destination:
    def __init__(self, setup: DestinationSetup, auth: OAuth2) -> None:
        self._http = HttpDestination(setup)
        self._tokens = _ClientCredentials(setup, auth, self._http.send)

    def check(self, resolver: Resolver) -> None:
        self._http.check(resolver)
        self._tokens.check(resolver)

    def build(self, message: Message, now: int, timeout_ms: int) -> tuple[TokenlessRequest, RequestRecord]:
        request, record = self._http.build(message, now, timeout_ms)
        record.fixed_headers = record.fixed_headers | {"Authorization": f"Bearer {MASK}"}
        return TokenlessRequest(request, now), record

    def send(self, request: TokenlessRequest, clients: Clients) -> asyncio.Future[Result]:
        return self._tokens.send(request.request, request.built_at, clients)

    def classify(self, result: Result, policy: Policy, now: int) -> Result:
        token_refused = result.status == 401 and not asked_refusal(result)
        return replace(self._http.classify(result, policy, now), token_refused=token_refused)


def with_or_without_token(setup: DestinationSetup) -> OAuth2Destination | HttpDestination:
    return OAuth2Destination(setup, setup.secrets.auth) if setup.secrets.auth else HttpDestination(setup)

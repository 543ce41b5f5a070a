"""How a webhook proves who it is to its receiver, beside the signature: OAuth 2 and TLS."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hookline.domain.request.certificates import check_certificates, check_pair, check_private_key
from hookline.domain.request.oauth2 import OWN_PARAMETERS, ClientAuth
from hookline.domain.request.url_masks import mask_url, restore_url
from hookline.domain.request.urls import check_url, parse_url, rejected
from hookline.domain.text import check_text
from hookline.errors import Invalid
from hookline.models.common import Input
from hookline.models.webhooks.fields import SECRET_TEXT, Context, Masking, declare

_SCOPE = re.compile(r"[!#-\[\]-~]+")  # RFC 6749, 3.3
_LONGEST_TEXT = 4096
_MOST_PARAMETERS = 20
_SECRET_PARAMETERS = ("assertion", "client_assertion", "password", "refresh_token")


def _check_token_url(written: str, context: Context) -> str:
    url = check_url(written, context.max_url_length, context.field)
    if parse_url(url).authorization:
        raise rejected("remove the user and password, and give them as clientId and clientSecret", context.field)
    return url


def _check_credential(value: str, context: Context) -> str:
    if not value.strip():
        raise Invalid("give the value that the authorization server issued", field=context.field)
    return check_text(value.strip(), context.field, _LONGEST_TEXT)


def _check_scopes(given: list[str], context: Context) -> list[str]:
    scopes = check_text(" ".join(given), context.field, _LONGEST_TEXT).split()
    if not all(map(_SCOPE.fullmatch, scopes)):
        raise Invalid("write each scope in ASCII, with no quote or backslash", field=context.field)
    return list(dict.fromkeys(scopes))


def _check_parameters(given: dict[str, str], context: Context) -> dict[str, str]:
    if len(given) > _MOST_PARAMETERS:
        raise Invalid(f"give at most {_MOST_PARAMETERS} parameters", field=context.field)
    for name, value in given.items():
        if not re.fullmatch("[!-~]{1,128}", name):
            raise Invalid("write each name in ASCII, with no spaces, as in resource", field=context.field)
        if name in OWN_PARAMETERS:
            raise Invalid(f"{name} is set from the other keys of auth; remove it", field=context.field)
        if name in _SECRET_PARAMETERS:
            raise Invalid(f"{name} is a secret, and every reader sees these parameters; remove it", field=context.field)
        check_text(value, context.field, _LONGEST_TEXT)
    return given


class OAuth2(Input, kw_only=True, omit_defaults=False):
    """The client-credentials grant of OAuth 2. Each request carries the token as `Authorization: Bearer`."""

    type: Literal["oauth2"]
    token_url: Annotated[
        str,
        Meta(examples=["https://login.example.com/oauth/token"]),
        declare(
            "The token endpoint. Its query values are masked when read back.",
            check=_check_token_url,
            secret=Masking(hide=lambda url, _: mask_url(url), restore=restore_url),
        ),
    ]
    client_id: Annotated[str, declare("The client's id.", check=_check_credential)]
    client_secret: Annotated[str, declare("Masked when read back.", check=_check_credential, secret=SECRET_TEXT)]
    scopes: Annotated[list[str], declare("The scopes to ask for.", check=_check_scopes)] = field(default_factory=list)
    audience: Annotated[
        str | None,
        declare(
            "Sent as `audience`, for servers that need it.",
            check=lambda value, context: check_text(value.strip(), context.field, _LONGEST_TEXT) or None,
        ),
    ] = None
    client_auth: Annotated[
        ClientAuth,
        declare(
            "Whether the id and secret go in a Basic header, form-encoded or as they are, or in the request's body."
        ),
    ] = "basic"
    extra_params: Annotated[
        dict[str, str],
        declare("More form parameters for the token request, such as `resource`. Not masked.", check=_check_parameters),
    ] = field(default_factory=dict)


def _check_certificates(pem: str, context: Context) -> str | None:
    return check_certificates(pem, context.field)


class Tls(Struct, kw_only=True, frozen=True, rename="camel", forbid_unknown_fields=True):
    """Roots and a client certificate for one webhook, in PEM. Nothing turns verification off."""

    ca: Annotated[
        str | None, declare("Roots that this webhook trusts, beside the installation's.", check=_check_certificates)
    ] = None
    client_certificate: Annotated[
        str | None, declare("The client certificate, followed by its intermediates.", check=_check_certificates)
    ] = None
    client_key: Annotated[
        str | None,
        declare(
            "The client certificate's private key, with no passphrase. Masked when read back.",
            check=lambda pem, context: check_private_key(pem, context.field),
            secret=SECRET_TEXT,
        ),
    ] = None


def check_tls(tls: Tls, context: Context) -> Tls | None:
    check_pair(tls.client_certificate, tls.client_key, context.field)
    return tls if tls.ca or tls.client_certificate else None

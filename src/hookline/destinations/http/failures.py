"""Why a request got no answer, in a sentence that the endpoint's owner can act on.

Sentences name the host and port at most: a path, a query or an exception's text may hold a secret.
"""

import errno
import os
import ssl
from typing import Literal

from hookline.domain.decision import Outcome
from hookline.domain.time import in_words
from hookline.domain.urls import Target

Stage = Literal["queued", "resolving", "connecting", "proxying", "securing", "writing", "waiting"]


class Failure(Exception):
    """A fault that is already in plain words."""

    def __init__(self, sentence: str, outcome: Outcome = "connection_error") -> None:
        super().__init__(sentence)
        self.outcome = outcome


_TIMEOUTS: dict[Stage, str] = {
    "queued": "the sender was too busy to start the request to {place} within {time}; tell its operator",
    "resolving": "the name {host} was not resolved within {time}; check that its name servers answer",
    "connecting": "no connection to {place} within {time}; check that no firewall drops the traffic",
    "proxying": "the sender's proxy made no connection to {place} within {time}",
    "securing": "{place} did not finish the TLS handshake within {time}; check that this port serves https",
    "writing": "{place} did not read the request within {time}",
    "waiting": "no answer from {place} within {time}; answer first, and do slow work afterwards",
}
# By OpenSSL's X509_V_ERR numbers.
_CERTIFICATES = {
    9: "is not valid yet; check its dates",
    10: "has expired; renew it",
    18: "is self-signed; use one from a trusted authority",
    19: "comes from an authority that is not trusted; use one from a trusted authority",
    20: "comes from an authority that is not trusted, or its chain is incomplete; serve the intermediates too",
    62: "is for another name; use one that covers this name",
    64: "does not cover this address; use the name that it is for",
}
_NOT_TLS = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE", "PACKET_LENGTH_TOO_LONG")


def timed_out(target: Target, stage: Stage, timeout_ms: int) -> Failure:
    sentence = _TIMEOUTS[stage].format(host=target.host, place=target.authority, time=in_words(timeout_ms))
    return Failure(sentence, "timeout")


def proxy_refused(target: Target, status: int) -> Failure:
    if status == 407:
        return Failure("the sender's proxy refused its credentials (407); the operator has to correct them")
    return Failure(f"the sender's proxy could not or would not reach {target.authority} ({status})")


def explain(target: Target, stage: Stage, error: BaseException | None) -> Failure:
    """Total: an error that is not foreseen here is a connection error, and is retried like one."""
    place = target.authority
    if isinstance(error, Failure):
        return error
    if error is None or isinstance(error, ssl.SSLZeroReturnError | ssl.SSLEOFError):
        error = ConnectionAbortedError()
    if isinstance(error, ssl.SSLError):
        return Failure(_tls(place, error), "tls_error")
    if not isinstance(error, OSError):
        return Failure(f"the request to {place} failed inside the sender ({type(error).__name__}); tell its operator")
    cause = os.strerror(error.errno).lower() if error.errno else "no address of it can be reached"
    if error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM):
        return Failure(f"the sender could not open a connection ({cause}); tell its operator")
    if stage == "proxying":
        return Failure("the sender's proxy cannot be reached, or hung up; tell the operator")
    if isinstance(error, ConnectionRefusedError):
        return Failure(f"{place} refused the connection; check that the server is running and listens on this port")
    if stage in ("resolving", "connecting"):
        return Failure(f"no connection to {place} ({cause}); check its address and firewall")
    how = "reset" if isinstance(error, ConnectionResetError) else "closed"
    if stage == "securing":
        return Failure(f"{place} {how} the connection in the TLS handshake; check that it serves https", "tls_error")
    return Failure(f"{place} {how} the connection without an answer; check the server's log for a crash or a limit")


def _tls(place: str, error: ssl.SSLError) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        fault = _CERTIFICATES.get(error.verify_code, f"cannot be verified ({error.verify_message})")
        return f"the certificate of {place} {fault}"
    reason = getattr(error, "reason", None) or "UNKNOWN_ERROR"
    if reason in _NOT_TLS:
        return f"{place} does not speak TLS; check that this port serves https and not plain http"
    if "CERTIFICATE_REQUIRED" in reason:
        return f"{place} asks for a client certificate, and the sender has none; check the signature instead"
    return f"the TLS session with {place} failed ({reason.lower().replace('_', ' ')}); it needs TLS 1.2 or later"

"""Sends email through the operator's mail server.

Credentials are sent only over verified TLS, so an `smtp://` URL that has them requires STARTTLS. Messages are sent in
7-bit form, which every server takes.
"""

import base64
import copy
import re
import smtplib
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from email.utils import parseaddr
from urllib.parse import unquote

from hookline.domain.request.url_masks import MASK
from hookline.domain.request.urls import split_url
from hookline.domain.text import printable
from hookline.errors import HooklineError
from hookline.network.resources import shortage_in
from hookline.network.tls import verifying_context

TIMEOUT_SECONDS = 15.0
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
# Servers refuse a recipient for the sender's faults too, often under the same code. These tell the two apart.
_ENHANCED_CODE = re.compile(r"\b5\.\d{1,3}\.\d{1,3}\b")  # RFC 3463
_BAD_MAILBOX = re.compile(r"5\.1\.(0|1|2|3|6|10)|5\.2\.1")
_ABOUT_US = re.compile(r"sender|relay|auth|verif|spam|block|banned|polic|denied|quota|limit|sandbox|not allowed", re.I)


class MailError(HooklineError):
    """`permanent` only if the server says that the recipient does not exist. The operator can cure all else."""

    status, code = 503, "mail_error"
    permanent = content_refused = False


class _Unsupported(smtplib.SMTPException):
    """The server lacks an extension that is needed. The text ends a sentence that begins with the server's name."""


def send_mail(smtp_url: str, message: EmailMessage, *, ca_file: str | None = None) -> None:
    """Succeeds if the server takes the message for at least one of its recipients."""
    message = copy.copy(message)
    message.policy = message.policy.clone(cte_type="7bit")  # parts that hold 8-bit text are encoded as they are written
    with _session(smtp_url, ca_file) as server:
        _check_addresses(server, message)
        server.send_message(message)


def check_mail_server(smtp_url: str, sender: str | None = None, *, ca_file: str | None = None) -> None:
    """Connects, signs in and begins a message from `sender` to itself, but sends nothing."""
    with _session(smtp_url, ca_file) as server:
        if not (address := parseaddr(sender or "")[1]) or not address.isascii():
            return
        code, reply = server.mail(address)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, reply, address)
        code, reply = server.rcpt(address)  # many servers judge the sender only now
        if code >= 500 and not _is_bad_mailbox(code, reply):
            raise smtplib.SMTPSenderRefused(code, reply, address)


@contextmanager
def _session(smtp_url: str, ca_file: str | None) -> Iterator[smtplib.SMTP]:
    url = split_url(smtp_url)
    host, port = url.hostname or "", url.port or _PORTS[url.scheme]
    user, password = unquote(url.username or ""), unquote(url.password or "")
    try:
        with closing(_connect(url.scheme, host, port, ca_file)) as server:
            if "." not in server.local_hostname and server.sock:
                server.local_hostname = _address_literal(server.sock)
            if url.scheme == "smtp+starttls" or (url.scheme == "smtp" and user):
                _start_tls(server, ca_file)
            server.ehlo_or_helo_if_needed()
            if user:
                _sign_in(server, user, password)
            yield server
            with suppress(OSError):  # the server has the message, so a failed QUIT must not cause a second one
                server.quit()
    except (OSError, ValueError) as error:
        what, permanent = _explain(error)
        failure = MailError(printable(f"the mail server {host}:{port} {what.replace(password or MASK, MASK)}"))
        failure.permanent, failure.content_refused = permanent, isinstance(error, smtplib.SMTPDataError)
        raise failure from None


def _connect(scheme: str, host: str, port: int, ca_file: str | None) -> smtplib.SMTP:
    name = socket.gethostname()  # smtplib's default is `getfqdn`, which can stall on DNS
    if scheme == "smtps":
        return smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT_SECONDS, context=verifying_context(ca_file))
    return smtplib.SMTP(host, port, name, timeout=TIMEOUT_SECONDS)


def _address_literal(sock: socket.socket) -> str:
    """What EHLO must give in place of a host name without a domain, as most containers have (RFC 5321, 2.3.5)."""
    address = sock.getsockname()[0].partition("%")[0]
    return f"[IPv6:{address}]" if sock.family == socket.AF_INET6 else f"[{address}]"


def _start_tls(server: smtplib.SMTP, ca_file: str | None) -> None:
    server.ehlo_or_helo_if_needed()
    if not server.has_extn("starttls"):
        raise _Unsupported(
            "does not offer STARTTLS, and credentials are never sent without TLS; in HOOKLINE_SMTP_URL, "
            "use its TLS port, or smtp:// without credentials for a relay that needs none"
        )
    server.starttls(context=verifying_context(ca_file))


def _check_addresses(server: smtplib.SMTP, message: EmailMessage) -> None:
    """An address outside ASCII needs two extensions (RFC 6531). smtplib checks for one and then uses both."""
    addresses = [address.addr_spec for field in ("From", "To") for address in message[field].addresses]
    if not "".join(addresses).isascii() and not (server.has_extn("smtputf8") and server.has_extn("8bitmime")):
        raise _Unsupported(
            "does not offer SMTPUTF8 and 8BITMIME, which an address outside ASCII needs; check HOOKLINE_MAIL_FROM"
        )


def _sign_in(server: smtplib.SMTP, user: str, password: str) -> None:
    if (user + password).isascii():
        server.login(user, password)
        return
    # smtplib encodes credentials as ASCII; PLAIN is defined on UTF-8 (RFC 4616).
    code, reply = server.docmd("AUTH PLAIN", base64.b64encode(f"\0{user}\0{password}".encode()).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)


def _explain(error: Exception) -> tuple[str, bool]:
    """The rest of a sentence about the server, and whether the failure is permanent."""
    if shortage := shortage_in(error):
        return f"was not reached, because this process has run out of resources ({shortage})", False
    match error:
        case _Unsupported():
            return str(error), False
        case smtplib.SMTPRecipientsRefused(recipients=refused) if refused:
            code, reply = min(refused.values())  # the lowest code, so that any temporary refusal leads to another try
            return f"refused the recipient ({_reply(code, reply)})", _is_bad_mailbox(code, reply)
        case smtplib.SMTPDataError(smtp_code=code, smtp_error=reply):
            return f"refused the message ({_reply(code, reply)}); check HOOKLINE_MAIL_FROM", False
        case smtplib.SMTPAuthenticationError(smtp_code=code):
            return f"refused the user name or password ({code}); check HOOKLINE_SMTP_URL", False
        case smtplib.SMTPSenderRefused(smtp_code=code, smtp_error=reply):
            return f"refused the sender ({_reply(code, reply)}); check HOOKLINE_MAIL_FROM and the credentials", False
        case smtplib.SMTPResponseException(smtp_code=code, smtp_error=reply):
            return f"answered {_reply(code, reply)}", False
        case smtplib.SMTPNotSupportedError():
            return f"lacks what is needed ({error}); check the scheme and port in HOOKLINE_SMTP_URL", False
        case ssl.SSLCertVerificationError(verify_message=why):
            return f"has a certificate that cannot be verified ({why}); for a private root, set HOOKLINE_CA_FILE", False
        case ssl.SSLError():
            return "did not speak TLS; smtps:// is usual on port 465, and smtp+starttls:// on 587", False
        case _:
            return f"could not be used ({error}); check that it is up, and HOOKLINE_SMTP_URL", False


def _is_bad_mailbox(code: int, reply: bytes | str) -> bool:
    text = re.sub(r"\S+@\S+", "", _reply(code, reply))  # an address may hold any word
    enhanced = _ENHANCED_CODE.search(text)
    names_mailbox = _BAD_MAILBOX.fullmatch(enhanced[0]) if enhanced else code in (550, 551, 553)
    return code >= 500 and bool(names_mailbox) and not _ABOUT_US.search(text)


def _reply(code: int, text: bytes | str) -> str:
    return f"{code} {' '.join((text.decode(errors='replace') if isinstance(text, bytes) else text).split())}"

"""Email, through the operator's mail server."""

import base64
import smtplib
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from urllib.parse import unquote, urlsplit

from hookline.domain.text import printable
from hookline.domain.urls import MASK
from hookline.errors import HooklineError
from hookline.network.tls import verifying_context

TIMEOUT_SECONDS = 15.0
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


class MailError(HooklineError):
    """`permanent` if the server refused this recipient or message for good. All else may work later."""

    status, code = 503, "mail_error"
    permanent = False


def send_mail(smtp_url: str, message: EmailMessage, *, ca_file: str | None = None) -> None:
    """Succeeds if the server takes the message for at least one of its recipients."""
    with _session(smtp_url, ca_file) as server:
        server.send_message(message)


def check_mail_server(smtp_url: str, *, ca_file: str | None = None) -> None:
    """Connects and signs in, and sends nothing."""
    with _session(smtp_url, ca_file):
        pass


@contextmanager
def _session(smtp_url: str, ca_file: str | None) -> Iterator[smtplib.SMTP]:
    url = urlsplit(smtp_url)
    host, port = url.hostname or "", url.port or _PORTS[url.scheme]
    user, password = unquote(url.username or ""), unquote(url.password or "")
    try:
        with closing(_connect(url.scheme, host, port, ca_file)) as server:
            if "." not in server.local_hostname and server.sock:
                server.local_hostname = _address_literal(server.sock)
            if url.scheme == "smtp+starttls":
                server.starttls(context=verifying_context(ca_file))
            server.ehlo_or_helo_if_needed()
            if user:
                _sign_in(server, user, password)
            yield server
            with suppress(OSError):  # the message is taken; a rude goodbye must not have it sent again
                server.quit()
    except (OSError, ValueError) as error:
        what, permanent = _explain(error)
        failure = MailError(printable(f"the mail server {host}:{port} {what.replace(password or MASK, MASK)}"))
        failure.permanent = permanent
        raise failure from None


def _connect(scheme: str, host: str, port: int, ca_file: str | None) -> smtplib.SMTP:
    name = socket.gethostname()  # smtplib's default is `getfqdn`, which can stall on DNS
    if scheme == "smtps":
        return smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT_SECONDS, context=verifying_context(ca_file))
    return smtplib.SMTP(host, port, name, timeout=TIMEOUT_SECONDS)


def _address_literal(sock: socket.socket) -> str:
    """For a host with a bare name, as most containers are: EHLO may not give one (RFC 5321, 2.3.5)."""
    address = sock.getsockname()[0].partition("%")[0]
    return f"[IPv6:{address}]" if sock.family == socket.AF_INET6 else f"[{address}]"


def _sign_in(server: smtplib.SMTP, user: str, password: str) -> None:
    if (user + password).isascii():
        server.login(user, password)
        return
    # smtplib encodes credentials as ASCII; PLAIN is defined on UTF-8 (RFC 4616).
    code, reply = server.docmd("AUTH PLAIN", base64.b64encode(f"\0{user}\0{password}".encode()).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)


def _explain(error: Exception) -> tuple[str, bool]:
    match error:
        case smtplib.SMTPRecipientsRefused(recipients=refused) if refused:
            code, reply = min(refused.values())  # one recipient worth another try is enough
            # 530 asks for a sign-in or for TLS: the settings are at fault, and can be mended.
            return f"refused the recipient ({_reply(code, reply)})", code >= 500 and code != 530
        case smtplib.SMTPDataError(smtp_code=code, smtp_error=said):
            return f"refused the message ({_reply(code, said)})", code >= 500
        case smtplib.SMTPAuthenticationError(smtp_code=code):
            return f"refused the user name or password ({code}); check HOOKLINE_SMTP_URL", False
        case smtplib.SMTPSenderRefused(smtp_code=code, smtp_error=said):
            return f"refused the sender ({_reply(code, said)}); check HOOKLINE_MAIL_FROM and the credentials", False
        case smtplib.SMTPResponseException(smtp_code=code, smtp_error=said):
            return f"answered {_reply(code, said)}", False
        case smtplib.SMTPNotSupportedError():
            return f"lacks what is needed ({error}); check the scheme and port in HOOKLINE_SMTP_URL", False
        case ssl.SSLCertVerificationError(verify_message=why):
            return f"has a certificate that cannot be verified ({why}); for a private root, set HOOKLINE_CA_FILE", False
        case ssl.SSLError():
            return "did not speak TLS; smtps:// is usual on port 465, and smtp+starttls:// on 587", False
        case _:
            return f"could not be used ({error}); check that it is up, and HOOKLINE_SMTP_URL", False


def _reply(code: int, text: bytes | str) -> str:
    return f"{code} {' '.join((text.decode(errors='replace') if isinstance(text, bytes) else text).split())}"

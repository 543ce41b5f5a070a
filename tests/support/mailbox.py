"""A real SMTP server that keeps what it is sent."""

import email
import email.policy
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.receiver import server_context
from tests.support.waiting import free_port, until


class Mailbox:
    """Runs inside a `with` block, or between `start` and `stop`, always on the same port.

    `scheme` is smtp, smtp+starttls or smtps; the last two need `tls`, as a `Receiver` does. `auth` is a user
    and a password to insist on. `refuse` maps a recipient, or "DATA", to the reply that it gets. `withhold` is
    the set of extensions that EHLO does not offer.
    """

    def __init__(self, scheme="smtp", *, tls=None, auth=None):
        self.port = free_port()
        credentials = f"{quote(auth[0], safe='')}:{quote(auth[1], safe='')}@" if auth else ""
        self.url = f"{scheme}://{credentials}127.0.0.1:{self.port}"
        self.messages = []
        self.recipients = []  # of each message, as its envelope has them
        self.greetings = []  # likewise, the name in its EHLO
        self.contents = []  # likewise, its bytes
        self.logins = []  # the user name of every attempt to sign in
        self.refuse = {}
        self.withhold = set()
        self._auth = auth
        self._controller = None
        self._options = {"auth_require_tls": False, "authenticator": self._authenticate}
        if scheme == "smtps":
            self._options["ssl_context"] = server_context(tls)
        elif scheme == "smtp+starttls":
            self._options |= {"tls_context": server_context(tls), "require_starttls": True}

    def start(self):
        if not self._controller:
            self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="mailbox", **self._options)
            self._controller.start()
        return self

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def wait(self, count=1):
        until(lambda: len(self.messages) >= count, f"{count} emails")
        return list(self.messages)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _authenticate(self, server, session, envelope, mechanism, given):
        self.logins.append(given.login.decode())
        return AuthResult(success=(given.login.decode(), given.password.decode()) == self._auth, handled=False)

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        session.host_name = hostname
        return [line for line in responses if line[4:] not in self.withhold]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self._auth and not session.authenticated:
            return "530 Sign in first"
        if address in self.refuse:
            return self.refuse[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.refuse:
            return self.refuse["DATA"]
        self.recipients.append(list(envelope.rcpt_tos))
        self.contents.append(envelope.content)
        self.greetings.append(session.host_name)
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

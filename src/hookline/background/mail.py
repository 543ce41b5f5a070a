"""Sends the queued email. A letter is leased, sent outside any transaction, and then removed."""

import logging
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from urllib.parse import quote

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from hookline.core import Core
from hookline.dispatch.notices import Notice
from hookline.domain.time import DAY, MINUTE, SECOND, in_words, instant
from hookline.domain.urls import parse_url
from hookline.network.smtp import MailError, send_mail
from hookline.settings import Settings
from hookline.store import notices
from hookline.store.database import DbRow
from hookline.telemetry.logs import log

_LEASE = 3 * MINUTE
_LONGEST_WAIT = 10 * MINUTE
_GIVE_UP_AFTER = 7 * DAY

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Mailer:
    def __init__(self, core: Core, smtp_url: str) -> None:
        self._core, self._smtp_url = core, smtp_url

    def step(self) -> float:
        if not (letter := self._lease()):
            return 0.5
        settings, retry_at = self._core.settings, None
        try:
            send_mail(self._smtp_url, compose(settings, letter), ca_file=settings.ca_file)
        except MailError as error:
            now = self._core.clock()
            if not error.permanent and now - letter.created_at < _GIVE_UP_AFTER:
                retry_at = now + min(int(SECOND * 1.5 ** min(letter.attempts, 20)), _LONGEST_WAIT)
            outcome = "will be tried again" if retry_at else "is given up"
            log(
                logging.WARNING, f"an email was not sent, and {outcome}", workspace=letter.workspace, cause=error.detail
            )
        with self._core.database.write() as tx:
            if retry_at:
                notices.put_off(tx, letter.id, retry_at, letter.attempts + 1)
            else:
                notices.drop_letter(tx, letter.id)
        return 0

    def _lease(self) -> DbRow | None:
        with self._core.database.read() as tx:
            if not notices.next_letter(tx, tx.clock()):
                return None
        with self._core.database.write() as tx:
            if letter := notices.next_letter(tx, tx.clock(), hold=True):
                notices.put_off(tx, letter.id, tx.clock() + _LEASE, letter.attempts)
        return letter


def compose(settings: Settings, letter: DbRow) -> EmailMessage:
    notice, sender = msgspec.json.decode(letter.notice, type=Notice), settings.mail_from or ""
    message = EmailMessage()
    message["Subject"] = f"Your webhook {notice.webhook_id} is {notice.health}"  # no customer's text: filters key on it
    message["From"], message["To"] = sender, letter.recipient
    message["Date"] = format_datetime(instant(letter.created_at))
    message["Message-ID"] = f"<{letter.id}@{parseaddr(sender)[1].rpartition('@')[2]}>"  # the same on a second try
    message["Auto-Submitted"] = "auto-generated"
    values = {
        "notice": notice,
        "host": parse_url(notice.url).host,
        "product": settings.portal_name,
        "pause_after": _for_people(settings.pause_after),
        "link": f"{settings.base_url}/portal/w/{quote(notice.workspace, safe='')}/webhooks/{notice.webhook_id}",
        "facts": _facts(notice),
    }
    message.set_content(_templates.get_template("notice.txt").render(values))
    message.add_alternative(_templates.get_template("notice.html").render(values), subtype="html")
    return message


def _for_people(ms: int) -> str:
    return f"{ms // DAY} days" if ms > DAY and ms % DAY == 0 else in_words(ms)


def _facts(notice: Notice) -> dict[str, str]:
    facts = {
        "Webhook": notice.webhook_id,
        "Description": notice.description,
        "Workspace": notice.workspace,
        "Address": notice.url,
        "Last answer": notice.last_answer,
        "Failing since": f"{notice.failing_since:%Y-%m-%d %H:%M:%S} UTC",
        "Owner": notice.owner_label,
        "Note": notice.escalation_note,
    }
    return {label: value for label, value in facts.items() if value}

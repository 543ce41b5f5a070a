"""The starters keep to each service's limits, and keep an event's text from mentioning or formatting anything."""

import json
import re

import pytest

from hookline.transform.starters import starter
from tests.transform.helpers import run

MARKUP = "<!channel> <@U1> @everyone <at>Ann</at> *b* [a](https://example.com) ``` {{DATE(2026-01-02T03:04:05Z)}} &"
LONG_TYPE = "_a_:" * 32

pytestmark = pytest.mark.parametrize(
    "data",
    [
        {"id": 9007199254740993, "note": MARKUP, MARKUP: {"nested": [MARKUP]}, "": ""},
        {str(number) + "\x01" * 400: "\x01" * 1000 for number in range(30)},  # JSON writes each as six bytes
        {"emoji": "😀" * 5000, "odd": "x" + "😀" * 5000, "entities": "&" * 5000, "fence": "`" * 5000},
        [MARKUP],
        {},
        None,
    ],
    ids=["markup", "many", "long", "list", "empty", "null"],
)


def sent(pool, name, data):
    body = run(pool, starter(name), json.dumps(data), event_type=LONG_TYPE).body
    json.dumps(message := json.loads(body), ensure_ascii=False).encode()  # no emoji was cut in two
    assert ("9007199254740993" in body) == ("9007199254740993" in str(data))
    return message, len(body.encode())


def test_slack(pool, data):
    message, _ = sent(pool, "slack", data)
    header, *sections, context = message["blocks"]
    fields = [field for section in sections for field in section["fields"]]
    assert all(1 <= len(section["fields"]) <= 10 for section in sections)
    assert len(header["text"]["text"]) <= 150
    assert (message["text"], message["mrkdwn"]) == (LONG_TYPE, False)
    for each in (header["text"], *fields, *context["elements"]):
        assert (each["type"], each["emoji"]) == ("plain_text", False)
        assert 1 <= len(each["text"]) <= 2000
        assert not re.search("[<>]|&(?!amp;|lt;|gt;)", each["text"])


def test_discord(pool, data):
    message, _ = sent(pool, "discord", data)
    (embed,) = message["embeds"]
    assert message["allowed_mentions"] == {"parse": []}
    assert len(embed["title"]) <= 256
    assert not re.search(r"(?<!\\)[_:]", embed["title"])
    assert len(embed["description"].encode("utf-16-le")) // 2 <= 4096
    assert re.fullmatch("```\n[^`]+\n```", embed["description"])


def test_teams(pool, data):
    message, size = sent(pool, "teams", data)
    (attachment,) = message["attachments"]
    assert (message["type"], attachment["contentType"]) == ("message", "application/vnd.microsoft.card.adaptive")
    assert size < 28_000
    assert "msteams" not in attachment["content"]
    for block in attachment["content"]["body"]:
        assert block["type"] == "RichTextBlock"
        for inline in block["inlines"]:
            assert inline["type"] == "TextRun"
            assert inline["text"]
            assert not re.search(r"\{\{|</?at>", inline["text"])

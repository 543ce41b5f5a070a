"""A file of events: JSON values one after another, each an event, an array of them, or `{"events": […]}`.

That one rule covers JSON, JSON Lines and what jq prints. Each value is parsed only to find where it ends, and
is then cut out of the text, so that an event's data keeps its bytes.
"""

import json
import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Raw, Struct

from hookline import codec
from hookline.domain.access import Caller
from hookline.domain.json_text import read_json, why_not_json
from hookline.errors import Conflict, HooklineError, Invalid, Malformed, TooLarge
from hookline.models.common import Input
from hookline.models.events import NewEvent
from hookline.operations.drafts import draft
from hookline.settings import Settings

_GAP = re.compile(r"[\s\ufeff]*")  # files that were joined keep their byte-order marks
_LINE_END = re.compile(r"\r\n?|\n")
_WRAPPED = re.compile(r'\{\s*"events"')
_BATCH_FRAME = len('{"events":[]}')
_MOST_ERRORS = 10
_QUOTED_CHARACTERS = 12


class Entry(Struct):
    line: int
    event: NewEvent


class _Wrapped(Input):
    events: list[Raw]


def read_events(content: bytes, settings: Settings, workspace: str | None) -> list[Entry]:
    """Every event, checked as a publish would check it. The error names the line of each fault, up to ten."""
    caller = Caller(actor="cli").within(workspace)
    entries, faults = [], []
    firsts: dict[tuple[str, str], Entry] = {}
    try:
        for line, written in json_values(decoded(content)):
            try:
                entry = Entry(line, codec.decode(written.encode(), NewEvent))
                checked = draft(settings, caller, entry.event)
                if _size(entry) + _BATCH_FRAME > settings.max_batch_bytes:
                    raise TooLarge(f"a batch holds at most {settings.max_batch_bytes:,} bytes; send less")
                if checked.id:
                    _check_repeat(entry, firsts.setdefault((checked.workspace, checked.id), entry))
                entries.append(entry)
            except HooklineError as error:
                faults.append(f"line {line}: {error}")
            if len(faults) == _MOST_ERRORS:
                raise Invalid("and perhaps more")
    except HooklineError as error:
        faults.append(error.detail)
    if faults:
        raise Invalid("\n".join(faults))
    return entries


def batches(entries: Sequence[Entry], settings: Settings) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = _BATCH_FRAME
    for entry in entries:
        size += (needed := _size(entry))
        if batch and (len(batch) == settings.max_batch_events or size > settings.max_batch_bytes):
            yield batch
            batch, size = [], _BATCH_FRAME + needed
        batch.append(entry)
    if batch:
        yield batch


def _size(entry: Entry) -> int:
    return len(codec.encode(entry.event)) + len(",")


def _check_repeat(again: Entry, first: Entry) -> None:
    one, other = again.event, first.event
    if (one.type, one.data, one.callback_url) != (other.type, other.data, other.callback_url):
        raise Conflict(f"line {first.line} has this id too, with other content; give each its own", field="id")


def decoded(content: bytes, encoding: str = "utf-8-sig") -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line}: this is not UTF-8; save the file as UTF-8") from None


def json_values(text: str) -> Iterator[tuple[int, str]]:
    """Each value as it is written, with the line on which it starts."""
    line, counted_to = 1, 0
    for at, written in _spans(text):
        line += len(_LINE_END.findall(text, counted_to, at))
        counted_to = at
        yield line, written


def _spans(text: str) -> Iterator[tuple[int, str]]:
    parse = json.JSONDecoder(parse_int=str, parse_float=str).raw_decode
    if (start := _skip(text, 0)) == len(text):
        raise Invalid("it is empty; give JSON or JSON Lines")
    while start < len(text):
        try:
            _, end = parse(text, start)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise _syntax_error(text, start, error.pos, cause[0].lower() + cause[1:]) from None
        except RecursionError:
            raise Invalid(f"line {_line(text, start)}: the JSON is nested too deeply; flatten it") from None
        at = start
        for written in _members(text, start, end):
            at = text.index(written, at)
            yield at, written
            at += len(written)
        start = _skip(text, end)


def _members(text: str, start: int, end: int) -> list[str]:
    value = text[start:end]
    try:
        if value.startswith("["):
            members = read_json(value.encode(), list[Raw])
        elif _WRAPPED.match(value):
            members = read_json(value.encode(), _Wrapped).events
        else:
            return [value]
    except msgspec.ValidationError:
        raise Invalid(f'line {_line(text, start)}: give "events" an array, and no other key beside it') from None
    except msgspec.DecodeError as error:  # Python's parser takes NaN and Infinity, which are not JSON
        found = re.search(r"byte (\d+)", str(error))
        before = value.encode()[: int(found[1]) if found else 0].decode(errors="ignore")
        raise _syntax_error(text, start, start + len(before), why_not_json(value.encode(), error)) from None
    return [bytes(each).decode() for each in members]


def _syntax_error(text: str, start: int, at: int, cause: str) -> Malformed:
    line, first = _line(text, at), _line(text, start)
    column = at - max(text.rfind("\n", 0, at), text.rfind("\r", 0, at))
    inside = f", in the value that starts on line {first}" if first != line else ""
    there = _LINE_END.split(text[at : at + _QUOTED_CHARACTERS])[0]
    cause += f", at {there!r}" if there else ""
    return Malformed(f"line {line}, column {column}: this is not JSON ({cause}){inside}")


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _line(text: str, at: int) -> int:
    return len(_LINE_END.findall(text, 0, at)) + 1

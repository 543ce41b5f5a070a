"""`hookline webhooks import`, and the files that it reads."""

import json

import pytest

from hookline.cli.webhooks.webhook_file import read_webhooks
from hookline.errors import HooklineError, TooLarge
from hookline.library.methods import Methods
from hookline.models import codec

URL, SECRET = "http://127.0.0.1:9/in", "whsec_" + "a" * 32
CLEAN = f'workspace,externalId,url,eventTypes,description\nacme,007,{URL},"a.b, c.*",Zoë\n'
EXPECTED = {"workspace": "acme", "externalId": "007", "url": URL, "eventTypes": ["a.b", "c.*"], "description": "Zoë"}


@pytest.fixture
def database_kind():
    return "sqlite"


def read(content):
    rows = read_webhooks(content.encode() if isinstance(content, str) else content)
    return [row.problem or json.loads(codec.encode(row.webhook)) for row in rows]


def separated(delimiter):
    return CLEAN.replace(",", delimiter).replace(f"{delimiter} ", ", ")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        separated(";").replace('"', ""),
        "sep=;\n" + separated(";"),
        separated("\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n\n,,,,\n"),
        '"Our" endpoints; by URL,,\n\n' + CLEAN,
        CLEAN.replace("externalId,url,eventTypes", "External ID, URL ,EVENT_TYPES"),
        CLEAN.replace('"a.b, c.*"', '"[""a.b"", ""c.*""]"'),
        CLEAN + "\ufeff" + CLEAN.partition("\n")[0],
        "\ufeff" + json.dumps(EXPECTED | {"secret": None}) + "\r\n\r\n",
        json.dumps([EXPECTED], indent=2).replace("externalId", "external_id"),
    ],
)
def test_every_way_of_saving_gives_the_same_webhook(content):
    assert read(content) == [EXPECTED]


def test_a_cell_is_read_by_its_fields_type():
    header = "externalId;url;ordered;rateLimitPerSecond;maxConcurrency;method;metadata.Team;tls.ca;retryPolicy;headers"
    (row,) = read(f'{header}\n1;{URL};TRUE;0,5;5.0;put;Ops;PEM;alert;"A: 1\nB: 2"')
    assert row == {
        "externalId": "1",
        "url": URL,
        "ordered": True,
        "rateLimitPerSecond": 0.5,
        "maxConcurrency": 5,
        "method": "PUT",
        "metadata": {"Team": "Ops"},
        "retryPolicy": "alert",
        "headers": {"A": "1", "B": "2"},
        "tls": {"ca": "PEM", "clientCertificate": None, "clientKey": None},
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        (b"PK\x03\x04\xff", "it is a workbook"),
        (CLEAN.encode("cp1252"), "line 2: this is not UTF-8"),
        (CLEAN.partition("\n")[2], "no header row"),
        ("url\n", "line 1: add a column externalId"),
        ("Title\nexternalId,url,secrets\n", "line 2: secrets: .* did you mean secret"),
        ("externalId,url,URL\n", "line 1: url: it is given twice"),
        ('externalId,url\n1,"http://a\n2,http://b\n', "line 2: this is not CSV"),
    ],
)
def test_a_fault_of_the_file_names_its_cause(content, message):
    with pytest.raises(HooklineError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (f"1.23457E+11,{URL}", "externalId: a spreadsheet has turned"),
        (f"1,{URL},1.000", "rateLimitPerSecond: 1.000 may be"),
        (f"1,{URL},1,extra", "cell 4 has no column name"),
        ("1", "url: every row needs one"),
    ],
)
def test_an_ambiguous_row_is_not_guessed_at(row, message):
    assert read(f"externalId,url,rateLimitPerSecond\n{row}")[0].startswith(message)


@pytest.mark.parametrize("cell", ["2099-03-04", "2099-03-04T00:00:00Z", "2099-03-04 01:00:00+01"])
def test_a_cell_gives_the_expiry(cli, cell):
    cli("webhooks", "import", "-", stdin=f"workspace,externalId,url,expiresAt\nacme,1,{URL},{cell}".encode())
    (hook,) = cli.rig.library().list_webhooks(workspace="acme")
    assert hook.expires_at.isoformat() == "2099-03-04T00:00:00+00:00"


@pytest.mark.parametrize("cell", ["03/04/2099", "2099-03-04 10:00", "2099-13-04", "30d", "72748"])
def test_an_ambiguous_time_is_not_guessed_at(cell):
    assert read(f"externalId,url,expiresAt\n1,{URL},{cell}")[0].startswith("expiresAt: write a date as in")


def test_it_can_be_run_twice(cli, monkeypatch):
    import_webhooks = Methods.import_webhooks

    def two_at_most(hooks, webhooks, **options):  # so that the file takes several calls
        if len(webhooks) > 2:
            raise TooLarge("the body is too large")
        return import_webhooks(hooks, webhooks, **options)

    monkeypatch.setattr(Methods, "import_webhooks", two_at_most)
    file = f"workspace,externalId,url,secret\n,1,{URL},{SECRET}\nglobex,1,{URL},\n,2,{URL},\n".encode()
    hooks = cli.rig.library()
    assert cli("webhooks", "import", "-", "--dry-run", stdin=file).out.startswith("Would create 3 webhooks")
    assert list(hooks.list_workspaces()) == []
    first = cli("webhooks", "import", "-", stdin=file)
    assert first.out.startswith("Created 3 webhooks") and "no secret in the file: 2" in first.err
    again = cli(
        "webhooks", "import", "-", "--json", stdin=file.replace(b"2,http://127.0.0.1:9", b"2,http://127.0.0.1:7")
    )
    assert again.json() == {"created": 0, "updated": 1, "unchanged": 2}
    (found,) = cli("webhooks", "list", "--external-id", "1", "--json").json()["data"]
    assert hooks.get_secret(found["id"], workspace="acme") == SECRET
    assert found["id"] in cli("search", "1").out


def test_every_bad_row_is_named_and_nothing_is_saved(cli):
    rows = [f"1,{URL},", "2,https://10.0.0.1/,", "", f"1,{URL},", f"3,{URL},short", f",{URL},"]
    done = cli("webhooks", "import", "-", stdin="\n".join(["externalId,url,secret", *rows]).encode())
    named = [line.split(": ")[:2] for line in done.err.splitlines() if line.strip().startswith("line")]
    assert [[line.strip(), key] for line, key in named] == [
        ["line 3", "url"],
        ["line 5", "externalId"],
        ["line 6", "secret"],
        ["line 7", "externalId"],
    ]
    assert (done.code, list(cli.rig.library().list_workspaces())) == (1, [])


def test_the_limit_of_a_workspace_is_checked_over_the_whole_file(shell):
    """One call takes a thousand rows."""
    file = ("externalId,url\n" + "".join(f"{n},{URL}\n" for n in range(1002))).encode()
    done = shell("webhooks", "import", "-", stdin=file, max_webhooks=1001, allow_networks="127.0.0.1/32")
    assert done.code == 1 and "line 1003: workspace default would have too many" in done.err
    assert shell("webhooks", "list", "--json").json()["data"] == []


@pytest.mark.parametrize(("cell", "plain"), [("17.0", "17"), ("17,00", "17"), ("1,234", "1234"), ("1,234.0", "1234")])
def test_an_id_that_looks_like_a_formatted_number_is_refused_with_both_spellings(cell, plain):
    (problem,) = read(f"externalId;url\n{cell};{URL}")
    assert f'write {plain}, or ="{cell}"' in problem
    assert read(f'externalId;url\n="{cell}";{URL}') == [{"externalId": cell, "url": URL}]

"""Follows docs/guide.md from its first block to its last, as it is written but for the ports."""

import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from hookline.settings import load_settings
from tests.portal.visitor import Visitor
from tests.support.waiting import free_port, until

GUIDE = (Path(__file__).parents[2] / "docs/guide.md").read_text()


class Reader:
    """Saves each block that names a file, and types each line of the others."""

    def __init__(self, installation):
        self.installation, self.folder, self.receiver_port = installation, installation.folder, free_port()
        installation.environ["HOOKLINE_PORT"] = str(installation.port)
        installation.environ["PATH"] = f"{Path(sys.executable).parent}:{installation.environ['PATH']}"
        page = GUIDE.replace(":8480", f":{installation.port}").replace(":8481", f":{self.receiver_port}")
        self.sections = [section for section in page.split("\n## ") if "```" in section]

    def follow(self, title):
        """The next section. Returns what its commands printed."""
        section, printed = self.sections.pop(0), ""
        assert title in section.partition("\n")[0]
        for name, old, new in re.findall(r"In `(\S+)`, change `(.+?)` to `(.+?)`", section):
            (self.folder / name).write_text((self.folder / name).read_text().replace(old, new))
        for language, block in re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL):
            if language == "sh":
                printed += "".join(self.type(line) for line in block.splitlines())
            else:
                (self.folder / re.match(r"# (\S+)\n", block)[1]).write_text(block)
        return printed

    def type(self, line):
        if line == "hookline serve":
            self.installation.serve()
        elif line == "hookline listen":
            self.installation.spawn("listen", "--port", str(self.receiver_port))
            self.sees(f":{self.receiver_port}")
        elif exported := re.fullmatch(r"export (\w+)=\$\((.*)\)", line):
            self.installation.environ[exported[1]] = self.type(exported[2]).rstrip("\n")
        else:
            options = {"cwd": self.folder, "env": self.installation.environ, "capture_output": True, "text": True}
            done = subprocess.run(["sh", "-c", line], timeout=60, **options)
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
            return done.stdout
        return ""

    def sees(self, text):
        until(lambda: text in self.installation.log, f"a terminal to show {text}", timeout=30)


def test_the_guide_leads_from_an_empty_folder_to_production(make_installation, cleanup):
    installation = make_installation(database_url=None, admin_token=None, secret_key=None, allow_networks=None)
    reader = Reader(installation)
    first, second = re.findall(r'`(\{"id".*?\})`', GUIDE)

    reader.follow("Start Hookline")
    reader.sees("hla_")
    assert "invoice.paid" in reader.follow("Declare your events")
    reader.follow("Publish in your transaction")
    reader.sees(first)

    reader.follow("Give each program a token")
    customer = cleanup.enter_context(closing(Visitor(installation.url)))
    home = customer.open(reader.follow("Let customers in").strip()).text
    assert "The Shop" in home and f"127.0.0.1:{reader.receiver_port}/in" in home
    assert "invoice.paid" in customer.open("/portal/w/acme/events").text

    assert "1 passed" in reader.follow("Test it")
    reader.follow("Change an event")
    reader.sees(second)
    with installation.client(installation.environ["SHOP_TOKEN"]) as api:
        published = [event["data"] for event in api.get("/v1/events").json()["data"]]
    assert published == [{"id": 9, "cents": 2500}, json.loads(first)]  # and nothing from the shop's own test

    reader.follow("Stage it")
    production = load_settings({}, config=reader.folder / "production.toml", secret_key="k" * 32)
    assert (production.validate_events, list(production.allow_networks)) == ("warn", [])
    reader.follow("Set up alerts")
    assert reader.sections == []

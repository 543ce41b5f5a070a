"""The system's Firefox, driven through Marionette, its built-in WebDriver server. Playwright needs a patched build."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from tests.support.receiver import Receiver
from tests.support.system import need
from tests.support.waiting import until


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()  # the greeting
        self.command("NewSession")

    def command(self, name, **parameters):
        """Each message is JSON, after its length and a colon."""
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, (name, parameters, error["message"])
        return result and result.get("value")

    def find(self, xpath):
        """Waits for the element, also across a navigation, and gives its id."""
        return until(lambda: self._first(xpath), xpath, 60)

    def click(self, text):
        self.command("ElementClick", id=self.find(f"//*[self::a or self::button][normalize-space()='{text}']"))

    def type(self, name, text):
        self.command("ElementSendKeys", id=self.find(f"//*[@name='{name}']"), text=text)

    def evaluate(self, expression):
        return self.command("ExecuteScript", script=f"return {expression}")

    def _first(self, xpath):
        script = """return document.readyState === "complete" &&
            document.evaluate(arguments[0], document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue"""
        try:
            found = self.command("ExecuteScript", script=script, args=[xpath])
        except AssertionError:  # the page was being replaced
            return None
        return found and next(iter(found.values()))

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(profile):
    program = need("firefox")
    with Receiver() as sink:  # the proxy for all but loopback, so that Firefox's own requests go nowhere
        preferences = {"marionette.port": 0, "network.proxy.type": 1, "network.dns.disabled": True}
        for scheme in ("http", "ssl"):
            preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": sink.port}
        (profile / "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
        )
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | {"HOME": str(profile)}, **quiet) as process:
            try:
                announced = profile / "MarionetteActivePort"
                port = until(lambda: announced.exists() and announced.read_text(), "Firefox to start", 120)
                with socket.create_connection(("127.0.0.1", int(port)), 120) as sock, sock.makefile("rwb") as stream:
                    yield Firefox(stream)
            finally:
                process.kill()

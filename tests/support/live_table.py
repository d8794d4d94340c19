"""A server for the browser tests of the live table."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

FIXED_SEED = Path(__file__).with_name("fixed_seed.py")
# Timers run in their order however busy the machine is, which two real clicks do not.
_DOUBLE_CLICK = """(it) => new Promise((done) => {
  setTimeout(() => done(it.click()), 250);
  it.click();
})"""


@contextmanager
def serving(folder, *arguments):
    database = ["--database", f"sqlite:///{folder / 'fights.sqlite'}"]
    arguments = ("--plugin", FIXED_SEED, *arguments)
    command = [sys.executable, "-m", "vambrace", "serve", "--json", *database, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.kill()


class Served:
    """A fight on the shared server, which the GM changes by its routes."""

    def __init__(self, server, scenario):
        self._server, self._routes = server, f"{server['url']}/v1/fights"
        self._made = self._call("", {"scenario": scenario})

    def _call(self, path, body=None):
        key = {"Authorization": f"Bearer {self._server['service_key']}"}
        with urlopen(Request(self._routes + path, body and json.dumps(body).encode(), key)) as got:
            return json.load(got)

    def link(self, player=None):
        token = self._made["players"][player] if player else self._made["gm"]
        return f"{self._server['url']}/table/{self._made['fight']}#{token}"

    def send(self, do, **fields):
        return self._call(f"/{self._made['fight']}/commands", {"do": do, **fields})

    def sent(self, do):
        steps = self._call(f"/{self._made['fight']}/steps")["steps"]
        return [each["command"] for each in steps if (each["command"] or {}).get("do") == do]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def double_click(button):
    button.hover()
    button.evaluate(_DOUBLE_CLICK)


def choose_action(page, name):
    page.locator(".action-list .opener").click()
    page.locator(".deed", has_text=name).first.click()

"""A server for the browser tests of the live table."""

import json
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(folder, *arguments):
    database = ["--database", f"sqlite:///{folder / 'fights.sqlite'}"]
    command = [sys.executable, "-m", "vambrace", "serve", "--json", *database, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.kill()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_action(page, name):
    page.locator(".action-list .opener").click()
    page.locator(".deed", has_text=name).first.click()

"""These tests drive a headless Chromium: the one on PATH, or the one that CHROMIUM names."""

import os
import shutil
from urllib.parse import urljoin

import pytest
from live_table import serving
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from vambrace.cli.main import app

# Milliseconds. Only a test that fails waits this long.
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="session")
def browser():
    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    if path is None:
        pytest.fail("install Chromium, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, each of which makes a fight of its own."""
    with serving(tmp_path_factory.mktemp("server"), "--port", 0) as links:
        yield links


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. An error, or a fetch from elsewhere, fails."""
    pages, complaints = [], []

    def open_page(address, width=1280, on_frame=None):
        page = browser.new_context(viewport={"width": width, "height": 900}).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", complaints.append)
        page.on("dialog", complaints.append)
        page.on(
            "console",
            lambda message: "Content Security" in message.text and complaints.append(message.text),
        )
        own = (urljoin(address, "/v1/fights/"), "blob:")
        page.on(
            "request",
            lambda request: (
                request.is_navigation_request()
                or request.url.startswith(own)
                or complaints.append(request.url)
            ),
        )
        if on_frame:
            page.on("websocket", lambda socket: socket.on("framereceived", on_frame))
        page.goto(address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert complaints == []


@pytest.fixture
def page_of(tmp_path, monkeypatch):
    """Runs a command whose last option takes the page, and returns the page's address."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = CliRunner().invoke(
            app, [*map(str, arguments), "page.html"], catch_exceptions=False
        )
        assert result.exit_code < 2, result.output
        return (tmp_path / "page.html").as_uri()

    return run

"""How long the page of a 10,000-command recording takes to write, to open and to seek."""

import os
import shutil
import tempfile
import time
from pathlib import Path

from long_fight import long_fight
from playwright.sync_api import sync_playwright

from vambrace import GM, Recording
from vambrace.viewer.pages import replay_page

SLOWEST_SEEK = """async () => {
    let slowest = 0;
    for (const step of [9999, 1, 5000, 7500, 2500, 0, 9999]) {
        const start = performance.now();
        window.vambrace.seek(step);
        await new Promise((resolve) => setTimeout(resolve));
        document.body.offsetHeight;
        slowest = Math.max(slowest, performance.now() - start);
    }
    return slowest;
}"""


def main():
    recording = Recording.of(long_fight(10_000))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path, start = Path(folder, "long.html"), time.perf_counter()
        path.write_text(replay_page(recording, GM), encoding="utf-8")
        print(f"written in {time.perf_counter() - start:.1f} s, {path.stat().st_size / 1e6:.1f} MB")
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        page = playwright.chromium.launch(executable_path=chromium, args=quiet).new_page()
        start = time.perf_counter()
        page.goto(path.as_uri())
        page.wait_for_selector(".token")
        print(f"opens in {time.perf_counter() - start:.2f} s")
        print(f"slowest seek {page.evaluate(SLOWEST_SEEK):.0f} ms")


if __name__ == "__main__":
    main()

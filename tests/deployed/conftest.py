"""`vambrace serve` in processes of its own."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest


@pytest.fixture(scope="session", autouse=True)
def _asked_for():
    """Once they are asked for, a missing tool is a failure, so that CI cannot skip them."""
    if "VAMBRACE_TEST_DEPLOYED" not in os.environ:
        pytest.skip("`make test-deployed` runs these")


@pytest.fixture(scope="session")
def key():
    return "the-service-key-of-the-deployment"


@pytest.fixture(scope="module")
def launch():
    with ExitStack() as stack:

        def launch(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.terminate)
            return process

        yield launch


@pytest.fixture(scope="module")
def serve(launch, key):
    def serve(database, count=1):
        """The URL of each server. They start together."""
        command = [sys.executable, "-m", "vambrace", "serve", "--port", "0", "--json"]
        settings = {**os.environ, "VAMBRACE_SERVICE_KEY": key, "VAMBRACE_DATABASE": database}
        servers = [launch(*command, env=settings, stdout=subprocess.PIPE) for _ in range(count)]
        return [json.loads(server.stdout.readline())["url"] for server in servers]

    return serve

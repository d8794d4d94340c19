"""The entry point for pytest. It is loaded in every project where Vambrace is installed.

So it does nothing without `[tool.vambrace]`, and until then uses only what any pytest has.
"""

from __future__ import annotations

import pytest

from vambrace.plugins import has_settings


def pytest_configure(config: pytest.Config) -> None:
    if not has_settings(config.rootpath):
        return
    if getattr(pytest, "version_tuple", (0,)) < (7,):
        raise pytest.UsageError("[tool.vambrace] needs pytest 7.0 or later")
    config.pluginmanager.import_plugin("vambrace.regression.pytest_recordings")

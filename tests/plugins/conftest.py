import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def playwright(missing):
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed")
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def missing():
    """What to call when a browser is not installed."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def chromium(playwright, missing):
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    path = next(filter(None, found), playwright.chromium.executable_path)
    if not Path(path).exists():
        missing("there is no Chromium on the PATH")
    browser = playwright.chromium.launch(
        executable_path=path,
        chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),
        args=["--disable-background-networking"],
    )
    yield browser
    browser.close()

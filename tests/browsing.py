"""Headless Chromium, for the explorer's tests and its benchmark."""

import os
import shutil
from contextlib import contextmanager

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    """The browser that `CHROMIUM` names, or else the one on the PATH."""
    from playwright.sync_api import sync_playwright

    names = filter(None, (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"))
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or name it in CHROMIUM"
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()

import os
import re
import signal
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import sync_playwright
from web.browser import find

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="session")
def address():
    command = [sys.executable, "-m", "stature", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://\S+", server.stderr.readline())[0]
        server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=30)[1].strip() == ""


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (path := find(playwright)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium: install it, or set CHROMIUM to one.")
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, address):
    """A fresh visitor's page, whose console must stay clear."""
    with browser.new_context(base_url=address, viewport={"width": 1280, "height": 1200}) as context:
        page, problems = context.new_page(), []
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda sent: sent.url.startswith((address, "blob:", "data:")) or problems.append(sent.url))
        yield page
        assert problems == []

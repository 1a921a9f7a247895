"""Finding Chromium. Run as a script, it exits 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find(playwright):
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    sys.exit(not found)

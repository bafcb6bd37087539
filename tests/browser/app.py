"""The real app in a process of its own, and a person's view of it in Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from yesbut.campaign import Campaign, open_store

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class App:
    def __init__(self, home, command=None, **env):
        self.home = Path(home)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command or [sys.executable, "-m", "yesbut"]
        self.env = {**os.environ, "YESBUT_HOME": str(home), **env}
        self.log = self.home.with_suffix(".log")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            command = [*self.command, "--port", str(self.port), "--no-browser"]
            self.process = subprocess.Popen(command, env=self.env, cwd=ROOT, stdout=log, stderr=log)
        while self.process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
                return self
            except OSError:
                time.sleep(0.05)
        raise RuntimeError(self.log.read_text())

    def stop(self):
        self.process.kill()
        self.process.wait()

    def new_campaign(self, game="outcasts", opening="play_now", seed=1):
        return Campaign.create(open_store(self.home), game, opening, seed)

    def campaign_on(self, page):
        return Campaign.open(open_store(self.home), parse_qs(urlsplit(page.url).query)["c"][0])


def settled(page):
    """Wait until the script has run and its elements are drawn."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator('[data-stale="true"], [data-testid="stSkeleton"]')).to_have_count(0)
    expect(page.get_by_test_id("stException")).to_have_count(0)


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def say(page, text):
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(text)
    box.press("Enter")

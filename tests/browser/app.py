"""The real app in a process of its own, and a person's view of it in Chromium."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from engine.decisions import NO_ROLL, Action, Answer, picked, plain_answer
from engine.facts import DiceRolled
from engine.runner import Step, propose
from yesbut.campaign import Campaign, open_store

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=30_000)


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class App:
    def __init__(self, home, command=None, script=None, **env):
        self.home = Path(home)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [
            *(command or [sys.executable, "-m", "yesbut"]),
            "--port",
            str(self.port),
            "--no-browser",
        ]
        if script:
            flags = [f"--server.port={self.port}", "--server.address=127.0.0.1", "--server.headless=true"]
            self.command = [sys.executable, "-m", "streamlit", "run", str(script), *flags]
        self.env = {**os.environ, "YESBUT_HOME": str(home), **env}
        self.log = self.home.with_suffix(".log")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=self.home.parent, stdout=log, stderr=log
            )
        while self.process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
                return self
            except OSError:
                time.sleep(0.01)
        raise RuntimeError(self.log.read_text())

    def stop(self):
        self.process.kill()
        self.process.wait()

    def connect(self, server, **settings):
        self.home.mkdir(exist_ok=True)
        saved = {"preset": "custom", "base_url": server.url, "model": "fake", "role": "gm", **settings}
        (self.home / "settings.json").write_text(json.dumps(saved))

    def disconnect(self):
        for name in ("settings.json", "keys.json"):
            (self.home / name).unlink(missing_ok=True)

    @property
    def store(self):
        return open_store(self.home)

    def play(self, campaign, action, *answers):
        """Play behind the page's back. An answer is an option's id, or text."""
        head = campaign.act(action, campaign.head().id)
        for answer in answers:
            typed = head.step.pending.decision.kind != "choose"
            head = campaign.answer(Answer(text=answer) if typed else picked(answer), head.id)

    def finish_move(self, campaign):
        while (head := campaign.head()).step.pending:
            campaign.answer(plain_answer(head.step.pending.decision), head.id)

    def arrange(self, campaign, change):
        """Put the game where a test needs it, in a step of its own. `change` alters a copy of the state."""
        head = campaign.head()
        state = head.step.state.model_copy(deep=True)
        change(state)
        campaign._start_move(head, Step(state, []), Action(move=NO_ROLL, text="I wait"), head.id)

    def deal_card(self, campaign, face, text="I sneak past", move="dont_get_caught", **picks):
        """Leave a card open with `face` on every die: quicker than typing it, where that is not the point."""
        head = campaign.head()
        answers = {key: picked(value) for key, value in {"helps": "talent", **picks}.items()}
        action, card = propose(campaign.game, head.step.state, Action(move=move, text=text, answers=answers))
        campaign.set_draft(action.model_copy(update={"dice": [face] * card.dice}), head.id)
        return campaign

    def new_campaign(self, game="outcasts", opening="play_now", seed=1):
        return Campaign.create(self.store, game, opening, seed)

    def campaign_on(self, page):
        return Campaign.open(self.store, parse_qs(urlsplit(page.url).query)["c"][0])


def settled(page):
    """Wait until the script has run and its elements are drawn."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator('[data-stale="true"], [data-testid="stSkeleton"]')).to_have_count(0)
    expect(page.get_by_test_id("stException")).to_have_count(0)


def animate(page):
    page.evaluate("document.adoptedStyleSheets = []")


def redrawn(page, do):
    """For an input whose effect cannot be seen: wait for the run that it starts to end."""

    def finished(frame):
        message = ForwardMsg.FromString(frame)
        return (
            message.HasField("script_finished")
            and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        )

    # Just after a load, the socket may still be the last page's.
    expect(page.get_by_test_id("stElementContainer").first).to_be_attached()
    settled(page)
    with page.socket.expect_event("framereceived", finished):
        do()
    painted(page)
    settled(page)


def pick(page, box, option):
    """From a drop-down list. Any scroll or redraw closes one, and either may still be under way."""
    settled(page)
    for _ in range(5):
        box.click()
        with suppress(Timeout):
            page.get_by_role("option", name=option).last.click(timeout=3000)
            return
    raise AssertionError(f"The list never offered {option}.")


def painted(page):
    page.evaluate("(async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) })()")


def enter(page, label, text):
    field = page.get_by_role("textbox", name=label)
    redrawn(page, lambda: (field.fill(text), field.press("Enter")))


def box(page):
    return page.get_by_test_id("stChatInputTextArea")


def latest(page):
    return page.locator(".yb-log.latest")


def rolls(campaign):
    facts = (fact for turn in campaign.turns() for fact in turn.facts)
    return [fact for fact in facts if isinstance(fact, DiceRolled) and fact.main]


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def press_until_gone(page, name):
    """For the buttons that scroll, which dock.js hides a frame later."""
    expect(button(page, name)).to_be_visible()
    for _ in range(8):
        if button(page, name).is_visible():
            button(page, name).click()
            painted(page)
    expect(button(page, name)).to_be_hidden()


def view(page, name):
    page.get_by_test_id("stButtonGroup").get_by_text(name, exact=True).click()


def say(page, text):
    box(page).fill(text)
    box(page).press("Enter")


def open_game(app, page, campaign=None):
    campaign = campaign or app.new_campaign()
    page.goto(f"{app.url}/?c={campaign.id}")
    expect(box(page)).to_be_visible()
    settled(page)
    return campaign


def open_card(page, text, face=None, faces=None):
    """Type an action, unless its card is open already. `face` puts that number on every die."""
    if text:
        say(page, text)
        expect(page.locator(".yb-deed")).to_have_text(text)
    settled(page)
    if face or faces:
        unfold(page)
        dice = page.get_by_label("Physical dice")
        count = int(re.search(r"\d", dice.get_attribute("aria-label"))[0])
        dice.fill(faces or ",".join([str(face)] * count))
        dice.press("Enter")
        expect(page.locator(".yb-warning").last).to_contain_text(re.compile("own dice|each die"))
        settled(page)


def unfold(page):
    toggle = page.locator('[class*="st-key-adjust-"] button')
    if toggle.inner_text() == "Adjust":
        toggle.click()
    expect(page.locator(".st-key-card_fields")).to_be_visible()
    settled(page)


def pill(page, field, label):
    """An option on the unfolded card. `field` is a field's key, or "move"."""
    name = "move_" if field == "move" else f"field_{field}_"
    return page.locator(f'.st-key-card_fields [class*="st-key-{name}"] button', has_text=label).first


def roll_with(app, page, face, campaign=None, **card):
    """Open the page on a card that has its dice, and roll it."""
    campaign = open_game(app, page, app.deal_card(campaign or app.new_campaign(), face, **card))
    roll(page, None)
    return campaign


def roll(page, text, face=None, faces=None):
    open_card(page, text, face, faces)
    before = page.locator(".yb-roll.main").count()
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(before + 1)

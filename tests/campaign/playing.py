import threading
import time

from engine.decisions import NO_ROLL, Action, picked
from yesbut.gm.narrator.request import Telling


def do(campaign, move, text="", **fields):
    return campaign.act(Action(move=move, text=text, **fields), campaign.head().id)


def say(campaign, text):
    return do(campaign, NO_ROLL, text)


def pinch(campaign, kind="ginger"):
    return campaign.answer(picked(kind), do(campaign, "pinch", "I pinch one", dice=[6]).id)


def undo(campaign, **how):
    return campaign.undo(campaign.head().id, **how)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)


def settle(campaign):
    until(lambda: not campaign.narration.busy)
    return campaign.head()


class FakeModel:
    """Says half of a telling, and the rest once `go` is set."""

    def __init__(self):
        self.requests, self.threads = [], []
        self.cancelled = 0
        self.go = threading.Event()
        self.go.set()

    def narrate(self, request, settings, on_text, cancelled):
        self.requests.append(request)
        self.threads.append(threading.current_thread())
        half = f"Telling {len(self.requests)}."
        on_text(half)
        if self._held(self.go, cancelled):
            return Telling(text=half, narrator="model")
        return Telling(text=f"{half} Done.", narrator="model", messages=[("user", half)], tokens_in=7)

    def _held(self, gate, cancelled):
        while not gate.wait(0.005):
            if cancelled():
                self.cancelled += 1
                return True
        return False

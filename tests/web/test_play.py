import json
import threading

import pytest
from streamlit.testing.v1 import AppTest

from engine.decisions import Action, picked
from engine.facts import Shown
from engine.runner import Step, propose
from tests.fake_server import FakeServer, Reply
from yesbut.campaign import Campaign, open_store
from yesbut.web.play import log


def play():
    from yesbut.web.play import page

    page.page()


def opened(campaign, **state):
    app = AppTest.from_function(play, default_timeout=60)
    for key, value in {"campaign": campaign.id, **state}.items():
        app.session_state[key] = value
    assert not app.run().exception
    return app


def drawn(app):
    return "".join(each.proto.body for each in app.get("html"))


def reading(**card):
    fields = [{"key": key, "values": [value]} for key, value in card.items()]
    return json.dumps({"kind": "menu", "card": fields})


@pytest.fixture
def lab():
    return Campaign.create(open_store(), "mad-science", "play_now", seed=1)


@pytest.fixture
def server(lab, monkeypatch):
    with FakeServer() as fake:
        for name, value in fake.environment("gm").items():
            monkeypatch.setenv(name, value)
        yield fake
        lab.narration.finish()


def correcting(lab, text=""):
    move = next(move for move in lab.game.moves if move.corrects)
    head = lab.act(Action(move=move.id, text=text), lab.head().id)
    return head, next(each for each in head.step.pending.decision.options if "Feelings" in each.label)


def test_a_line_typed_at_a_choice_is_echoed_and_the_buttons_wait(lab, server):
    hold = threading.Event()
    head, option = correcting(lab)
    server.queue(Reply(chunks=[hold, reading(pick=option.id)]))
    lab.ask_gm("the thing about my moods", head.id)
    app = opened(lab)
    page, labels = drawn(app), [each.label for each in app.button]
    hold.set()
    assert "the thing about my moods" in page and "The GM is reading it" in page
    assert not any("Feelings" in label for label in labels)
    assert any("let the house GM read it" in label for label in labels)


def test_a_line_that_answers_several_questions_is_shown_once(lab, server):
    line = "my Feelings should be zero"
    head, option = correcting(lab, line)
    server.queue(reading(pick=option.id, then="0"))
    lab.ask_gm(line, head.id)
    lab.narration.finish()
    shown = log.latest(lab, list(lab.turns(head.depth)))
    assert not lab.head().step.state.lead.marked
    assert (shown.count(line), shown.count("yb-said"), shown.count("Taken as")) == (1, 1, 2)


def test_a_blocked_card_shows_only_the_field_that_it_wants(lab):
    head = lab.head()
    state = head.step.state.model_copy(deep=True)
    state.lead.mad = state.lead.must_act = True
    head = lab._start_move(head, Step(state, []), Action(move="none", text="I wait"), head.id)
    action = Action(move="stunt", text="I leap", answers={"mania": picked("no")})
    lab.set_draft(propose(lab.game, state, action)[0], head.id)
    app = opened(lab)
    [field] = app.get("button_group")
    assert "field_mania" in field.key and not app.text_input
    assert {each.label: each.disabled for each in app.button if each.label in ("Roll", "Adjust")} == {
        "Roll": True,
        "Adjust": False,
    }


def test_the_opening_card_agrees_with_the_bar(lab):
    head = lab.head()
    panels = (fact.panel for fact in head.facts if isinstance(fact, Shown))
    card = next(panel for panel in panels if panel.kind == "character")
    assert card.meters[0].value == lab.game.sheet(head.step.state).strip[0].value == 2


def test_the_notebook_uses_the_games_word_for_its_chapters(lab):
    [parts] = opened(lab, notebook_open=lab.id).get("button_group")
    assert "Episodes" in parts.options and "Missions" not in parts.options

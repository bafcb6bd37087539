import json
import re
from random import Random

import pytest

from engine.decisions import Answer, picked, plain_answer
from engine.games import get_game
from engine.notes import Note
from tests.campaign.playing import do, undo
from yesbut.campaign import Campaign, Store
from yesbut.campaign.human_gm import markup, posts

MOVES = {"outcasts": "avoid_danger", "mad-science": "stunt"}


def roll(campaign, text, actor="Bo"):
    turn = do(campaign, MOVES[campaign.game.id], text, answers={"actor": picked(actor)})
    while pause := campaign.head().step.pending:
        campaign.answer(plain_answer(pause.decision), campaign.head().id)
    return next(fact for fact in turn.facts if getattr(fact, "main", False))


def text_of(campaign, style="Markdown", **how):
    return markup.written(posts.unposted(campaign), markup.STYLES[style], **how)


def post(campaign):
    posts.mark(campaign, posts.unposted(campaign).span[1])


def test_a_post_has_who_did_what_with_the_dice_and_only_what_is_new(seat, store):
    campaign = seat()
    roll(campaign, "I leap the ditch", "Ada")
    post(campaign)
    assert text_of(campaign) == ""
    dice = roll(campaign, "I climb the crane")
    text = text_of(Campaign.open(Store(store.database.path.parent), campaign.id), "BBCode")
    assert text.startswith("[b]Bo:[/b] “I climb the crane”") and "ditch" not in text
    faces = re.search(rf"Bo rolls {dice.label} \((.*?)\) → “{re.escape(dice.receipt)}”", text)[1]
    assert list(map(int, re.findall(r"\d", faces))) == dice.faces
    posts.unmark(campaign, posts.marks(campaign)[-1])
    assert "ditch" in text_of(campaign)


def test_undoing_what_was_posted_makes_the_next_post_a_correction(seat):
    campaign = seat()
    roll(campaign, "I leap the ditch")
    roll(campaign, "I climb the crane", "Ada")
    post(campaign)
    undo(campaign, whole_move=True)
    assert text_of(campaign) == "" and posts.unposted(campaign).undone
    while campaign.can_redo:
        campaign.redo(campaign.head().id)
    assert text_of(campaign) == "" and not posts.unposted(campaign).undone
    undo(campaign, whole_move=True)
    roll(campaign, "I swim for it", "Ada")
    text = text_of(campaign)
    assert "taken back" in text and "swim" in text and "ditch" not in text and "crane" not in text
    post(campaign)
    assert not posts.unposted(campaign).undone


def test_in_any_play_only_quoted_words_are_in_the_second_person_and_no_secret_shows(store, game):
    campaign, bot = Campaign.create(store, game.id, "play_now", 2), game.bot(Random(2))
    do(campaign, "none", "Hm", told=True, notes=[Note(kind="person", name="Walrus", secret="A walrus")])
    for _ in range(90):
        head = campaign.head()
        if pause := head.step.pending:
            campaign.answer(bot.answer(head.step.state, pause.decision), head.id)
        elif action := bot.act(head.step.state):
            campaign.act(action, head.id)
    while pause := campaign.head().step.pending:
        campaign.answer(plain_answer(pause.decision), campaign.head().id)
    text = text_of(campaign)
    assert text.count("🎲") == sum(f.kind == "dice_rolled" for t in campaign.turns() for f in t.facts) > 20
    assert re.findall(r"(?i)\byour?\b", re.sub("“.*”", "", text)) == []
    whole = text_of(campaign, narration=True)
    assert "alrus" not in whole and "\n> " in whole and "\n> " not in text


def test_typed_markup_stays_text(seat):
    campaign = seat([{"name": "[b]*Bo*"}])
    roll(campaign, "[/b][url=x]hi[/url] <img> **now** @all `x`", "[b]*Bo*")
    assert set(re.findall(r"\[.*?\]", text_of(campaign, "BBCode"))) == {"[b]", "[/b]"}
    assert r"\[url=x\]hi\[/url\] \<img\> \*\*now\*\* \@all \`x\`" in text_of(campaign)
    assert not re.search(r"(?<!\\)[\[<`@]", text_of(campaign))


@pytest.mark.parametrize("style", markup.STYLES)
def test_a_model_retells_it_without_the_notebook_and_the_dice_stay_the_engines(seat, server, style):
    campaign = seat()
    campaign.notebook.write(Note(kind="person", name="Bo", secret="A walrus"), pinned=True)
    dice = roll(campaign, "I climb the crane")
    server.default = json.dumps({"story": "Bo climbs [i]high.\n\nAda looks away."})
    story = posts.retold(campaign, posts.unposted(campaign))
    [prompt] = [each.prompt for each in server.requests if "third person" in each.prompt]
    assert "climb the crane" in prompt and "walrus" not in prompt
    text = text_of(campaign, style, story=story)
    assert text.startswith("Bo climbs") and "[i]" not in text and "“I climb" not in text
    assert f"Bo rolls {dice.label}" in text


def test_a_long_backlog_gives_its_end_and_says_so(seat, monkeypatch):
    monkeypatch.setattr(posts, "MOST_TURNS", 2)
    campaign = seat()
    for word in ("one", "two", "three"):
        do(campaign, "none", f"I hum tune {word}", told=True)
    assert posts.unposted(campaign).skipped == 2
    assert re.findall(r"tune (\w+)", text_of(campaign)) == ["two", "three"]


@pytest.mark.parametrize("game", [get_game("outcasts")])
def test_the_gms_own_words_are_posted_once_they_are_told_and_what_is_stored_up_is_not(seat):
    campaign = seat()
    answers = {"actor": picked("Bo"), "helps": picked("talent")}
    head = do(campaign, "avoid_danger", "I leap", answers=answers, dice=[2])
    head = campaign.answer(plain_answer(head.step.pending.decision), head.id)
    for given in (picked("own"), Answer(text="A bailiff serves a writ.")):
        head = campaign.answer(given, head.id)
    assert "bailiff" not in text_of(campaign)
    post(campaign)
    [debt] = [each.id for each in head.step.pending.decision.options if "come back" in each.label]
    for given in (picked(debt), Answer(text="A writ"), Answer(text="They take the ferry")):
        head = campaign.answer(given, head.id)
    assert re.findall(r"GM:\*\* “(.*)”", text_of(campaign)) == ["A bailiff serves a writ."]
    assert "ferry" not in text_of(campaign, narration=True)

from itertools import islice

from engine.games.outcasts.game import GAME
from engine.games.outcasts.views.panels import character_panel
from engine.simulation import play
from tests.engine.games.outcasts.playing import Play, hero, take


def secrets(state):
    scene, hidden = state.scene, []
    if scene:
        hidden += [text for key, text in scene.answers if key not in scene.asked]
        hidden += [each.text for each in scene.obstacles if not each.revealed]
    unmet = [each for each in state.mercenaries if not each.known]
    return hidden + [f"{each.trade}: {each.look}" for each in unmet]


def test_what_is_unrevealed_reaches_neither_the_sheet_nor_the_narrator():
    play = take(Play.home(), "fresh").do("none", text="What is here?")
    shown = play.story + GAME.sheet(play.state).model_dump_json() + GAME.brief(play.state).model_dump_json()
    secrets = [
        *play.scene.answers.model_dump().values(),
        play.scene.obstacles[1].text,
    ]
    assert not any(secret in shown for secret in secrets)


def test_nothing_unrevealed_is_in_a_brief_a_memory_or_a_story():
    hired_unseen = 0
    for played in islice(play(GAME, 3), 200):
        state = played.step.state
        told = GAME.brief(state).model_dump_json() + "".join(f.model_dump_json() for f in played.step.facts)
        assert not [secret for secret in secrets(state) if secret in told]
        hired_unseen += any(not each.known for each in state.mercenaries)
    assert hired_unseen


def test_the_sheet_shows_skilleds_choices_and_the_perk_behind_a_custom_one():
    me = hero("skilled", perk_name="Knack", skilled_trait="tool", skilled_move="look_around")
    entry = character_panel(Play().state, me).entries[3]
    assert "Knack" in entry.label and "Skilled" in entry.label and "tool, on Look Around" in entry.text


def test_the_card_warns_before_a_bystander_is_attacked():
    play = Play(free_play=True)
    play.scene.obstacles = []
    assert "tea lady" in play.card("get_violent", target="person:the tea lady").warnings[0]
    assert not play.card("get_violent").warnings

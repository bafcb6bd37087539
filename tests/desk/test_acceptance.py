from random import Random

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer
from engine.desk.cards import offer
from engine.games import all_games
from engine.games.outcasts.rules.effects import MOST_SCENE_TRAITS
from engine.games.outcasts.state.missions import Debt
from tests.desk.dealing import MAD, OUTCASTS, accepted, at_home, beside, deal, every_idea, opened, play
from yesbut.campaign import Campaign
from yesbut.campaign.exchange.verify import verify
from yesbut.desk import acceptance, cards
from yesbut.desk.board import Board


def card_of(kind, seed=0):
    return deal(kind, seed=seed)[0]


def idea_of(effect, at, game=OUTCASTS, **more):
    found = every_idea(beside(game, at.state), **{"outcome": "failure", **more})
    return next(card for card in found if card.data["effect"] == effect)


def written(board, kind, **texts):
    saved = board.write_own(board.background().desk.kinds[kind].card(texts))
    return saved, acceptance.accept(board, saved.id, board.campaign.head().id)


def as_it_stands(board, card_id):
    saved = board.get(card_id)
    return acceptance.in_play(board, saved, acceptance.turns(board, saved))


def mark(board, card_id, key, on=True):
    acceptance.change(board, card_id, as_it_stands(board, card_id).changed(key, marked=on), key)
    return board.campaign.head().step.state


def test_a_mercenary_enters_as_a_foe_whose_stunts_are_offered():
    card = cards.edit(card_of("mercenary"), {"name": "Big {Sue}", "stunt1_effect": "Alarm +1"})
    at = play(OUTCASTS, opened(), offer(card.changed("stunt3", marked=True)))
    mercenary = at.state.mercenary(at.state.here.faced[0])
    assert [stunt.name for stunt in mercenary.working] == [card["stunt1"], card["stunt2"]]
    stunt = idea_of("alarm", at)
    assert f"{card['stunt1']}!" in stunt["effect"] and accepted(stunt, at).mission.alarm == 1


def test_ticking_an_accepted_stunt_breaks_it_in_play_and_undo_mends_it(table):
    campaign, [saved] = table.campaign, table.generate("mercenary")
    acceptance.accept(table, saved.id, campaign.head().id)
    assert list(mark(table, saved.id, "stunt2").mercenaries[0].broken) == [saved.card["stunt2"]]
    campaign.undo(campaign.head().id)
    assert not as_it_stands(table, saved.id).field("stunt2").marked
    mark(table, saved.id, "stunt1")
    assert not mark(table, saved.id, "stunt1", on=False).mercenaries[0].broken
    mark(table, saved.id, "stunt1")
    state = mark(table, saved.id, "stunt2")
    assert state.mercenaries and not [foe for foe in state.here.faced if foe.mercenary]
    assert not mark(table, saved.id, "stunt3").mercenaries
    assert verify(campaign).differences == []


def test_an_accepted_card_remembers_it_until_it_is_undone(table):
    campaign, (first, second) = table.campaign, table.generate("npc", count=2)
    for saved in (first, second):
        turn = acceptance.accept(table, saved.id, campaign.head().id)
    assert {first.card.name, second.card.name} <= {each.name for each in turn.step.state.company}
    with pytest.raises(IllegalInput, match="in the campaign already"):
        acceptance.accept(table, first.id, turn.id)
    campaign.undo(turn.id)
    assert acceptance.turns(table, table.get(first.id)) and not acceptance.turns(table, table.get(second.id))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_gms_secrets_reach_the_notebook_and_not_the_story(board, game):
    campaign = Campaign.create(board.store, game.id, "play_now", 1)
    board = Board(board.store, game, campaign)
    for kind in ("note", "secret", "person", "location", "thread", "clock"):
        texts = {"text": "Hush note"} if kind == "note" else {"name": f"The {kind}", "secret": f"Hush {kind}"}
        saved, turn = written(board, kind, **texts)
        assert "Hush" not in turn.story + turn.said + str([fact.receipt for fact in turn.facts])
        assert f"Hush {kind}" in [each.secret for each in campaign.notebook.entries(secrets=True)]
    assert "Hush" not in str(campaign.notebook.entries())
    mark(board, saved.id, "box1")
    assert "1 of 4" in campaign.notebook.find("The clock").text
    mark(board, saved.id, "secret")
    assert "Hush clock" in campaign.head().story and campaign.notebook.find("The clock").secret


def test_the_gms_own_scene_opens_and_its_answers_are_revealed_in_play(table):
    texts = {"name": "The Salt", "text": "It sings.", "hidden": "A hatch.", "obstacle1": "A Listener waits."}
    saved, turn = written(table, "scene", **texts, obstacle1_name="the Listener", obstacle1_kind="heavy")
    [foe] = turn.step.state.here.faced
    assert (turn.step.state.here.name, foe.name, foe.rank) == ("The Salt", "the Listener", "heavy")
    assert "hatch" not in turn.story
    assert (
        mark(table, saved.id, "hidden").here.asked == ["hidden"] and "A hatch." in table.campaign.head().story
    )


def test_traits_items_jobs_and_places_are_real():
    trait, item, job, place = map(card_of, ("scene-trait", "item", "job", "place"))
    assert accepted(trait).here.traits[-1].name == trait.name
    gear = accepted(item).party[0].items[-1]
    assert gear.name.casefold() == item.name.casefold() and gear.kind in item["price"].casefold()
    assert accepted(job, at_home()).mission.job.goal == job["goal"]
    assert accepted(cards.edit(job, {"site": "The moon"}), at_home()).mission.job.where == "The moon"
    assert accepted(place, at_home()).leads[-1].text == place["text"]


def test_the_desk_has_plays_limit_on_traits():
    at = opened()
    for card in deal("scene_trait", 12):
        at = play(OUTCASTS, at, offer(card))
    assert len(at.state.here.traits) == MOST_SCENE_TRAITS


def test_a_consequence_does_what_its_card_says():
    at = opened()
    assert len(accepted(idea_of("lose_item", at), at).party[0].items) == len(at.state.party[0].items) - 1
    assert accepted(idea_of("harm", at, move="avoid_danger"), at).party[0].harm == 1
    assert accepted(idea_of("ally", at, move="avoid_danger"), at).companion.hurt
    assert accepted(idea_of("foe", at), at).here.faced[0].hostile
    assert accepted(idea_of("turn_scene", at), at).here.hindrances
    assert accepted(idea_of("wreck", at, move="breaker", outcome="4-5"), at).here.hindrances
    after = accepted(idea_of("turn_scene", at, outcome="critical", prompt="goo"), at)
    assert after.debts[0].kind == "threat" and after.party[0].experiences


def test_the_debt_on_the_card_is_the_one_called_in():
    at = opened()
    at.state.debts = [
        Debt(kind="trouble", label=name, later=f"The {name} is back.") for name in ("goat", "bill")
    ]
    card = next(
        each for each in every_idea(beside(state=at.state), outcome="miss") if "bill" in each["effect"]
    )
    assert [debt.label for debt in accepted(card, at).debts] == ["goat"]


def test_an_effect_in_the_gms_own_words_is_told_and_not_dealt():
    at = opened()
    assert (
        accepted(cards.edit(idea_of("harm", at, move="avoid_danger"), {"effect": "Only a fright"}), at)
        .party[0]
        .harm
        == 0
    )


def test_mad_science_cards_are_real():
    at = opened(MAD)
    invention, being, rival, discovery = map(card_of, ("invention", "being", "rival", "discovery"))
    assert accepted(invention, at, MAD).lead.assets[-1].betrayal in invention["flaw"]
    assert accepted(being, at, MAD).obstacle.being.problem == being["problem"]
    assert accepted(rival, at, MAD).episode.rival.finale == rival["finale"]
    assert discovery["text"] in accepted(discovery, at, MAD).known
    after = accepted(idea_of("danger", at, MAD), at, MAD)
    assert (after.danger, len(after.lead.marked)) == (at.state.danger + 1, len(at.state.lead.marked) + 1)
    assert accepted(idea_of("danger", at, MAD, as_written=True), at, MAD).danger == at.state.danger
    assert accepted(idea_of("injury", at, MAD), at, MAD).lead.burdens[-1].kind == "injury"
    ally = at.state.allies[0].name
    after = accepted(idea_of("hurt_other", at, MAD, line=f"{ally} holds the ladder"), at, MAD)
    assert after.allies[0].hurt and after.hurt


@pytest.mark.parametrize(
    ("kind", "where", "why"),
    [
        ("scene-trait", at_home, "needs an open scene"),
        ("job", opened, "Finish or abort"),
        ("part", opened, "No project"),
        ("rival", opened, "another game"),
    ],
)
def test_a_card_is_refused_where_it_cannot_enter(kind, where, why):
    with pytest.raises(IllegalInput, match=why):
        accepted(card_of(kind), where())


def test_a_broken_card_or_a_heros_name_is_refused():
    at, card = opened(), card_of("mercenary")
    for action in (
        Action(move="accept"),
        Action(move="accept", answers={"card": Answer(fields={"json": "[1"})}),
        offer(card.model_copy(update={"fields": card.fields[:3]})),
        offer(card.changed("name", text=at.state.party[0].name.upper())),
        offer(idea_of("alarm", at).model_copy(update={"data": {"effect": "win"}})),
    ):
        with pytest.raises(IllegalInput):
            runner.act(OUTCASTS, at, action)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_whatever_is_offered_in_a_scene_can_be_accepted_there(game):
    at = opened(game)
    for move, angle in game.desk().tables.moves.items():
        for outcome in angle.results if move != "meddle" else ():
            found = every_idea(beside(game, at.state), move=move, outcome=outcome)
            for card in {each.data["cost"]: each for each in found}.values():
                accepted(card, at, game)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_play_goes_on_whatever_is_accepted(game):
    luck, desk, at, entered = Random(1), game.desk(), opened(game), 0
    bot = game.bot(luck)
    for turn in range(50):
        move, angle = luck.choice([*desk.tables.moves.items()])
        try:
            found = every_idea(beside(game, at.state), move=move, outcome=luck.choice([*angle.results]))
            found = found[:20] if turn % 2 and found else deal(luck.choice(desk.dealt).id, seed=turn)
            at = play(game, at, offer(luck.choice(found)))
            entered += 1
        except IllegalInput:
            pass
        assert game.sheet(at.state).title and game.brief(at.state)
        if (action := bot.act(at.state)) is None:
            break
        at = runner.act(game, at, action)
        while at.pending:
            at = runner.answer(game, at, bot.answer(at.state, at.pending.decision))
    assert entered > 10

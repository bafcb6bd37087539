from random import Random

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer, picked, plain_answer
from engine.desk import offer
from engine.games import all_games, get_game
from engine.games.outcasts.state import Debt
from yesbut.campaign.exchange.verify import verify
from yesbut.desk import generating
from yesbut.desk.brainstorming import Query, ranked, settled
from yesbut.desk.generating import find_kind, generate

OUTCASTS, MAD = get_game("outcasts"), get_game("mad-science")


def play(game, at, action):
    at = runner.act(game, at, action)
    while at.pending:
        at = runner.answer(game, at, plain_answer(at.pending.decision))
    return at


def opened(game=OUTCASTS, seed=1):
    return play(game, runner.begin(game, seed), Action(move="play_now"))


def at_home():
    return play(OUTCASTS, opened(), Action(move="abort"))


def card_of(kind, seed=0):
    return next(generate(*find_kind(kind), seed=seed))


def accepted(card, at=None, game=OUTCASTS):
    return play(game, at or opened(game), offer(card)).state


def idea_of(sort, at, game=OUTCASTS, **asked):
    query = settled(Query(game=game.id, situation="it slips", **{"outcome": "failure", **asked}))
    return next(idea for _, idea in ranked(query, at.state) if idea.sort == sort).card()


def test_a_mercenary_enters_as_a_foe_whose_stunts_work():
    card = generating.edit(card_of("mercenary"), {"name": "Big {Sue}", "stunt1_effect": "Alarm +1"})
    at = play(OUTCASTS, opened(), offer(card.changed("stunt3", marked=True)))
    mercenary = at.state.mercenary(at.state.here.faced[0])
    assert [stunt.name for stunt in mercenary.working] == [card["stunt1"], card["stunt2"]]
    stunt = idea_of("alarm", at)
    assert f"{card['stunt1']}!" in stunt["effect"]
    assert accepted(stunt, at).mission.alarm == 1
    moves = []
    for seed in range(20):
        at = play(OUTCASTS, opened(seed=seed), offer(card))
        action, roll = runner.propose(OUTCASTS, at.state, Action(move="avoid_danger", text="I run"))
        miss = runner.act(OUTCASTS, at, action.model_copy(update={"dice": [2] * roll.dice}))
        moves += [
            fact.move
            for fact in runner.answer(OUTCASTS, miss, picked("take")).facts
            if fact.kind == "gm_moved"
        ]
    assert moves.count("stunt") >= 5


def test_traits_items_scenes_and_npcs_are_real():
    trait, item, scene, npc = map(card_of, ("scene-trait", "item", "scene", "npc"))
    assert accepted(trait).here.traits[-1].name == trait.name
    gear = accepted(item).party[0].items[-1]
    assert gear.name.casefold() == item.name.casefold() and gear.kind in item["price"].casefold()
    here = accepted(scene).here
    assert (here.name, here.answers.hidden, here.faced[0].text) == (
        scene.name,
        scene["hidden"],
        scene["obstacle1"],
    )
    assert accepted(npc).company[-1].name == npc.name


def test_a_job_starts_a_mission_and_a_place_becomes_a_lead():
    job, place = card_of("job"), card_of("place")
    assert accepted(job, at_home()).mission.job.goal == job["goal"]
    assert accepted(place, at_home()).leads[-1].text == place["text"]


def test_a_consequence_does_what_its_card_says():
    at = opened()
    hero = at.state.party[0]
    assert len(accepted(idea_of("lose_item", at), at).party[0].items) == len(hero.items) - 1
    assert accepted(idea_of("harm", at), at).party[0].harm == 1
    assert accepted(idea_of("ally", at), at).companion.hurt
    assert accepted(idea_of("foe", at), at).here.faced[0].hostile
    assert accepted(idea_of("turn_scene", at), at).here.hindrances
    after = accepted(idea_of("alarm", at, outcome="critical", prompt="goo"), at)
    assert after.mission.alarm == 1 and "goo" in after.debts[0].label and after.party[0].experiences


def test_the_debt_on_the_card_is_the_one_called_in():
    at = opened()
    at.state.debts = [
        Debt(kind="trouble", label=label, later=f"The {label} is back.") for label in ("goat", "bill")
    ]
    query = settled(Query(game="outcasts", situation="the bill", outcome="failure"))
    card = next(idea for _, idea in ranked(query, at.state) if "comes due: bill" in idea.effect).card()
    after = accepted(card, at)
    assert ([debt.label for debt in after.debts], after.here.hindrances) == (["goat"], ["bill"])


def test_an_effect_in_the_gms_own_words_is_told_and_not_dealt():
    at = opened()
    card = generating.edit(idea_of("harm", at), {"effect": "Only a fright"})
    assert accepted(card, at).party[0].harm == 0


def test_mad_science_cards_are_real():
    at = opened(MAD)
    invention, being, rival, discovery = map(card_of, ("invention", "being", "rival", "discovery"))
    assert accepted(invention, at, MAD).lead.assets[-1].betrayal in invention["flaw"]
    assert accepted(being, at, MAD).obstacle.being.problem == being["problem"]
    assert accepted(rival, at, MAD).episode.rival.finale == rival["finale"]
    assert discovery["text"] in accepted(discovery, at, MAD).known
    assert accepted(idea_of("danger", at, MAD), at, MAD).danger == at.state.danger + 1
    assert accepted(idea_of("injury", at, MAD), at, MAD).lead.burdens[-1].kind == "injury"


@pytest.mark.parametrize(
    ("kind", "where", "why"),
    [
        ("scene-trait", at_home, "needs an open scene"),
        ("scene", at_home, "Take a job first"),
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


def test_nothing_changes_until_a_card_is_accepted_and_then_it_can_be_undone(table):
    campaign, start = table.campaign, table.campaign.head()
    [held] = table.generate("mercenary")
    table.brainstorm("at the gate")
    assert campaign.head().id == start.id
    turn = table.accept(held.id, start.id)
    assert turn.step.state.here.faced[0].name == held.card.name
    assert verify(campaign).differences == []
    assert campaign.undo(turn.id).step.state == start.step.state


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("seed", range(2))
def test_play_goes_on_whatever_is_accepted(game, seed):
    luck, desk, at, entered = Random(seed), game.desk(), opened(game, seed), 0
    bot = game.bot(luck)
    for turn in range(40):
        angle = luck.choice(desk.angles)
        asked = Query(
            game=game.id, situation="the guard", move=angle.id, outcome=luck.choice([*angle.outcomes])
        )
        cards = [idea.card() for _, idea in ranked(settled(asked), at.state)[:: luck.randint(5, 9)]]
        cards = cards if turn % 2 and cards else list(generate(game, luck.choice(desk.kinds), seed=turn))
        try:
            at = play(game, at, offer(luck.choice(cards)))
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


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_deeds_ideas_can_enter_a_campaign(game):
    at = opened(game)
    for cues in game.desk().deeds().values():
        query = settled(Query(game=game.id, situation=f"They {cues[0].rstrip('*')} a gnu", outcome="failure"))
        ideas = [idea for _, idea in ranked(query, at.state) if idea.source == "deed"]
        assert ideas and all(accepted(idea.card(), at, game) != at.state for idea in ideas)


def test_a_fight_that_names_nobody_is_with_whoever_is_in_the_way():
    state = next(
        state for seed in range(40) if (state := opened(seed=seed).state).here.faced[0].kind == "person"
    )
    query = settled(Query(game="outcasts", situation="A wild swing", move="get_violent"))
    told = " ".join(idea.text for _, idea in ranked(query, state))
    assert f"{state.here.faced[0].name} bites you" in told and "your opponent" not in told

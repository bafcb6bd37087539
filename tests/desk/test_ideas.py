import re

import pytest

from engine.desk.ideas import Reading
from engine.games import all_games
from engine.games.outcasts.rules.costs import legal_effects
from engine.games.outcasts.state.missions import Debt
from engine.notes import Note
from tests.desk.dealing import MAD, asked, beside, every_idea, opened
from yesbut import library
from yesbut.desk import ideas

RESULTS = [
    (game, move, outcome)
    for game in all_games()
    for move, angle in game.desk().tables.moves.items()
    for outcome in angle.results
]


def effects(found):
    return {card.data["effect"] for card in found}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("as_written", [False, True])
@pytest.mark.parametrize("playing", [False, True])
def test_every_result_has_three_different_whole_ideas(game, as_written, playing):
    background = beside(game, opened(game).state if playing else None)
    for _, move, outcome in (each for each in RESULTS if each[0] is game):
        ask = asked(background, move=move, outcome=outcome, as_written=as_written)
        found = ideas.brainstorm(ask, background, 25)
        assert len({card["text"] for card in found}) == len(found) >= 3, (move, outcome)
        for card in found:
            said = " ".join(each.text for each in card.fields if each.text)
            assert not re.search(r"[{}]|  |\.\.(?!\.)|: \.", said), said
            assert outcome != "complication" or move == "scouting_party" or "still succeeds" in said
            assert not (as_written and re.search(r"Alarm|Extraction|Danger [+−]", card["effect"]))


@pytest.mark.parametrize("move", ["breaker", "get_violent", "dont_get_caught", "talk_it_over"])
def test_a_4_to_5_has_the_costs_that_it_has_in_play(move):
    assert effects(every_idea(move=move, outcome="4-5", dangerous=True)) == set(
        legal_effects(move, "complication")
    )


@pytest.mark.parametrize("outcome", ["complication", "failure", "critical"])
def test_grovel_never_brings_harm(outcome):
    assert not effects(every_idea(move="grovel", outcome=outcome)) & {"harm", "ally"}


def test_a_stunt_on_7_to_9_costs_an_injury():
    assert {card.data["sort"] for card in every_idea(beside(MAD), move="stunt", outcome="7-9")} == {"injury"}


def test_each_idea_grows_from_the_prompt():
    for move in ("", "psi", "scouting_party"):
        assert all(
            "karaoke" in f"{card['text']} {card.get('brief')}".casefold()
            for card in every_idea(move=move, prompt="karaoke")
        )


def test_the_reading_takes_only_what_the_campaign_knows(table):
    hero, write = table.background().brief.heroes[0], table.campaign.notebook.write
    write(Note(kind="person", name="Captain Hask", text="Head of security"))
    write(Note(kind="thing", name="The ledger", text="It names names"))

    def read(line):
        return asked(table.background(), line, move="get_violent").reading

    full = Reading(who=hero, against="Captain Hask", where="train", stake="The ledger")
    assert read(f"{hero} punches Hask for the ledger, on the train") == full
    for line in (
        "{} shoots the detonator",
        "{} punches Hask's dog",
        "{} punches hasks dog",
        "{} punches a passer-by to protect Hask",
        "{} punches the captain of the ferry",
        "{} runs for the train",
    ):
        assert read(line.format(hero)) == Reading(who=hero)


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("{} picks up a chair and throws it at ilse", "get_violent"),
        ("Ilse punches {}", "get_violent"),
        ("{} tries to hit ilse", "get_violent"),
        ("{} goes over and has a word with marrow", "talk_it_over"),
        ("{} sits down and talks to ilse", "talk_it_over"),
    ],
)
def test_the_only_other_person_in_a_line_is_the_other_side(table, line, move):
    table.campaign.notebook.write(Note(kind="person", name="Judge Ilse Marrow", text="Hangs people"))
    background = table.background()
    read = asked(background, line.format(background.brief.heroes[0].lower()), move=move).reading
    assert read.against == "Judge Ilse Marrow"


def test_a_corrected_reading_is_what_the_ideas_use(board):
    dealt = board.brainstorm("a brawl", "get_violent", reading=Reading(who="Pip", against="the cook"))
    assert all("Pip takes 1 Harm" in each.card["effect"] for each in dealt)
    assert any("the cook" in each.card["text"].casefold() for each in dealt)


def test_a_corrected_name_need_not_be_spelt_as_the_sheet_has_it(table):
    hero = table.background().brief.heroes[0]
    for typed, named in ((hero.lower(), hero), ("somebody’s aunt", "The character")):
        dealt = table.brainstorm("a brawl", "get_violent", reading=Reading(who=typed))
        assert [f"{named} takes 1 Harm" in each.card["effect"] for each in dealt] == [True] * 3


def test_a_place_that_is_named_has_ideas_of_its_own():
    def told(line):
        return " ".join(card["text"] for card in every_idea(line=line, outcome="miss")[:6])

    assert "water" in told("in a flooded shaft") and "water" not in told("a row in the office")


@pytest.mark.parametrize(("game", "move", "outcome"), RESULTS[::3])
def test_worse_is_never_lighter_and_gentler_never_heavier(game, move, outcome):
    background, tones = beside(game), {"mild": 0, "weird": 1, "nasty": 2}
    ask = asked(background, move=move, outcome=outcome)
    costs = ideas.legal(ask, background)

    def weight(card):
        return costs[card.data["cost"]].weight, tones[card.data["tone"]]

    for card in ideas.brainstorm(ask, background, 4):
        worse, gentler = (ideas.vary(ask, background, card, change) for change in ("worse", "gentler"))
        assert worse is None or weight(worse) > weight(card)
        assert gentler is None or weight(gentler) < weight(card)


@pytest.mark.parametrize(
    ("more", "joke"),
    [
        ({"outcome": "miss"}, "training film"),
        ({"prompt": "birthday"}, "parade"),
        ({"move": "none"}, "parcel"),
    ],
)
def test_a_serious_table_gets_nothing_comic(more, joke):
    def told(mood):
        return " ".join(f"{card.label} {card['text']}" for card in every_idea(mood=mood, **more))

    assert joke in told("") and joke not in told("Serious, and slow") and "Weird" not in told("serious")


def test_a_campaign_lends_its_gear_and_debts_and_is_left_as_it_was():
    state = opened().state
    state.debts.append(Debt(kind="trouble", label="Wet footprints", later="The footprints are followed."))
    state.party[0].shiny = 0
    before = state.model_dump()
    found = every_idea(beside(state=state), outcome="failure")
    told = " ".join(f"{card['text']} {card['effect']}" for card in found)
    assert "Wet footprints" in told and f"your {state.party[0].items[0].name}" in told
    assert "lose_shiny" not in effects(found) and state.model_dump() == before


def test_the_users_own_complications_are_mixed_in(board):
    rows = (library.Row(text="A {goose} gets in"),)
    library.save(board.store, [library.RandomTable(name="Mine", entries=rows, use="complication")])
    background = board.background()
    told = [ideas.brainstorm(asked(background, seed=seed), background)[0]["text"] for seed in range(12)]
    assert 0 < sum("A (goose) gets in" in text for text in told) < 12


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("mood", ["", "serious"])
@pytest.mark.parametrize("as_written", [False, True])
def test_three_ideas_differ_in_tone_and_in_threat(game, mood, as_written):
    for background in (beside(game), beside(game, opened(game).state)):
        for seed, (_, move, outcome) in enumerate(each for each in RESULTS if each[0] is game):
            ask = asked(background, move=move, outcome=outcome, mood=mood, as_written=as_written, seed=seed)
            found = ideas.brainstorm(ask, background)
            threats = [card.data["threat"] for card in found if "threat" in card.data]
            assert len({card.label for card in found}) == 3, (move, outcome)
            assert len(set(threats)) == len(threats)


@pytest.mark.parametrize("outcome", ["failure", "critical"])
def test_harm_is_legal_only_where_danger_was_announced(outcome):
    def legal(**more):
        return ideas.legal(asked(beside(), "on a roof", outcome=outcome, **more), beside()).keys()

    for move in ("", "look_around", "dont_get_caught", "cunning_ploy", "distraction", "breaker", "slippery"):
        assert not legal(move=move) & {"harm", "ally"}
        assert "harm" in legal(move=move, dangerous=True) & legal(move=move, as_written=True)
    assert "ally" in effects(every_idea(move="breaker")) and "harm" in effects(every_idea(move="slippery"))
    assert "harm" in effects(every_idea(move="get_violent", outcome="failure"))


def test_a_failure_to_protect_falls_on_whoever_was_protected():
    found = every_idea(beside(state=opened().state), move="protective", outcome="failure")
    assert effects(found) == {"ally"} and all("tried to protect" in card["effect"] for card in found)


@pytest.mark.parametrize("move", ["", "dont_get_caught", "psi", "scouting_party"])
def test_a_prompt_that_no_motif_lists_is_put_to_the_gm_and_not_read_aloud(move):
    for seed in range(5):
        found = ideas.brainstorm(asked(beside(), move=move, prompt="perhaps", seed=seed), beside())
        assert all("perhaps" in card["brief"] and "perhaps" not in card["text"] for card in found)


def test_something_happens_brings_in_only_people_whom_the_line_names(table):
    write = table.campaign.notebook.write
    for name in ("Dorrit", "Ferris", "Quillon"):
        write(Note(kind="person", name=name, text="A neighbour", want=f"a seat for {name}"))
    for name in ("Bramble", "Ransom", "Floodwater"):
        write(Note(kind="thread", name=name, text="Getting worse", status="open"))

    def used(line, seed):
        ask = asked(background := table.background(), line, move="none", seed=seed)
        assert not ask.reading.stake
        return {name for card in ideas.brainstorm(ask, background) for name in card.uses}

    for seed in range(6):
        assert {"Ferris", "Bramble"} <= used("they wait for Ferris and fret about Bramble", seed)
    unnamed = {name for seed in range(12) for name in used("a lull", seed)}
    assert unnamed and unnamed <= {"Bramble", "Ransom", "Floodwater"}
    write(Note(kind="thread", name="Edith thinks that they are dead", status="open"))
    assert all("Edith thinks that they are dead" in used("edith walks in", seed) for seed in range(6))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("as_written", [False, True])
def test_a_first_deal_has_no_joke_and_no_guess(game, as_written):
    tables = game.desk().tables
    rows = [row for each in tables.rows.values() for row in each]
    doubtful = {max(re.split(r"\{\w+\}", row.text), key=len)[1:] for row in rows if row.guess or row.comic}
    for background in (beside(game), beside(game, opened(game).state)):
        for seed, (_, move, outcome) in enumerate(each for each in RESULTS if each[0] is game):
            ask = asked(background, move=move, outcome=outcome, as_written=as_written, seed=seed)
            for card in ideas.brainstorm(ask, background):
                assert card.label != "Weird", (move, outcome)
                assert not [each for each in doubtful if each in card["text"]], (move, outcome)


def test_a_silly_table_gets_jokes_at_once():
    asks = (asked(beside(), outcome="miss", mood="silly", seed=seed) for seed in range(12))
    assert "Weird" in {card.label for ask in asks for card in ideas.brainstorm(ask, beside())}

import re

import pytest

from engine.base import IllegalInput
from engine.desk import yes_but
from engine.games import all_games, get_game
from engine.games.outcasts.state import Debt
from yesbut.campaign import material, open_store
from yesbut.desk import phrases, situation
from yesbut.desk.brainstorming import Query, brainstorm, ranked, settled, vary

ANGLES = [
    (game.id, angle.id, outcome)
    for game in all_games()
    for angle in game.desk().angles
    for outcome in angle.outcomes
]


def query(line="Sneaking past a guard in a flooded tunnel", game="outcasts", **more):
    return settled(Query(game=game, situation=line, **more))


def legal(state=None, **asked):
    return [idea for _, idea in ranked(query(**asked), state)]


@pytest.mark.parametrize(("game", "move", "outcome"), ANGLES)
def test_every_move_and_result_has_three_different_whole_ideas(game, move, outcome):
    for line in ("the dean and the robot in the laboratory", "zzz"):
        asked = query(line, game, move=move, outcome=outcome)
        assert len({idea.text for idea in brainstorm(asked)}) == 3
        for _, idea in ranked(asked):
            assert not re.search(r"[{}]|  |\.\.(?!\.)|: \.", f"{idea.text} {idea.effect}"), idea
            assert re.fullmatch(r"[A-Z“].*[.!?”]", idea.text), idea.text
            assert outcome != "complication" or move == "scouting_party" or "still succeeds" in idea.effect


def test_the_three_are_mild_nasty_and_weird():
    assert [idea.tone for idea in brainstorm(query())] == ["mild", "nasty", "weird"]


def test_dont_get_caught_on_4_to_5_still_succeeds():
    ideas = legal(move="Don't Get Caught", outcome="4-5")
    assert len(ideas) > 50
    for idea in ideas:
        assert re.match("You (get away with it|pull it off), but", idea.text)
        assert idea.sort != "foe" and "sees you" not in idea.text


@pytest.mark.parametrize("outcome", ["complication", "failure", "critical"])
def test_grovel_never_brings_harm(outcome):
    for asked in ({"move": "grovel"}, {"line": "Ploo grovels to the foreman"}):
        ideas = legal(outcome=outcome, **asked)
        assert ideas and not [idea for idea in ideas if re.search("Harm|hurt", idea.effect)]
    assert [idea for idea in legal(outcome="failure", move="talk_it_over") if "Harm" in idea.effect]


def test_a_cunning_ploy_and_a_look_around_on_4_to_5_cost_only_what_their_rules_say():
    assert all("very next move" in idea.effect for idea in legal(move="cunning_ploy"))
    assert all("You pick the question" in idea.effect for idea in legal(move="look_around"))


def test_a_stunt_on_7_to_9_costs_an_injury():
    assert {idea.sort for idea in legal(game="mad-science", move="stunt", outcome="7-9")} == {"injury"}


def test_a_flooded_tunnel_and_a_board_meeting_get_their_own_ideas():
    def told(line):
        return [idea.text for seed in range(10) for idea in brainstorm(query(line, seed=seed))]

    wet, dry = told("a flooded tunnel"), told("a board meeting")
    water, board = r"water|flood|wet|ripple|pump|culvert", r"board|meeting|minutes|agenda|chairman"
    assert not set(wet) & set(dry)
    assert not [text for text in wet if re.search(board, text)]
    assert sum(bool(re.search(water, text)) for text in wet) >= 20
    assert sum(bool(re.search(board, text)) for text in dry) >= 20
    assert len(set(wet)) > 5


@pytest.mark.parametrize(
    ("line", "nouns"),
    [
        ("past a sleepy guard", {"person": "the sleepy guard"}),
        ("She climbs the guard tower", {}),
        ("the party hit guard", {"person": "the guard"}),
        ("dodging the cameras", {"sensor": "the nearest camera"}),
        ("they guard the prisoner", {}),
        ("they fire at the vault door", {"barrier": "the vault door"}),
        ("the guard's keys", {}),
        ("the players fire wildly", {}),
        ("past two guards", {"person": "the nearest guard"}),
        ("stealing a keycard", {}),
        ("swinging on her rope", {"item": "the rope"}),
        ("the rival's laser turret", {"sensor": "the laser turret"}),
    ],
)
def test_only_safe_nouns_are_taken_from_the_line(line, nouns):
    assert phrases.own_nouns(line, get_game("outcasts").desk().lexicon()) == nouns


@pytest.mark.parametrize("move", ["", "psi", "scouting_party"])
def test_each_idea_grows_from_the_prompt(move):
    ideas = brainstorm(query(move=move, prompt="karaoke"), 6)
    assert len(ideas) == 6 and all("karaoke" in idea.text.casefold() for idea in ideas)


def test_worse_gentler_and_more_like_this():
    asked = query(outcome="failure")
    idea = next(idea for _, idea in ranked(asked) if idea.sort == "alarm")
    assert vary(asked, idea, "gentler").severity < idea.severity < vary(asked, idea, "worse").severity
    more = vary(asked, idea, "more")
    assert more.sort == "alarm" and more.text != idea.text
    with pytest.raises(IllegalInput, match="Nothing worse"):
        vary(asked, max(legal(outcome="failure"), key=lambda each: each.severity), "worse")


def test_a_campaign_lends_its_gear_cast_and_debts_and_is_left_as_it_was(table):
    state = table.campaign.head().step.state.model_copy(deep=True)
    state.debts.append(Debt(kind="trouble", label="Wet footprints", later="The footprints are followed."))
    state.party[0].shiny = 0
    before = state.model_dump()
    told = " ".join(f"{each.text} {each.effect}" for each in legal(state, line="it slips", outcome="failure"))
    assert state.companion.name in told and "A debt comes due: Wet footprints" in told
    assert any(f"your {item.name}" in told for item in state.party[0].items)
    assert "Shiny" not in told
    assert state.model_dump() == before


def test_the_users_own_complications_are_mixed_in():
    rows = (material.Row(text="A {goose} gets in"),)
    material.save(open_store(), [material.RandomTable(name="Mine", entries=rows, use="complication")])
    told = [idea.text for seed in range(12) for idea in brainstorm(query(seed=seed), store=open_store())]
    assert 0 < sum("A (goose) gets in" in text for text in told) < 12


DEEDS = [(game.id, cues[0].rstrip("*")) for game in all_games() for cues in game.desk().deeds().values()]


@pytest.mark.parametrize(("game", "cue"), DEEDS)
def test_every_deed_has_whole_ideas_of_its_own_in_each_tone(game, cue):
    ideas = [
        idea
        for idea in legal(line=f"They {cue} a gnu", game=game, outcome="failure")
        if idea.source == "deed"
    ]
    assert {idea.tone for idea in ideas} == {"mild", "nasty", "weird"}
    assert not [
        idea for idea in ideas if re.search("[{}]", f"{idea.text} {idea.effect} {idea.data['label']}")
    ]


@pytest.mark.parametrize(
    ("line", "deeds"),
    [
        ("Taming a giant sandworm", {"beast": "the giant sandworm"}),
        ("Bar fight with drunk miners", {"fight": "one of the drunk miners"}),
        ("Mira bribes Orla to look away", {"talk": "Orla"}),
        ("Negotiating with a Scav elder for water", {"talk": "the Scav elder"}),
        ("He punches a guard holding a whip", {"fight": "the guard"}),
        ("He punches a guard holding knives", {"fight": ""}),
        ("Hunting a pack of wolves", {"beast": ""}),
        ("She bluffs her way in, then flees", {"bluff": "", "chase": ""}),
        ("He picks the lock", {"force": ""}),
        ("He picks a flower", {}),
        ("Outside the repair shop", {}),
        ("They ask nicely", {"talk": ""}),
        ("Asking questions", {"talk": "", "question": ""}),
        ("They hit the road", {}),
        ("Stealing the three strange eggs", {"steal": "one of the strange eggs"}),
        ("A fight breaks out", {"fight": ""}),
        ("Fixing my time machine", {"tinker": "the time machine"}),
        ("Orla attacks the party", {"fight": ""}),
        ("The guards are questioning Ploo", {}),
        ("Past the guard to pick the lock", {"force": ""}),
    ],
)
def test_a_line_names_its_deeds_and_what_they_are_done_to(line, deeds):
    desk = get_game("outcasts").desk()
    assert phrases.deeds_in(line, desk.deeds(), desk.lexicon()) == deeds


@pytest.mark.parametrize(
    ("line", "spot"),
    [("The party is in a mine", "mine"), ("The party waits", ""), ("A row at the party", "party")],
)
def test_the_party_is_not_a_place_unless_someone_is_at_it(line, spot):
    assert situation.nearest_spot(line, get_game("outcasts").desk().spots()) == spot


@pytest.mark.parametrize(
    ("line", "more", "noun"),
    [
        ("Taming a giant sandworm", {"outcome": "failure"}, "the giant sandworm"),
        ("Punching a waiter at the gala", {"move": "get_violent"}, "the waiter"),
        ("Building a jetpack", {"move": "meddle"}, "the jetpack"),
        ("Studying a glowing meteorite", {"game": "mad-science"}, "the glowing meteorite"),
    ],
)
def test_most_ideas_speak_of_what_the_line_does(line, more, noun):
    told = [idea.text.casefold() for seed in range(10) for idea in brainstorm(query(line, seed=seed, **more))]
    assert sum(noun in text for text in told) >= 20


@pytest.mark.parametrize(("line", "bites"), [("Shooting the lock", False), ("Shooting the waiter", True)])
def test_a_thing_is_never_given_a_persons_part(line, bites):
    told = " ".join(idea.text for idea in legal(line=line, move="get_violent"))
    assert (f"the {line.split()[-1]} bites you" in told) == bites


def test_a_deed_gives_way_to_a_move_that_it_cannot_be():
    told = " ".join(idea.text for idea in legal(line="Hacking a kiosk", move="get_violent"))
    assert "your opponent" in told and "kiosk" not in told


@pytest.mark.parametrize(
    ("row", "own", "told"),
    [
        ("A MegaCorp sign falls.", False, "It works, but a MegaCorp sign falls."),
        ("MegaCorp hears.", False, "It works, but MegaCorp hears."),
        ("You pull back, but late.", False, "It works, but there is a catch. You pull back, but late."),
        ("The catch is a fee.", False, "It works. The catch is a fee."),
        ("Orla arrives.", True, "It works, but there is a catch. Orla arrives."),
    ],
)
def test_a_cost_joins_its_lead_in_good_english(row, own, told):
    assert yes_but("It works", row, {}, own) == told

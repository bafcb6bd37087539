import re
from collections import Counter
from itertools import product
from typing import get_args

import pytest
from pydantic import BaseModel

from engine.decisions import Action, picked
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.characters import from_ready
from engine.games.outcasts.story.aims import PREPARING
from engine.games.outcasts.tables import FOLDER, TABLES, Effect, MoveId, ObstacleKind, PerkId, Place, Stage
from engine.table import Table
from engine.words import slots
from tests.engine.games.outcasts.playing import Play, door

SCENE = {"thing", "cover", "way", "hazard"}


AIMED = SCENE | {"obstacle", "npc"}


OWN_SLOT = {"foe": {"newcomer"}, "lose_item": {"item"}, "ally": {"ally"}}


# Each deck's own slots. Those of TUNNELS are told with no scene, and those of AT_PEOPLE only of a person.
DECK_SLOTS = {
    "success": {"ally"},
    "miss": {"ally"},
    "lie_returns": {"newcomer"},
    "deal_item": {"item"},
    "deal_favour": {"task"},
    "favour_press": {"asker"},
    "part_needed": {"aim", "part"},
    "merc_remembers": {"lost", "culprit"},
    "stunt_again": {"stunt"},
    "revisit": {"scene", "local"},
    "plan_told": {"plan"},
    "rummaged": {"item"},
    "arrival": {"place"},
    "psi_open": {"word"},
    "own_disaster": {"threat"},
    "wrecked_item": {"item"},
    "promise_returns": {"promise"},
    "overdue": {"thread"},
    "reaction": {"site", "hero"},
    "merc_grudge": {"trade", "grudge"},
    "merc_hired_for": {"job"},
    "merc_hired": {"npc"},
    "succeeded": {"hero", "fallen"},
    "gave": {"hero", "item"},
    "blamed": {"npc", "site"},
    "still_open": {"thread"},
    **{deck: {"npc"} for deck in ("blamed_thread", "outran", "outdone", "unsuspected")},
    **{f"hunter_{end}": {"npc"} for end in ("victory", "defeat")},
    **{f"{deck}_{end}": {"names"} for deck in ("friends", "unfinished") for end in ("victory", "defeat")},
    "came_home": {"names"},
    "let_down": {"npc", "job"},
    **{f"opinion_{job}": {"hero"} for job in ("clean", "costly", "failed", "own")},
    **{deck: {"goal"} for deck in ("objective", "objective_waits", "new_objective", "ambition")},
    **{deck: {"ally"} for deck in ("caught_bystander", "unshielded", "mortal")},
    **{deck: {"plan"} for deck in ("own_victory", "own_defeat")},
    **{deck: {"names"} for deck in ("roll_call_victory", "roll_call_defeat")},
    **{deck: {"hero"} for deck in ("joined", "parted")},
    **{deck: {"item"} for deck in ("took", "dropped")},
}


TUNNELS = {
    "home",
    "raid",
    "tech_works",
    "extraction",
    "part_needed",
    "rummaged",
    "plan_told",
}


AT_PEOPLE = (
    "blow",
    "felled",
    "knockout",
    "hit_back",
    "retaliate",
    "helped",
    "merc_",
    "stunt_",
    "battered_",
    "parting_",
    "standoff",
    "deal_",
    "open_help",
)


SOURCE = "".join(path.read_text(encoding="utf-8") for path in FOLDER.parent.rglob("*.py"))


def texts(value):
    if isinstance(value, str):
        return [value]
    if isinstance(value, BaseModel):
        value = dict(value)
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [text for part in parts for text in texts(part)]


def used(value):
    return set().union(*map(slots, texts(value)))


def spots():
    """Each kind of place, staffed or not, each kind of obstacle or none, and a lie or a sneak."""
    play = Play()
    for place, staffed, kind, manner in product(
        (*get_args(Place), None), (False, True), (*get_args(ObstacleKind), None), ("sneak", "bluff", "either")
    ):
        play.scene.place, play.scene.staffed = place, staffed
        yield Moment(
            Table(play.state, Action(move="none", answers={"manner": picked(manner)})),
            play.me,
            target=kind and door(kind=kind, gendered=kind == "person"),
        )


def test_each_site_is_in_the_file_that_its_id_names():
    assert [site.id for site in TABLES.sites] == TABLES.site_ids


def test_no_row_is_written_twice():
    rows = [*TABLES.consequences, *TABLES.demands, *TABLES.mercenaries.stunts, *TABLES.things.items]
    counts = Counter(row.text for deck in (rows, *TABLES.lines.values()) for row in deck)
    assert [text for text, count in counts.items() if count > 1] == []


def test_every_site_has_a_whole_route_and_every_job_a_site():
    for site in TABLES.sites:
        assert {scene.stage for scene in site.scenes} == set(get_args(Stage)), site.id
        assert any(row.rank != "bystander" for row in site.newcomers), site.id
        assert sum(not job.places or site.place in job.places for job in TABLES.jobs) >= 5, site.id
        for row in [
            *(each for scene in site.scenes for each in scene.obstacles),
            *site.twists,
            site.lockdown,
        ]:
            assert (row.kind == "person") == (row.rank is not None), row.name
    assert {site for plan in TABLES.plans for site in plan.sites} <= {site.id for site in TABLES.sites}
    assert {row.place for row in TABLES.own_scenes} == set(TABLES.place_words) == set(get_args(Place))


def test_every_row_has_only_slots_that_will_be_filled():
    assert not used([TABLES.sites, TABLES.own_scenes, TABLES.people, TABLES.things.items])
    assert used([TABLES.jobs, [plan.jobs for plan in TABLES.plans]]) <= {"site", "patron"}
    assert not used([[plan.pitch, plan.victory, plan.defeat] for plan in TABLES.plans])
    assert used(TABLES.lead_jobs) <= {"site", "patron", "lead"}
    for row in [*TABLES.consequences, *TABLES.mercenaries.stunts]:
        allowed = (SCENE | {"npc"} if hasattr(row, "tell") else AIMED) | OWN_SLOT.get(row.effect, set())
        assert slots(row.text) <= allowed and not slots(row.later) and slots(row.label) <= SCENE, row.text
        assert row.later or row.effect != "debt", row.text
    for row in TABLES.demands:
        assert slots(row.text) <= SCENE | {"npc"} | ({"item"} if row.kind == "item" else set()), row.text
    for style in TABLES.mercenaries.styles:
        assert used(style.entrances) == {"npc"} and not used([style.looks, style.manners, style.grudges])
        assert sum(stunt.style == style.id for stunt in TABLES.mercenaries.stunts) >= 2
    assert all(not slots(row.text) or row.effect == "lose_item" for row in TABLES.things.backfires)
    for motif in TABLES.motifs:
        assert used(motif.criticals) <= SCENE | {"word"} and used(motif.psi) <= SCENE | {"word", "obstacle"}
        assert used([motif.returns, motif.discovery, motif.opportunity, motif.attention]) == {"word"}
        assert all("word" in slots(text) for text in [*motif.criticals, *motif.psi]), motif.id
    for name, deck in TABLES.lines.items():
        assert used(deck) <= (set() if name in TUNNELS else AIMED) | DECK_SLOTS.get(name, set()), name


def test_no_combination_of_move_effect_place_and_obstacle_runs_dry():
    by_effect = {
        effect: [row for row in TABLES.consequences if row.effect == effect] for effect in get_args(Effect)
    }
    by_effect["a bystander"] = [row for row in by_effect["foe"] if row.tone == "mild"]
    for moment, move in ((moment, move) for moment in spots() for move in get_args(MoveId)):
        moment.move = move
        nouns = moment.nouns(
            item="x", ally="x", newcomer="x", **{"npc": "x"} if move == "talk_it_over" else {}
        )
        family = "open_" if moment.target is None and move not in (*PREPARING, "protective") else ""
        decks = by_effect | {"miss": TABLES.lines[f"{family}miss"]}
        decks |= {} if move == "get_violent" else {"success": TABLES.lines[f"{family}success"]}
        for name, rows in decks.items():
            assert any(moment.fit(row, nouns) for row in rows), (name, move, moment.state.here.place)


def test_no_other_deck_runs_dry_or_goes_unused():
    for name in TABLES.lines:
        family = re.sub(
            r"^(oracle|deal|favour|open|opinion|own|roll_call|friends|hunter|unfinished)_.*", r'f"\1_{', name
        )
        assert re.search(f"[\"']{name}[\"']", SOURCE) or (family != name and family in SOURCE), name
    for moment in spots():
        moment.move = "avoid_danger"
        for name in TABLES.lines.keys() - {"success", "miss"} if moment.target else ():
            extra = DECK_SLOTS.get(name, set()) | ({"npc"} if name.startswith(AT_PEOPLE) else set())
            nouns = moment.nouns(**dict.fromkeys(extra, "x"))
            assert any(moment.fit(row, nouns) for row in TABLES.lines[name]), name


def test_no_guard_or_tannoy_reacts_in_an_empty_place():
    staff = re.compile(r"\b(tannoy|supervisor|guards)\b")
    rows = [*TABLES.consequences, *(row for deck in TABLES.lines.values() for row in deck)]
    assert [row.text for row in rows if staff.search(row.text.lower()) and not row.staffed] == []


def test_no_table_has_a_stock_name():
    for path in FOLDER.rglob("*.yaml"):
        assert not re.search(r"\b(Elara|Kael|Lyra|Voss|Chen)\b", path.read_text(encoding="utf-8")), path.name


def test_no_word_is_in_two_motifs_and_each_has_plenty():
    words = Counter(word for motif in TABLES.motifs for word in motif.words)
    assert [word for word, count in words.items() if count > 1 or not re.fullmatch("[a-z]+", word)] == []
    assert min(len(motif.words) for motif in TABLES.motifs) >= 45


def test_prompts_are_suggested_from_each_motifs_first_ten_words():
    best = {word for motif in TABLES.motifs for word in motif.words[:10]}
    assert all(set(Play(seed=n).do("avoid_danger", 1).decision.suggestions) <= best for n in range(8))


@pytest.mark.parametrize("ready", TABLES.people.ready, ids=lambda ready: ready.name)
def test_a_ready_character_could_have_been_made_by_the_rules(ready):
    assert from_ready(ready).shiny >= 0 and (ready.perk == "skilled") == bool(ready.skilled_move)


def test_every_move_and_perk_has_its_rule_and_the_rule_ids_in_the_code_exist():
    ids = [rule.id for rule in TABLES.rules]
    assert len(ids) == len(set(ids))
    assert {*get_args(MoveId), *get_args(PerkId), *re.findall(r'\brule="(\w+)"', SOURCE)} <= set(ids)


def test_a_rows_pronouns_are_in_its_fields():
    they = re.compile(r"\{(npc|obstacle)\}.*\b(they|their|them|themselves)\b", re.IGNORECASE)
    he_or_she = re.compile(r"\b(he|she|his|her|him)\b", re.IGNORECASE)
    lines = [*TABLES.consequences, *(row for deck in TABLES.lines.values() for row in deck)]
    assert [row.text for row in lines if they.search(row.text) and not row.they] == []
    scenes = [*TABLES.own_scenes, *(scene for site in TABLES.sites for scene in site.scenes)]
    people = [row for scene in scenes for row in scene.obstacles if row.kind == "person"]
    assert [row.text for row in (*scenes, *people) if he_or_she.search(row.text) and not row.gendered] == []

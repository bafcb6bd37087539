import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.base import IllegalInput
from engine.decisions import Answer, picked, plain_answer
from engine.notes import Note
from tests.campaign.notebook.jotting import jot, person, thread
from tests.campaign.playing import do, pinch, undo
from yesbut.campaign import FORMATS, Campaign, Store, import_campaign
from yesbut.campaign.notebook import recall

FIXTURES = Path(__file__).parents[2] / "fixtures"


def names(campaign, kind=None, **how):
    return sorted(entry.name for entry in campaign.notebook.entries(kind, **how))


@pytest.mark.parametrize(
    ("first", "then", "called"),
    [
        ("Zoë O’Hara", "zoe o'hara", "Zoë O’Hara"),
        ("The Caddie", "a caddie", "The Caddie"),
        ("Dr Hester Quill", "Hester", "Dr Hester Quill"),
        ("Dr Hester Quill", "Doctor Quill", "Dr Hester Quill"),
        ("Dr. Hester Quill", "the doctor", "Dr. Hester Quill"),
        ("Idris Bloom", "Captain Bloom", "Idris Bloom"),
        ("Tobin", "Tobin Reyes", "Tobin Reyes"),
        ("Dr Quill", "Dr Hester Quill", "Dr Hester Quill"),
        ("🦀", "🦀", "🦀"),
    ],
)
def test_one_person_has_one_entry(played, first, then, called):
    jot(played, person(first, "Met at the gate.", want="Out"))
    jot(played, person(then, manner="Whispers"))
    [entry] = played.notebook.entries()
    assert (entry.name, entry.text, entry.want, entry.manner) == (
        called,
        "Met at the gate.",
        "Out",
        "Whispers",
    )
    assert played.notebook.find(first) == played.notebook.find(then) == entry


@pytest.mark.parametrize(
    "called",
    [
        ("Tobin", "Tobin's daughter"),
        ("Tobin’s Daughter", "Tobin"),
        ("Tobin Reyes", "Imi Reyes"),
        ("Tobin Reyes", "Mrs Reyes"),
        ("Reyes", "Imi Reyes"),
        ("Tobin", "Tobin Junior"),
        ("Guard", "Guard 2"),
        ("The night guard", "The guard"),
        ("Quill and Dunnock", "Quill"),
        ("Dr Quill", "Dr Amory", "The doctor"),
        ("Dr Quill", "Captain Quill"),
        ("🦀", "🐙"),
    ],
)
def test_two_people_keep_two_entries(played, called):
    for name in called:
        jot(played, person(name, "Someone."))
    assert names(played) == sorted(called)


def test_an_alias_names_a_stranger_and_joins_two_entries_but_a_shared_one_joins_nobody(played):
    jot(played, person("The caddie", "Carries the clubs."), person("The masked man", "Fled."))
    jot(played, person("Tobin Reyes", aka=["the caddie"]), person("Bo", aka=["the guard"]))
    jot(played, person("Tobin", aka=["the masked man"]), person("Jim", aka=["the guard"]))
    assert names(played) == ["Bo", "Jim", "Tobin Reyes"]
    assert played.notebook.find("masked man").history == ("Fled.",)
    assert played.notebook.find("the guard") is None


def test_a_text_mentions_people_by_any_name_that_fits_one(played):
    jot(played, *map(person, ["Tobin Reyes", "Imi Reyes", "Dr Zoë Quill", "Will"]))
    found = played.notebook.mentioned("i will ask the doctor about imi's lungs, and Reyes too")
    assert [one.name for one in found] == ["Dr Zoë Quill", "Imi Reyes"]


def test_a_person_remembers_who_they_are_and_how_they_were_lately_treated(played):
    for number in range(30):
        jot(played, person("Tobin", f"Meeting {number}."))
    entry = played.notebook.find("Tobin")
    assert [*entry.history, entry.text] == [f"Meeting {number}." for number in (0, *range(24, 30))]


def test_what_a_person_wrote_stays_and_the_games_news_is_kept_beside_it(played):
    jot(played, person("Amory", "A rival.", want="Fame"))
    played.notebook.edit(played.notebook.find("Amory").key, text="My brother.", want="Fame")
    jot(played, person("Amory", "Fled the lab.", want="Revenge"))
    entry = played.notebook.find("Amory")
    assert (entry.text, entry.news, entry.want) == ("My brother.", ("Fled the lab.",), "Revenge")
    assert "rival" not in entry.line()
    for text in ("Owes me lunch.", "Owes me lunch."):
        played.notebook.write(Note(kind="person", name="amory", text=text))
    assert played.notebook.find("Amory").text == "My brother. Owes me lunch."


def test_a_renamed_or_merged_entry_still_gets_the_games_news(played):
    jot(played, person("The crow", "Caws."), person("Black bird", want="Corn"))
    book = played.notebook
    book.rename(book.find("crow").key, "Edgar")
    with pytest.raises(IllegalInput, match="Merge"):
        book.rename(book.find("black bird").key, "edgar")
    book.merge(book.find("black bird").key, book.find("Edgar").key)
    jot(played, person("The crow", attitude="wary"), person("Black Bird", manner="Hops"))
    [entry] = book.entries()
    assert (entry.name, entry.want, entry.attitude, entry.manner) == ("Edgar", "Corn", "wary", "Hops")


def test_a_deleted_entry_stays_out_until_it_is_restored(played):
    jot(played, person("Tobin", "A wrong thing."))
    book = played.notebook
    book.delete(book.find("Tobin").key)
    jot(played, person("Tobin", want="Out"))
    book.pin(book.find("Tobin").key)
    [entry], [gone] = book.entries(), book.deleted()
    assert (entry.text, entry.pinned, gone.text) == ("", True, "A wrong thing.")
    book.restore(gone.key)
    assert [(one.text, one.want) for one in book.entries()] == [("A wrong thing.", "Out")]
    assert book.deleted() == []


def test_a_reroll_keeps_the_notes_made_since_the_roll(campaign):
    pinch(campaign)
    book = campaign.notebook
    book.write(Note(kind="fact", name="", text="The cat is deaf."), pinned=True)
    book.edit(book.find("The last biscuit").key, text="It was stale.")
    campaign.reroll(campaign.head().id)
    assert [(one.text, one.pinned) for one in book.entries()] == [
        ("The cat is deaf.", True),
        ("It was stale.", False),
    ]
    undo(campaign, whole_move=True)
    assert book.entries() == []


def test_a_thread_counts_down_as_missions_end_until_it_is_settled(played):
    jot(played, thread("Imi's lungs", "The lease runs out.", due=2), thread("A debt", due=3))
    played.notebook.write(Note(kind="thread", name="Visit mum", due=1))
    jot(played, thread("A debt", status="done"), thread("New", due=2), ends="One")
    assert [(note.name, note.due) for note in played.notebook.known()] == [
        ("Visit mum", 0),
        ("Imi's lungs", 1),
        ("New", 2),
    ]
    jot(played, thread("Visit mum", status="failed"), ends="Two")
    jot(played, ends="Three")
    assert [(note.name, note.due) for note in played.notebook.known()] == [("New", 0), ("Imi's lungs", 0)]
    undo(played), undo(played)
    assert played.notebook.find("Imi's lungs").due == 1


def test_a_move_that_reads_the_notebook_is_told_a_bounded_part_of_it(played):
    jot(played, person("Tobin", "A caddie.", secret="The mole"), thread("Get him out", about=["Tobin"]))
    for number in range(30):
        jot(played, person(f"Extra {number}"))
    known = do(played, "offer").action.known
    assert [note.name for note in known[:3]] == ["Get him out", "Tobin", "Extra 29"] and len(known) == 9
    assert "mole" not in str(known)


def test_each_mission_has_one_summary_although_two_share_a_title(played):
    for text in ("It went well.", "It went badly."):
        jot(played, {"kind": "summary", "name": "The Tin", "text": text}, ends="The Tin")
    assert [one.summary.text for one in played.journal().chapters] == ["It went well.", "It went badly."]


def test_a_recap_leaves_out_a_name_that_is_only_the_start_of_the_text(played):
    jot(played, {"kind": "fact", "name": "Tobin has…", "text": "Tobin has two hearts.", "unnamed": True})
    assert "Tobin has two hearts." in played.recap()
    played.notebook.edit(played.notebook.find("Tobin has…").key, name="Hearts")
    assert "Hearts: Tobin has two hearts." in played.recap()


def test_a_secret_shows_nowhere_until_it_is_revealed(played, store):
    hidden = {"kind": "fact", "name": "The walrus plot", "secret": "A walrus runs it."}
    jot(played, person("Tobin", "A caddie.", secret="He is a walrus."), hidden)
    book = played.notebook
    book.write(Note(kind="fact", name="", secret="Walrus three."), pinned=True)
    book.pin(book.find("The walrus plot", secrets=True).key)
    turn = jot(played, said="Who is Tobin?")
    seen = [
        book.entries(),
        book.known(),
        book.mentioned("Tobin and the walrus plot"),
        played.recap(),
        played.journal(),
        recall.request(played, turn, 0, 8000).recalled,
        *(FORMATS[kind].write(played) for kind in ("markdown", "html")),
    ]
    assert "walrus" not in str(seen).lower() and "A caddie." in seen[-1]
    assert book.entries(search="walrus") == book.turns("walrus") == store.campaigns("walrus") == []
    assert len(book.entries(search="walrus", secrets=True)) == 3
    jot(played, person("Tobin", revealed=True))
    assert "He is a walrus." in FORMATS["markdown"].write(played)
    jot(played, person("Tobin", secret="And a seal."))
    assert "walrus" in book.find("Tobin").line() and "seal" not in book.find("Tobin").line()


@pytest.mark.parametrize("search", ["zoe", "ZOË", "o'hara", "o’hara 7-9", '"caddie"'])
def test_one_search_finds_entries_turns_and_campaigns(played, store, search):
    jot(played, person("Zoë O’Hara", "A caddie, aged 7–9."), story="Zoë O’Hara, a caddie of 7–9, waves.")
    assert len(played.notebook.entries(search=search)) == len(played.notebook.turns(search)) == 1
    assert len(store.campaigns(search)) == 1


@pytest.mark.parametrize("parts", [{"text": " "}, {"text": "x" * 5000}, {"name": "x" * 500}, {"due": -1}])
def test_a_note_that_will_not_do_is_refused(played, parts):
    with pytest.raises(IllegalInput):
        played.notebook.write(Note(**{"kind": "thread", "name": ""} | parts))
    assert played.notebook.entries() == []


def test_any_play_gives_the_same_notebook_read_afresh_branched_or_imported(played, store, tmp_path):
    random, book = Random(1), played.notebook
    cast = ["Tobin", "Tobin Reyes", "Imi", "the caddie", "Dr Quill", "Quill", "Bo"]

    def summed(campaign):
        return [one.line() for one in campaign.notebook.entries(secrets=True) + campaign.notebook.deleted()]

    for number in range(260):
        name, keys = random.choice(cast), [one.key for one in book.entries()]
        match random.randrange(16) if len(keys) > 1 else 15:
            case 0:
                book.delete(random.choice(keys))
            case 1:
                book.merge(*random.sample(keys, 2))
            case 2:
                book.edit(random.choice(keys), text=f"Mine {number}", want="")
            case 3 if book.deleted():
                book.restore(random.choice(book.deleted()).key)
            case 4 if played.can_undo:
                undo(played)
                book.write(Note(kind="person", name=name, secret=f"Hush {number}"))
                played.redo(played.head().id)
            case 5:
                jot(played, thread(f"Errand {number % 7}", due=3), ends=f"Job {number}")
            case _:
                aka = random.sample(cast, random.random() < 0.1)
                jot(played, person(name, f"News {number}", aka=aka, want=f"Wish {number}"))
    assert played.database.derived
    elsewhere = Store(tmp_path / "elsewhere")
    twin = Campaign.open(elsewhere, import_campaign(elsewhere, FORMATS["json"].write(played).encode()).id)
    assert summed(played) == summed(twin) == summed(played.branch(played.head().id))
    while played.info.turns > 40:
        undo(played)
    book.write(Note(kind="person", name="Late"))
    for number in range(200):
        jot(played, person(f"Other {number % 3}", str(number)))
    assert summed(played) == summed(played.branch(played.head().id))
    elsewhere.database.close()


def test_an_export_with_a_spoilt_edit_is_refused(played, store):
    played.notebook.write(Note(kind="person", name="Tobin", aka=["Tob"]))
    saved = json.loads(FORMATS["json"].write(played))
    saved["steps"][0]["edits"][0]["parts"] = '{"aka": 3}'
    with pytest.raises(IllegalInput, match="damaged"):
        import_campaign(store, json.dumps(saved).encode())


def test_every_memory_of_a_release_1_save_is_in_its_notebook(store):
    store.folder.mkdir()
    shutil.copyfile(FIXTURES / "v1.db", store.database.path)
    with closing(sqlite3.connect(f"{(FIXTURES / 'v1.db').as_uri()}?immutable=1", uri=True)) as db:
        rows = db.execute(
            "SELECT m.campaign, m.name, m.text FROM memories m JOIN line USING (campaign, depth, step) "
            "JOIN campaigns c ON c.id = m.campaign WHERE kind IN ('fact', 'write') AND m.depth <= c.depth"
        ).fetchall()
    assert len(rows) > 15
    for campaign, name, text in rows:
        entries = Campaign.open(store, campaign).notebook.entries()
        assert any(one.name == name and text in one.words for one in entries)
    assert [backup.name for backup in store.backups() if "before-v2" in backup.name]


def test_an_experience_that_is_corrected_away_leaves_the_notebook_until_that_is_undone(store):
    campaign = Campaign.create(store, "outcasts", "play_now", seed=1)
    head = do(campaign, "avoid_danger", dice=[1], answers={"helps": picked("talent")})
    while (asked := head.step.pending.decision).key != "lesson":
        head = campaign.answer(plain_answer(asked), head.id)
    campaign.answer(Answer(text="Mind the gap"), head.id)
    assert "Mind the gap" in names(campaign)
    campaign.answer(picked("drop_lesson"), do(campaign, "correct").id)
    assert "Mind the gap" not in names(campaign)
    undo(campaign, whole_move=True)
    assert "Mind the gap" in names(campaign)


def test_a_character_whose_name_is_corrected_keeps_their_one_entry(store):
    campaign = Campaign.create(store, "outcasts", "play_now", seed=1)
    before = names(campaign)
    asked = campaign.answer(picked("name"), do(campaign, "correct").id)
    campaign.answer(Answer(text="Biscuit"), asked.id)
    assert sorted(names(campaign)) == sorted(name.replace("Ploo", "Biscuit") for name in before)

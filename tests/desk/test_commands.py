import pytest

from engine.notes import Note


def test_200_mercenaries_have_190_names_and_150_stunt_sets(cli):
    _, cards, _ = cli("generate", "mercenary", "--count", "200", "--seed", "1")
    assert len({card["name"] for card in cards}) >= 190
    assert len({frozenset(stunt["name"] for stunt in card["stunts"]) for card in cards}) >= 150
    assert all(len(card["stunts"]) == 3 for card in cards)
    assert all(stunt["tell"] and stunt["effect"] for card in cards for stunt in card["stunts"])


@pytest.mark.parametrize("kind", ["scene-trait", "scene_trait", "Scene Trait"])
def test_200_scene_traits_have_180_texts(cli, kind):
    _, cards, _ = cli("generate", kind, "--count", "200", "--seed", "1")
    assert len({card["name"] for card in cards}) >= 180


def test_count_gives_that_many_different_ideas_or_says_why_not(cli):
    _, ideas, notice = cli("brainstorm", "a flooded tunnel", "--count", "100")
    assert len({idea["text"] for idea in ideas}) == 100 and not notice
    _, ideas, notice = cli("brainstorm", "a trap", "--move", "cunning_ploy", "--count", "100")
    assert f"only {len(ideas)} different ideas" in notice


@pytest.mark.parametrize("words", [("brainstorm", "a vault"), ("generate", "job", "--about", "a vault")])
def test_a_seed_repeats_a_result_and_nothing_is_saved(cli, data_folder, words):
    assert cli(*words, "--seed", "4") == cli(*words, "--seed", "4") != cli(*words, "--seed", "5")
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("alias", "outcome"),
    [("4-5", "complication"), ("4–5", "complication"), ("Miss", "failure"), ("crit", "critical")],
)
def test_an_outcome_has_friendly_names(cli, alias, outcome):
    assert cli("brainstorm", "a vault", "--outcome", alias)[1][0]["outcome"] == outcome


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("brainstorm", " "), "what is going on"),
        (("brainstorm", "x" * 3000), "3,000 characters"),
        (("brainstorm", "a", "--move", "dance"), "no move called 'dance'"),
        (("brainstorm", "a", "--outcome", "maybe"), "complication, failure, critical"),
        (("brainstorm", "a", "--game", "mad-science", "--outcome", "critical"), "complication, failure."),
        (("brainstorm", "a", "--prompt", "two words"), "one word"),
        (("brainstorm", "a", "--count", "0"), "from 1 to 1000"),
        (("generate", "dragon"), "mercenary, scene-trait"),
        (("generate", "rival", "--game", "outcasts"), "no 'rival'"),
    ],
)
def test_bad_input_gets_one_line(cli, words, cause):
    code, printed, line = cli(*words)
    assert code and not printed and line.count("\n") == 1 and cause in line


@pytest.mark.parametrize(
    ("command", "words"), [("brainstorm", "past the guard"), ("generate", "scene trait")]
)
def test_words_need_no_quotes(cli, command, words):
    quoted = cli(command, words, "--seed", "1")
    assert quoted[1] and cli(command, *words.split(), "--seed", "1") == quoted


def test_the_json_keys_of_release_1_are_all_there(cli):
    assert {"text", "effect", "tone", "outcome", "prompt", "narrator"} <= cli("brainstorm", "a vault")[1][
        0
    ].keys()
    [card] = cli("generate", "mercenary")[1]
    assert {
        "kind",
        "name",
        "text",
        "trade",
        "look",
        "manner",
        "grudge",
        "entrance",
        "narrator",
    } <= card.keys()
    assert card["stunts"][0].keys() == {"name", "tell", "text", "effect"}


def test_as_written_leaves_out_the_alarm(cli):
    for words in (("brainstorm", "a vault", "--outcome", "miss"), ("generate", "mercenary")):
        usual, written = (str(cli(*words, "--count", "40", *more)[1]) for more in ([], ["--as-written"]))
        assert "Alarm" in usual and "Alarm" not in written


def test_something_happens_draws_on_a_campaigns_threads_and_changes_nothing(cli, table):
    campaign, start = table.campaign, table.campaign.head().id
    campaign.notebook.write(Note(kind="thread", name="Orla’s ransom", status="open"))
    campaign.notebook.write(Note(kind="thread", name="The mole", secret="It is Orla", status="open"))
    _, ideas, _ = cli("brainstorm", "--move", "none", "--campaign", campaign.id, "--count", "12")
    assert ["Orla’s ransom"] in [idea["uses"] for idea in ideas] and "mole" not in str(ideas)
    assert not [idea for idea in ideas if "Harm" in idea["effect"] or "fails" in idea["effect"]]
    assert campaign.head().id == start
    assert (
        "not Mad Science" in cli("generate", "rival", "--campaign", campaign.id, "--game", "mad-science")[2]
    )


def test_a_program_finds_the_prompt_in_the_text_and_harm_only_with_dangerous(cli):
    assert ["abacus" in idea["text"] for idea in cli("brainstorm", "--prompt", "abacus")[1]] == [True] * 3
    words = ("brainstorm", "a trap", "--move", "cunning_ploy", "--outcome", "miss", "--count", "40")
    assert "1 Harm" not in str(cli(*words)[1]) and "1 Harm" in str(cli(*words, "--dangerous")[1])

import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base import IllegalInput
from engine.decisions import Action, picked
from tests.campaign.playing import do, pinch, say, settle, undo
from yesbut.campaign import FORMATS, Campaign, Store, import_campaign, is_campaign_export
from yesbut.campaign.exchange import importing
from yesbut.campaign.exchange.archive import VERSION, change, changes, export_json
from yesbut.campaign.exchange.verify import verify
from yesbut.cli.main import main
from yesbut.errors import Trouble

HOSTILE = '<script>alert(1)</script> ![x](http://evil.test/a.png) <img src=x onerror="y"> **b** $x$ &amp; {z}'

values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 1) | st.sampled_from(["", "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


def changed(old, path, value):
    return change(json.loads(json.dumps(old)), path, value)


@pytest.fixture
def played(campaign):
    """With an abandoned line, an edit, a pinned note, a paused move, something to redo and a draft."""
    say(campaign, "Undone")
    undo(campaign)
    campaign.narration.edit(say(campaign, "Héllo 🐭").id, 0, "My words.")
    campaign.memories.add("The cat is deaf.", pinned=True)
    pinch(campaign)
    campaign.set_draft(Action(move="none", text="Hm"), undo(campaign).id)
    return campaign


@pytest.fixture
def elsewhere(tmp_path):
    return Store(tmp_path / "elsewhere")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_imports_to_an_identical_campaign(played, elsewhere, encoding):
    text = export_json(played)
    resaved = (
        json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    )
    assert is_campaign_export(resaved)
    info = import_campaign(elsewhere, resaved)
    twin = Campaign.open(elsewhere, info.id)
    assert (info, export_json(twin)) == (played.info, text)
    assert (twin.recent(9), twin.head().step, twin.draft()) == (
        played.recent(9),
        played.head().step,
        played.draft(),
    )
    assert [(one.text, one.pinned) for one in twin.memories.listed()] == [("The cat is deaf.", True)]
    assert twin.redo(twin.head().id).step.state.biscuits == 1
    assert verify(twin).differences == []


def test_prompts_travel_and_a_taken_id_is_replaced(campaign, store, model):
    turn = say(campaign, "Hello")
    settle(campaign)
    twin = Campaign.open(store, import_campaign(store, export_json(campaign).encode()).id)
    assert twin.id != campaign.id
    assert twin.narration.messages(turn.id, 0) == [("user", "Telling 1.")]


@given(values, values)
def test_changes_turn_one_value_into_exactly_the_other(old, new):
    before, result = json.dumps(old), old
    for path, value in changes(old, new):
        result = changed(result, path, value)
    assert (json.dumps(result), json.dumps(old)) == (json.dumps(new), before)


def paths(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [list(path), *(inner for key in keys for inner in paths(value[key], (*path, key)))]


@settings(max_examples=80)
@given(data=st.data())
def test_a_spoilt_export_is_refused_in_a_line_or_gives_a_campaign_that_opens(played, elsewhere, data):
    archive = json.loads(export_json(played))
    value = data.draw(values | st.sampled_from([-1, 99, 2**70, 1e300, "\ud800", "x" * 30_000]))
    spoilt = json.dumps(changed(archive, data.draw(st.sampled_from(paths(archive))), value)).encode()
    before = elsewhere.campaigns()
    try:
        twin = Campaign.open(elsewhere, import_campaign(elsewhere, spoilt).id)
    except (IllegalInput, Trouble) as error:
        assert "\n" not in str(error) and len(str(error)) < 400
        assert elsewhere.campaigns() == before
    else:
        assert twin.recap() and all(kind.write(twin) for kind in FORMATS.values())


def test_a_refused_import_says_why(played, elsewhere, monkeypatch):
    data = export_json(played).encode()
    for spoilt, why in [
        (data[: len(data) // 2], "cut short"),
        (b"", "not a Yes, But campaign"),
        (b'{"entries": {}}', "not a Yes, But campaign"),
        (data.replace(b'"version":%d' % VERSION, b'"version":99,"more":1'), "newer release"),
        (data.replace(b'"state_version":1', b'"state_version":2'), "newer release"),
        (data.replace(b'"game":"heist"', b'"game":"chess"'), "no game called"),
        (data.replace(b'"faces":[6]', b'"faces":[7]'), "impossible dice"),
        (data.replace(b'"draft":', b'"deep":' + b"[" * 5000), "damaged"),
    ]:
        with pytest.raises((IllegalInput, Trouble), match=why):
            import_campaign(elsewhere, spoilt)
    monkeypatch.setattr(importing, "MOST_BYTES", 100)
    with pytest.raises(IllegalInput, match="the most"):
        import_campaign(elsewhere, data)
    assert elsewhere.campaigns() == []


@pytest.fixture
def hostile(store, errands):
    campaign = Campaign.create(store, "errands", "arrive")
    store.rename(campaign.id, HOSTILE)
    campaign.narration.edit(say(campaign, HOSTILE).id, 0, f"# One\n1. {HOSTILE}\n---\nwww.evil.test")
    pinch(campaign)
    do(campaign, "hire")
    campaign.memories.correct("fact:the friend", HOSTILE)
    do(campaign, "finish", HOSTILE)
    say(campaign, "Afterwards")
    return campaign


def test_text_stays_text_in_the_html_page_which_loads_nothing(hostile):
    tags, links, text = set(), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            links.extend(value for name, value in attributes if name in ("src", "href"))

        def handle_data(self, data):
            text.append(data)

    page = FORMATS["html"].write(hostile)
    Reader().feed(page)
    assert not tags & {"script", "img", "link"} and "url(" not in page
    assert links == ["#part-1", "#part-7"]
    # The title, heading, contents, chapter, two lines said and one of the cast.
    assert text.count(HOSTILE) == 7
    assert '<b class="die">6</b>' in page


def test_text_stays_text_in_markdown(hostile):
    story = FORMATS["markdown"].write(hostile)
    unescaped = re.sub(r"\\.", "", story)
    assert not re.search(r"[<\[\]$&]|://|www\.|^# One|^1\.|^---|\*\*b", unescaped, re.M)
    assert re.sub(r"\\(.)", r"\1", story).count(HOSTILE) == 6
    assert "You make off with a ginger biscuit." in story


def test_the_commands_list_export_and_verify_by_prefix_or_name(played, capsys, tmp_path):
    def run(*words):
        return main(words), *capsys.readouterr()

    assert json.loads(run("campaigns", "--json")[1])["id"] == played.id
    assert run("export", played.id[:3]) == (0, export_json(played), "")
    assert json.loads(run("export", played.id, "--json")[1]) == json.loads(export_json(played))
    assert run("export", played.name.upper(), "--output", str(tmp_path / "a.html"))[0] == 0
    assert (tmp_path / "a.html").read_text("utf-8").startswith("<!doctype html>")
    assert "5 of 5 steps" in run("verify", played.id)[1]
    played.store.duplicate(played.id, played.name)
    for words, why in [
        (["verify", "nobody"], "no campaign"),
        (["verify", played.name], "fits 2 campaigns"),
        (["export", played.id, "-o", str(tmp_path / "no" / "a.md")], "Could not write"),
        (["export", played.id, "-o", str(played.database.path)], "replace the save file"),
        (["campaigns", "--restore", "latest"], "no backup"),
    ]:
        code, out, error = run(*words)
        assert (code, out, error.count("\n")) == (1, "", 1) and why in error


def test_verify_finds_an_edited_save(played, store, capsys):
    edited = export_json(played).replace('["state","biscuits"],1', '["state","biscuits"],100')
    assert main(["verify", import_campaign(store, edited.encode()).id]) == 1
    assert "Step 5 (Ginger nut): it differs in the state's biscuits." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["changes", 0, 1, "state", "decks"], {"ready": "not hex"}),
        (["changes", 0, 1, "pending", "decision", "default"], {"picks": ["nobody"]}),
        (["changes", 0, 1, "pending", "decision", "least"], 99),
        (["changes", 0, 1, "pending", "journal"], [{"key": "stroll", "faces": [9, 9]}]),
        (["record", "action", "move"], "juggle"),
    ],
)
def test_an_import_is_refused_if_undo_could_reach_a_step_that_no_page_can_draw(store, elsewhere, path, value):
    campaign = Campaign.create(store, "mad-science", "create", 1)
    head = campaign.head()
    campaign.answer(picked(head.step.pending.decision.options[1].id), head.id)
    archive = changed(json.loads(export_json(campaign)), ["steps", 0, *path], value)
    with pytest.raises(IllegalInput, match="step 1: it is not a position in Mad Science"):
        import_campaign(elsewhere, json.dumps(archive).encode())

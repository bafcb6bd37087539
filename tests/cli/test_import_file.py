import io
import json

import pytest

from yesbut.campaign import FORMATS, Campaign, material, open_store, uploads
from yesbut.cli.main import main
from yesbut.library import limits

TWO_TABLES = "# Foes\n1-5 Rat\n6 Bat\n\n# Loot\n- Key\n- Map\n- Lamp\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        status = main(["import", str(tmp_path / "mine.txt"), *flags])
        return status, *capsys.readouterr()

    return run


def records(out):
    return [(one["kind"], one["name"], one["entries"]) for one in map(json.loads, out.splitlines())]


def test_a_line_for_each_table(run):
    status, out, _ = run(TWO_TABLES, "--json", "--use", "Trait")
    assert (status, records(out)) == (0, [("table", "Foes", 2), ("table", "Loot", 3)])
    assert [table.use for table in material.tables(open_store())] == ["trait", "trait"]
    assert "already saved" in run(TWO_TABLES)[1]
    assert "this one is “Loot (2)”" in run("# Loot\n- Tin\n- Rag")[1]


def test_a_preview_shows_the_odds_and_saves_nothing(run, data_folder):
    assert "83.3%: Rat" in run(TWO_TABLES, "--preview")[1]
    assert not data_folder.exists()


def test_as_lore(run):
    assert records(run(TWO_TABLES, "--as", "lore", "--json")[1])[0][:2] == ("lorebook", "mine")


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (TWO_TABLES + "# Bad\n|d6|Result|\n|-|-|\n|1|a|\n|6-2|b|", [], "mine.txt: Line 13: the range 6–2"),
        ('[{"content": "Lore."}]', ["--use", "name"], "Only a table can be mixed in"),
    ],
)
def test_a_failed_import_is_one_line_and_changes_nothing(run, text, flags, cause):
    status, out, err = run(text, *flags)
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err
    assert material.tables(open_store()) == material.lorebooks(open_store()) == []


def test_a_missing_file(tmp_path, capsys):
    assert main(["import", str(tmp_path / "gone.csv")]) == 1
    assert "gone.csv': no such file" in capsys.readouterr().err


def test_a_campaign_is_previewed_then_imported(run, toy):
    store = open_store()
    campaign = Campaign.create(store, "heist", "arrive", seed=1)
    export = FORMATS["json"].write(campaign)
    expected = [("campaign", campaign.info.name, campaign.info.turns)]
    assert records(run(export, "--json", "--preview")[1]) == expected
    assert len(store.campaigns()) == 1
    assert records(run(export, "--json")[1]) == expected
    assert len(store.campaigns()) == 2
    status, _, err = run(export[:-50], "--preview")
    assert status == 1 and "damaged" in err


def test_only_a_campaign_is_read_past_the_size_limit():
    padding = b" " * (limits.BYTES + 100)
    assert len(uploads.take(io.BytesIO(padding))) == limits.BYTES + 1
    export = b'{"format": "yesbut-campaign"' + padding
    assert uploads.take(io.BytesIO(export)) == export


def test_of_several_files_all_are_imported_or_none(tmp_path, capsys):
    paths = [tmp_path / name for name in ("foes.txt", "loot.txt", "bad.csv")]
    for path, text in zip(paths, ["Rat\nBat", "Key\nMap\nLamp", "d6,Result\n1,a\n6-2,b"], strict=True):
        path.write_text(text)
    assert main(["import", *map(str, paths)]) == 1
    assert "bad.csv: Line 3" in capsys.readouterr().err and material.tables(open_store()) == []
    assert main(["import", *map(str, paths[:2]), "--json"]) == 0
    assert records(capsys.readouterr().out) == [("table", "foes", 2), ("table", "loot", 3)]

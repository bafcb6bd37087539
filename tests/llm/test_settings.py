import stat
import subprocess
import sys

import pytest

from engine.base import IllegalInput
from tests.gm.narrator.scenes import KEY
from yesbut.errors import Trouble
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Settings, forget_key, key_for, load_settings, save_settings

LOCAL = "http://127.0.0.1:9/v1"


def key_of(settings):
    return settings.key.get_secret_value()


def on_disk(folder):
    return "".join(path.read_text() for path in folder.iterdir())


def choose(key=None, remember=False, **fields):
    save_settings(load_settings().changed(**fields), key, remember)
    return load_settings()


def test_with_nothing_set_the_built_in_narrator_speaks_and_nothing_is_written(data_folder):
    settings = load_settings()
    assert (settings.has_model, settings.speaker, settings.problem) == (False, "Built-in narrator", "")
    assert not data_folder.exists()


def test_a_url_and_a_model_with_no_key_is_a_whole_set_up(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", LOCAL + "/")
    assert "YESBUT_MODEL" in load_settings().problem
    monkeypatch.setenv("YESBUT_MODEL", "small")
    settings = load_settings()
    assert (settings.speaker, settings.problem) == ("small on 127.0.0.1:9", "")
    assert settings.fixed == {"preset", "base_url", "model"}


def test_the_environment_comes_first_and_is_never_saved(monkeypatch, data_folder):
    choose(preset="ollama", model="mine")
    with monkeypatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", LOCAL)
        patch.setenv("OPENAI_API_KEY", KEY)
        settings = choose(remember=True, tone="Grim", model="theirs")
        assert (settings.base_url, settings.model, key_of(settings)) == (LOCAL, "theirs", KEY)
    settings = load_settings()
    assert (settings.speaker, settings.tone) == ("mine on Ollama", "Grim")
    assert KEY not in on_disk(data_folder)


def test_the_environments_key_goes_only_to_openai_when_it_names_no_url(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert (load_settings().server, key_of(load_settings())) == ("OpenAI", KEY)
    elsewhere = choose(preset="custom", base_url=LOCAL, model="small")
    assert key_of(elsewhere) == key_of(key_for(elsewhere)) == ""
    assert key_of(key_for(elsewhere.changed(preset="openai"))) == KEY


def test_a_key_in_the_environment_can_be_turned_down_but_is_not_by_an_earlier_save(monkeypatch):
    choose(tone="Grim")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert load_settings().has_model
    assert not choose(preset="built-in").has_model


def test_no_copy_carries_a_key_to_another_url():
    settings = Settings(base_url=LOCAL, key=KEY)
    assert key_of(settings.changed(tone="Grim")) == KEY
    assert key_of(settings.model_copy(update={"base_url": "http://127.0.0.1:8/v1"})) == ""
    assert key_of(settings.changed(preset="openrouter")) == ""
    assert KEY not in f"{settings!r} {settings} {settings.model_dump_json()}"


def test_a_key_that_is_not_remembered_lasts_as_long_as_the_process(data_folder):
    assert key_of(choose(KEY, preset="openai")) == KEY
    assert key_of(choose(tone="Grim")) == KEY
    assert KEY not in on_disk(data_folder)
    runtime.unsaved_keys.clear()
    assert not load_settings().has_model and "needs an API key" in load_settings().problem


def test_a_remembered_key_is_owner_only_bound_to_its_url_and_can_be_forgotten(data_folder):
    choose(f" {KEY}\n", remember=True, preset="openai")
    runtime.unsaved_keys.clear()
    assert key_of(load_settings()) == KEY and load_settings().key_remembered
    assert KEY not in (data_folder / "settings.json").read_text()
    assert sys.platform == "win32" or stat.S_IMODE((data_folder / "keys.json").stat().st_mode) == 0o600
    assert key_of(choose(preset="openrouter")) == ""
    assert key_of(choose(remember=True, preset="openai")) == KEY
    assert key_of(choose("")) == "" and KEY not in on_disk(data_folder)


def test_coming_back_to_a_preset_finds_its_url_model_and_key(data_folder):
    choose(KEY, remember=True, preset="custom", base_url=LOCAL, model="mine")
    for preset in ("built-in", "ollama", "custom"):
        save_settings(load_settings().changed(preset=preset))
    runtime.unsaved_keys.clear()
    back = load_settings()
    assert (back.base_url, back.model, key_of(back), back.key_remembered) == (LOCAL, "mine", KEY, True)
    forget_key(LOCAL)
    assert key_of(load_settings()) == "" and KEY not in on_disk(data_folder)


@pytest.mark.parametrize("damage", [b"{oops", b"[]", b'{"length": 3}', b"\xff\x00\x01", b""])
def test_a_damaged_file_gives_the_defaults_and_is_kept(data_folder, damage):
    data_folder.mkdir()
    (data_folder / "settings.json").write_bytes(damage)
    assert "cannot be read" in load_settings().problem and load_settings().length == "medium"
    assert choose(tone="Grim").problem == ""
    assert (data_folder / "settings.damaged.json").read_bytes() == damage


@pytest.mark.parametrize(
    "fields",
    [
        {"base_url": "localhost:1234"},
        {"base_url": "http://localhost:port"},
        {"base_url": f"http://me:{KEY}@localhost/v1"},
        {"base_url": f"http://localhost/v1?key={KEY}"},
        {"key": f"{KEY} é"},
        {"budget": 10},
        {"deadline": float("nan")},
        {"tone": "x" * 201},
        {"preset": "nobody"},
    ],
)
def test_a_bad_value_gets_one_line_that_does_not_repeat_it(fields):
    with pytest.raises(IllegalInput, match="will not do") as caught:
        Settings().changed(**fields)
    assert KEY not in str(caught.value) and "\n" not in str(caught.value)
    assert caught.value.__context__ is None


def test_a_bad_environment_leaves_the_built_in_narrator_and_says_why(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "localhost:11434")
    assert not load_settings().has_model and "OPENAI_BASE_URL" in load_settings().problem


def test_a_folder_that_cannot_be_written_is_named(data_folder):
    data_folder.write_text("a file in the way")
    with pytest.raises(Trouble, match="Could not save"):
        save_settings(load_settings())


def test_the_narrator_imports_nothing_heavy_until_a_model_is_used():
    code = (
        "import sys, yesbut.gm.narrator.telling, yesbut.gm.narrator.cards, yesbut.llm.connection;"
        "print(sorted({'openai', 'jinja2', 'json_repair'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"

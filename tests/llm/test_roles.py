import json

import pytest

from yesbut.llm.client import Call
from yesbut.llm.connection import check_connection
from yesbut.llm.roles import gm_failed, gm_worked, looks_small, role_now, step_down_notice
from yesbut.llm.settings import load_settings, save_settings


def choose(**fields):
    save_settings(load_settings().changed(**fields))
    return load_settings()


def test_the_budget_follows_the_role_until_the_user_sets_one():
    assert (load_settings().role, load_settings().budget) == ("gm", 48_000)
    assert choose(role="narrator").budget == 8_000
    assert choose(budget=8_000, role="gm").budget == 8_000
    assert choose(budget=None).budget == 48_000


@pytest.mark.parametrize(("stored", "budget"), [(8_000, 48_000), (20_000, 20_000)])
def test_release_1s_default_budget_was_no_choice(data_folder, stored, budget):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text(json.dumps({"tone": "Grim", "budget": stored, "deadline": 60}))
    for settings in (load_settings(), choose(length="long")):
        assert (settings.role, settings.budget, settings.tone) == ("gm", budget, "Grim")


@pytest.mark.parametrize("folder", ["prompts/tasks", "prompts/outcasts/tasks"])
def test_a_task_template_of_ones_own_keeps_the_narrator_until_the_user_chooses(data_folder, folder):
    choose(tone="Grim")
    (data_folder / folder).mkdir(parents=True)
    (data_folder / folder / "success.j2").write_text("Mine")
    assert load_settings().role == choose(tone="Wry").role == "narrator"
    assert choose(role="gm").role == choose(tone="Grim").role == "gm"


def test_the_role_and_deadline_come_from_the_environment_and_are_not_saved(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("YESBUT_ROLE", "Narrator")
        patch.setenv("YESBUT_DEADLINE", "600")
        settings = choose(tone="Grim")
        assert (settings.role, settings.deadline, settings.fixed) == ("narrator", 600, {"role", "deadline"})
    assert (load_settings().role, load_settings().deadline) == ("gm", 60)


@pytest.mark.parametrize("variable", ["YESBUT_ROLE", "YESBUT_DEADLINE"])
def test_a_bad_variable_is_named(monkeypatch, variable):
    monkeypatch.setenv(variable, "601")
    assert variable in load_settings().problem


def test_a_models_name_tells_whether_it_is_small():
    assert all(map(looks_small, ["llama3.2:3b", "SmolLM2-360M-Instruct", "gemma-4-e4b-it", "qwen3:0.6b"]))
    large = ["qwen3:14b", "qwen3-30b-a3b", "mixtral:8x7b", "gpt-6-luna", "glm-4-1m", "big-4bit"]
    assert not any(map(looks_small, large))


@pytest.mark.parametrize("reset", [save_settings, check_connection])
def test_three_failures_in_a_row_step_down_until_settings_are_saved_or_tested(server, reset):
    settings = server.settings()
    assert not gm_failed(settings) and not gm_failed(settings)
    gm_worked(settings)
    assert [gm_failed(settings) for _ in range(4)] == [False, False, True, False]
    assert role_now(settings) == "narrator" and step_down_notice(settings)
    assert role_now(server.settings(model="other")) == "gm"
    list(Call(settings).stream(lambda budget: [("user", str(budget))], 100, 0.7))
    assert server.requests[0].prompt == "8000"
    reset(settings)
    assert role_now(settings) == "gm" and not step_down_notice(settings)

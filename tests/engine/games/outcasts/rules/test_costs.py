import pytest

from engine.games.outcasts.rules.costs import legal_effects


@pytest.mark.parametrize("outcome", ["complication", "failure"])
def test_as_written_leaves_out_the_house_rules_effects(outcome):
    assert "alarm" in legal_effects("avoid_danger", outcome)
    assert "alarm" not in legal_effects("avoid_danger", outcome, as_written=True)


def test_breaker_costs_only_what_its_rule_lists():
    assert not {"debt", "lose_shiny", "turn_scene"} & set(legal_effects("breaker", "complication"))

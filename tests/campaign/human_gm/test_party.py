import pytest

from engine.base import IllegalInput
from yesbut.campaign import FORMATS, Campaign, import_campaign
from yesbut.campaign.exchange.verify import verify


def test_five_characters_are_one_step_that_verifies_and_exports(seat, store, game, server):
    campaign = seat([{"name": "Zoë"}, {}, {}, {}, {"name": "Kit"}], where="The union hall", own_dice=True)
    head = campaign.head()
    state, brief = head.step.state, game.brief(head.step.state)
    assert (head.depth, head.step.pending, state.human_gm, state.own_dice) == (1, None, True, True)
    assert len(set(brief.heroes)) == 5 and brief.heroes[::4] == ["Zoë", "Kit"]
    assert (brief.scene, brief.obstacles, brief.people) == ("The union hall", [], [])
    assert {one.name for one in campaign.notebook.entries()} == {*brief.heroes, brief.scene}
    assert server.requests == [] and verify(campaign).differences == []
    copy = import_campaign(store, FORMATS["json"].write(campaign).encode())
    assert Campaign.open(store, copy.id).head().step.state == state


@pytest.mark.parametrize("seed", range(12))
def test_any_random_fill_is_a_legal_party_and_keeps_what_was_typed(seat, game, seed):
    form = game.move("run_table").party
    field = next(each for each in form.fields() if each.options)
    typed = {field.key: field.options[seed % len(field.options)].id}
    rows = form.filled([typed, {}, {}, {}, {}][: 1 + seed % 5], seed)
    assert typed.items() <= rows[0].items()
    assert all(row[each.key] for row in rows for each in form.fields() if each.least)
    assert game.brief(seat(rows).head().step.state).heroes == [row["name"] for row in rows]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([{"name": "Ada"}, {"name": " ada"}], "Two characters are called"),
        ([{}, {"name": "A" * 41}], "Character 2, Name"),
        ([{}] * 6, "1 to 5"),
        ([], "1 to 5"),
        ([{"perk": "flight", "best": "charm"}], "not one of the options"),
    ],
)
def test_a_party_that_will_not_do_starts_nothing(seat, store, rows, why):
    with pytest.raises(IllegalInput, match=why):
        seat(rows)
    assert store.campaigns() == []


@pytest.mark.parametrize("game", ["outcasts"], indirect=True)
def test_an_outcasts_item_is_paid_for_and_a_skill_has_its_move(seat):
    rows = [{"perk": "skilled.talk_it_over", "item": "a flare", "species": "Newt"}, {"perk": "hoarder"}]
    skilled, hoarder = seat(rows).head().step.state.party
    assert (skilled.species, skilled.perk, skilled.skilled_move) == ("Newt", "skilled", "talk_it_over")
    assert ([(item.name, item.kind) for item in skilled.items], skilled.shiny) == ([("flare", "minor")], 1)
    assert (hoarder.items, hoarder.shiny) == ([], 6)


@pytest.mark.parametrize("game", ["mad-science"], indirect=True)
def test_a_scientists_stats_are_the_rules_spread(seat):
    [who] = (
        seat([{"best": "athletics", "next": "biology", "worst": "sociology"}]).head().step.state.scientists
    )
    assert who.stats == {"athletics": 2, "biology": 1, "engineering": 0, "sociology": -1}
    assert sum(feeling.marked for feeling in who.feelings) == 2
    with pytest.raises(IllegalInput, match="one stat in two places"):
        seat([{"best": "biology", "worst": "biology"}])


def test_a_recap_has_a_line_for_each_of_the_party(seat):
    campaign = seat([{"name": name} for name in ("Dr. Ada", "Bo", "Cy")])
    assert [line.split(",")[0] for line in campaign.recap()[:3]] == ["Dr. Ada", "Bo", "Cy"]

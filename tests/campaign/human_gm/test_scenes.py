from engine.decisions import Action, Answer, picked
from engine.notes import Note
from yesbut.campaign import Campaign


def test_the_party_goes_to_a_place_from_the_notes_with_nothing_of_the_tables_in_it(store):
    campaign = Campaign.create(store, "outcasts", "run_table", 1)
    campaign.notebook.write(Note(kind="place", name="The Customs House", text="Three floors"))
    head = campaign.act(Action(move="call_scene"), campaign.head().id)
    assert head.step.pending.decision.suggestions == ["The Customs House"]
    head = campaign.answer(Answer(text="The Customs House", match="machine"), head.id)
    head = campaign.answer(picked("none"), head.id)
    state, entry = head.step.state, campaign.notebook.find("The Customs House")
    assert (state.here.name, state.here.text, head.step.pending) == ("The Customs House", "", None)
    assert not (state.company or state.here.traits or state.here.obstacles or entry.news)

from engine.decisions import NO_ROLL, Action, Answer, plain_answer
from engine.runner import Step
from yesbut.campaign import Campaign


def test_a_hurt_in_madness_is_recapped_by_who_did_it_and_to_what(store):
    campaign = Campaign.create(store, "mad-science", "play_now", 1)
    head = campaign.head()
    state = head.step.state.model_copy(deep=True)
    state.lead.mad = True
    campaign._start_move(head, Step(state, []), Action(move=NO_ROLL, text="I wait"), head.id)
    head = campaign.act(Action(move="stunt", text="I leap", dice=[6, 6]), campaign.head().id)
    while pending := head.step.pending:
        is_hurt = pending.decision.key == "hurt"
        head = campaign.answer(
            Answer(text="my aunt's piano") if is_hurt else plain_answer(pending.decision), head.id
        )
    [line] = [line for line in campaign.recap() if line.startswith("The Madness and")]
    name, _, text = line.partition(": ")
    assert "my aunt's piano" in name
    assert text.startswith(f"{state.lead.name} did this in the Madness Place")

import pytest

from engine.decisions import NO_ROLL, Action
from yesbut.campaign import Campaign, open_store
from yesbut.web import session
from yesbut.web.play.inputs import Seat


@pytest.mark.parametrize("stop_waiting", [Seat.house_decides, Seat.read_here])
def test_not_waiting_is_no_error_once_the_wait_has_ended_by_itself(toy, monkeypatch, stop_waiting):
    notices = []
    monkeypatch.setattr(session, "notify", notices.append)
    campaign = Campaign.create(open_store(), "heist", "arrive", seed=1)
    drawn = campaign.head()
    seat = Seat(campaign, drawn, campaign.game.sheet(drawn.step.state))
    latest = campaign.act(Action(move=NO_ROLL, text="Hello"), drawn.id)
    stop_waiting(seat)
    assert (notices, campaign.head().id) == ([], latest.id)

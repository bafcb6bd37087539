from engine.decisions import NO_ROLL, Action
from yesbut.campaign import Campaign, open_store
from yesbut.web import session
from yesbut.web.play.inputs import Seat


def test_skip_is_no_error_once_the_wait_has_ended_by_itself(toy, monkeypatch):
    notices = []
    monkeypatch.setattr(session, "notify", notices.append)
    campaign = Campaign.create(open_store(), "heist", "arrive", seed=1)
    drawn = campaign.head()
    seat = Seat(campaign, drawn, campaign.game.sheet(drawn.step.state))
    latest = campaign.act(Action(move=NO_ROLL, text="Hello"), drawn.id)
    seat.skip_invention()
    assert (notices, campaign.head().id) == ([], latest.id)

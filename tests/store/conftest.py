from tests.campaign.conftest import campaign, store

__all__ = ["campaign", "store"]

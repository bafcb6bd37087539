"""Campaigns: their store, turns, memory, import and export."""

from yesbut.campaign.campaign import Campaign
from yesbut.campaign.exports import FORMATS, import_campaign, is_campaign_export
from yesbut.campaign.store import Info, Store, open_store
from yesbut.campaign.troubles import Damaged, NotFound, Stale
from yesbut.campaign.turns import Told, Turn

__all__ = [
    "FORMATS",
    "Campaign",
    "Damaged",
    "Info",
    "NotFound",
    "Stale",
    "Store",
    "Told",
    "Turn",
    "import_campaign",
    "is_campaign_export",
    "open_store",
]

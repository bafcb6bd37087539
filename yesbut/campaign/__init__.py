"""Campaigns: their store, turns, memory, import and export."""

from yesbut.campaign.campaign import Campaign
from yesbut.campaign.exchange.formats import FORMATS, import_campaign, is_campaign_export
from yesbut.campaign.turns import Told, Turn
from yesbut.store.campaigns import Info, Store, open_store
from yesbut.store.errors import Damaged, NotFound, Stale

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

"""The ways out of the app, and the one back in."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from yesbut.campaign.exchange.archive import export_json
from yesbut.campaign.exchange.importing import import_campaign, is_campaign_export
from yesbut.campaign.exchange.story import export_html, export_markdown
from yesbut.campaign.history import History

__all__ = ["FORMATS", "Format", "import_campaign", "is_campaign_export"]


@dataclass(frozen=True)
class Format:
    label: str
    suffix: str
    mime: str
    # It reads the whole campaign, so a page calls it on a click and not on every run.
    write: Callable[[History], str]

    def file_name(self, history: History) -> str:
        words = "-".join(re.findall(r"[^\W_]+", history.name.casefold()))[:50].strip("-")
        return f"{words or 'campaign'}-{history.id}{self.suffix}"


FORMATS = {
    "json": Format("Whole campaign (JSON)", ".json", "application/json", export_json),
    "markdown": Format("Story (Markdown)", ".md", "text/markdown", export_markdown),
    "html": Format("Story (web page)", ".html", "text/html", export_html),
}

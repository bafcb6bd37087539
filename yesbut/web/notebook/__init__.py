"""The notebook: on the Campaigns page, and as a dialog over the Play page."""

from yesbut.web.notebook.page import POST, button, open_at, view

__all__ = ["POST", "button", "open_at", "view"]

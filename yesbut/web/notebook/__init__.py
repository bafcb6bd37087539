"""The notebook: on the Campaigns page, and as a dialog over the Play page."""

from yesbut.web.notebook.page import button, view

__all__ = ["button", "view"]

"""What the world remembers: the notebook, and what a model is reminded of."""

from yesbut.campaign.notebook.context import gm_context
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.notebook.notebook import Notebook

__all__ = ["Entry", "Notebook", "gm_context"]

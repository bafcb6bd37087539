"""The names of `yesbut.library` and `yesbut.campaign.uploads`, where release 1 had them."""

from yesbut import library
from yesbut.campaign.uploads import Found, commit, preview
from yesbut.library import *  # noqa: F403

__all__ = ["Found", "commit", "preview"]
__all__ += library.__all__

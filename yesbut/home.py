"""The user's data folder."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Read on each call, and created by whoever first writes there."""
    chosen = os.environ.get("YESBUT_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("yesbut", appauthor=False)

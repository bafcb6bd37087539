"""Finding the meaning model in the standard Hugging Face cache, and fetching it there once."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
MEGABYTES = 23


def cached() -> Path | None:
    """The folder that holds both files. It reads the cache's layout, as the hub's client costs 20 MB."""
    from huggingface_hub import constants

    root = Path(constants.HF_HUB_CACHE) / f"models--{REPOSITORY.replace('/', '--')}"
    main = root / "refs" / "main"
    for revision in [REVISION, *([main.read_text().strip()] if main.is_file() else [])]:
        folder = root / "snapshots" / revision
        if (folder / WEIGHTS).is_file() and (folder / TOKENIZER).is_file():
            return folder
    return None


def fetch(progress: Callable[[float], None]) -> Path:
    from huggingface_hub import errors, hf_hub_download
    from huggingface_hub.utils import tqdm  # type: ignore[attr-defined]

    class Bar(tqdm):
        """Reports to the page, and prints nothing."""

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **{**kwargs, "disable": True})  # type: ignore[no-untyped-call]
            self.done = kwargs.get("initial") or 0

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            progress(min(1.0, self.done / (MEGABYTES * 1e6)))

    def both(revision: str) -> Path:
        # The model is public, so the user's token stays at home.
        small = hf_hub_download(REPOSITORY, TOKENIZER, revision=revision, token=False, tqdm_class=Bar)
        folder = Path(small).parent
        hf_hub_download(REPOSITORY, WEIGHTS, revision=revision, token=False, tqdm_class=Bar)
        return folder

    # Its notes on retries would bury our one line about what went wrong.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        return both(REVISION)
    except (errors.HfHubHTTPError, errors.EntryNotFoundError) as error:
        # Some mirrors serve only the main branch. With no answer at all, asking again is no use.
        if not any(isinstance(cause, errors.HfHubHTTPError) for cause in (error, error.__cause__)):
            raise
        return both("main")

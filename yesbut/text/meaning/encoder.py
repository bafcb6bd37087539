"""Text to a unit vector, with MiniLM on onnxruntime. Importing this module imports numpy."""

import atexit
import os
import threading
from collections import OrderedDict
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.words import tidy
from yesbut.text.meaning.download import TOKENIZER, WEIGHTS

Floats = NDArray[np.float32]

WIDTH = 384
# Time grows with length, so a long text is read by its start and its end.
MOST_TOKENS = 128
MOST_CHARACTERS = 4000
# About 11 MB when full.
MOST_REMEMBERED = 12_000


class Encoder:
    def __init__(self, folder: Path) -> None:
        # Unless told before it is imported, onnxruntime reports usage to its maker.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        self.revision = folder.name
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, ["CPUExecutionProvider"])
        self._remembered: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = threading.Lock()
        self._idle = threading.Condition()
        self._running = 0
        self._closed = False
        atexit.register(self._close)

    def encode(self, text: str, most: int = MOST_TOKENS) -> Floats:
        """One text a run: the quantised model scales by the whole batch, so batch-mates would change it."""
        with self._idle:
            self._idle.wait_for(lambda: not self._closed)
            self._running += 1
        try:
            ids = self._tokenizer.encode(tidy(text[:MOST_CHARACTERS])).ids
            row = np.array([ids if len(ids) <= most else ids[: most // 2] + ids[-most // 2 :]], np.int64)
            feed = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": 0 * row}
            mean = self._session.run(None, feed)[0][0].mean(axis=0)
        finally:
            with self._idle:
                self._running -= 1
                self._idle.notify_all()
        vector: Floats = mean / np.linalg.norm(mean)
        return vector

    def vector(self, text: str) -> Floats:
        """Like `encode`, but remembered. It is always rounded, so that the cache changes nothing."""
        key = blake2b(text.encode("utf-8", "replace"), digest_size=12).digest()
        with self._lock:
            packed = self._remembered.pop(key, None)
        packed = packed or self.encode(text).astype(np.float16).tobytes()
        with self._lock:
            self._remembered[key] = packed
            if len(self._remembered) > MOST_REMEMBERED:
                self._remembered.popitem(last=False)
        return np.frombuffer(packed, np.float16).astype(np.float32)

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def cosines(self, query: str, texts: Sequence[str]) -> list[float]:
        asked = self.vector(query)
        return [float(asked @ self.vector(text)) for text in texts]

    def _close(self) -> None:
        """A background thread that is inside onnxruntime when Python exits would abort the process."""
        with self._idle:
            self._closed = True
            self._idle.wait_for(lambda: not self._running, timeout=2)

"""What one campaign's worker and its pages share within a process."""

import threading


class Channel:
    def __init__(self) -> None:
        self._news = threading.Condition()
        self.mark = 0
        # The step and the passage that are being told, and their text so far.
        self.live: tuple[tuple[int, int] | None, str] = (None, "")
        self.trouble = ""
        # Why the model did not read a line or retell a turn, and the head that it was said at.
        self.notice = (0, "")

    def publish(self, key: tuple[int, int] | None = None, text: str = "") -> None:
        with self._news:
            self.live = (key, text)
            self.mark += 1
            self._news.notify_all()

    def wait(self, mark: int, timeout: float) -> int:
        with self._news:
            self._news.wait_for(lambda: self.mark != mark, timeout)
            return self.mark

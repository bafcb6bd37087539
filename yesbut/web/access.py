"""Who may come in when the server is reachable beyond loopback."""

import hashlib
import hmac
import ipaddress
import os
import secrets
import threading
import time
from functools import cache

from yesbut.errors import Trouble

_LONGEST_PAUSE = 30.0
_secret = secrets.token_bytes(32)


def is_guarded(address: str | None) -> bool:
    """A passphrase that is set is asked for on loopback too, as behind a reverse proxy."""
    try:
        local = address == "localhost" or ipaddress.ip_address(address or "").is_loopback
    except ValueError:
        local = False
    return not local or bool(_chosen())


def passphrase() -> str:
    return _chosen() or _made_up()


def ticket() -> str:
    """What a browser keeps once it is let in. It is worthless after a restart."""
    return _digest(f"ticket|{passphrase()}").hex()


def holds_ticket(given: str) -> bool:
    return hmac.compare_digest(_digest(given), _digest(ticket()))


class Doorman:
    """Checks guesses. The pause is shared by all visitors, as a guesser can open any number of tabs."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._misses = 0
        self._next_try = 0.0

    def check(self, guess: str, now: float | None = None) -> None:
        now = time.monotonic() if now is None else now
        with self._lock:
            if now < self._next_try:
                raise Trouble(
                    f"Too soon after a wrong guess. Try again in {int(self._next_try - now) + 1} s."
                )
            if hmac.compare_digest(_digest(guess.strip()), _digest(passphrase())):
                self._misses = 0
                return
            self._next_try = now + min(2.0**self._misses, _LONGEST_PAUSE)
            self._misses = min(self._misses + 1, 10)
        raise Trouble("That is not the passphrase.")


DOORMAN = Doorman()


def _chosen() -> str:
    return os.environ.get("YESBUT_PASSPHRASE", "").strip()


@cache
def _made_up() -> str:
    letters = "abcdefghjkmnpqrstuvwxyz"
    phrase = "-".join("".join(secrets.choice(letters) for _ in range(4)) for _ in range(3))
    print(f"Passphrase: {phrase} (set YESBUT_PASSPHRASE to choose your own)", flush=True)
    return phrase


def _digest(text: str) -> bytes:
    # Equal lengths, so that the comparison's time says nothing of the passphrase's.
    return hmac.digest(_secret, text.encode(errors="replace"), hashlib.sha256)

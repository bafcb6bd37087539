"""Who may come in from anywhere but this computer."""

import hashlib
import hmac
import ipaddress
import os
import re
import secrets
import threading
import time
from collections.abc import Mapping
from functools import cache
from urllib.parse import urlsplit

from yesbut.errors import Trouble

_LONGEST_PAUSE = 30.0
_PROXIED = re.compile(r"(x-)?forwarded|via$|x-real-ip|x-original-|(cf-connecting|true-client)-ip")
_secret = secrets.token_bytes(32)


def is_loopback(name: str | None) -> bool:
    name = (name or "").strip("[]").removesuffix(".").casefold()
    try:
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


def is_guarded(address: str | None) -> bool:
    """A passphrase that is set is asked for on loopback too."""
    return not is_loopback(address) or bool(_chosen())


def from_afar(headers: Mapping[str, str], page: str | None, peer: str | None) -> bool:
    """Whether anything shows that a visitor came through a proxy or by another name, as in DNS rebinding."""
    given = {name.casefold(): value for name, value in headers.items()}
    if any(_PROXIED.match(name) for name in given) or (peer and not is_loopback(peer)):
        return True
    urls = [page, given.get("origin"), f"//{given['host']}" if "host" in given else None]
    try:
        return not all(is_loopback(urlsplit(url).hostname) for url in urls if url)
    except ValueError:
        return True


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

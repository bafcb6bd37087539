"""One entry of the notebook, and how news of it is merged in, part by part."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.base import Attitude
from engine.notes import Note, NoteKind
from engine.words import shortened, stopped
from yesbut.campaign.notebook.names import plain

MOST_HISTORY, MOST_NEWS, MOST_NAMES = 6, 3, 8
# The parts that hold one value, with what they are called.
LABELS = {
    "want": "Wants",
    "manner": "Manner",
    "attitude": "Attitude",
    "status": "Status",
    "due": "Missions left",
}
TURN_KEY = "turn:"
_HEADINGS: dict[NoteKind, str] = {
    "person": "People",
    "place": "Places",
    "thing": "Things",
    "thread": "Threads",
    "fact": "Facts",
}
_PUBLIC = ("text", "want", "manner", "revealed", "here")


@dataclass(frozen=True, slots=True)
class Entry:
    # It stays the same when the entry is renamed.
    key: str
    kind: NoteKind
    # Empty for a loose note.
    name: str
    text: str = ""
    # Its name is only the first words of its text.
    unnamed: bool = False
    aka: tuple[str, ...] = ()
    want: str = ""
    manner: str = ""
    secret: str = ""
    revealed: bool = False
    attitude: Attitude | None = None
    # None for a thread that a game only told of, without saying whether it is settled.
    status: str | None = None
    due: int | None = None
    about: tuple[str, ...] = ()
    # What the text said before, oldest first: the first of all, and the latest few.
    history: tuple[str, ...] = ()
    # The parts that a person wrote, and what the game has said of them since.
    written: frozenset[str] = frozenset()
    news: tuple[str, ...] = ()
    secret_news: str = ""
    # False while all that is known of it is a secret.
    public: bool = False
    pinned: bool = False
    deleted: bool = False
    # How the mission went, on its summary.
    result: str = ""
    # The depths at which it was first and last written, and how often.
    first: int = 0
    depth: int = 0
    times: int = 0
    # The log's last row that a person struck words out with. Earlier rows are not quoted again.
    corrected: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aka) if self.name else self.aka

    @property
    def title(self) -> str:
        """A loose note goes by its first words."""
        return self.name or shortened(self.text, 60) or "A secret"

    @property
    def is_turn(self) -> bool:
        return self.key.startswith(TURN_KEY)

    @property
    def is_open(self) -> bool:
        return self.kind == "thread" and self.status == "open"

    @property
    def words(self) -> tuple[str, ...]:
        """All that a search looks through."""
        told = (self.text, self.want, self.manner, self.secret, self.secret_news, self.attitude or "")
        return (*self.names, *told, *self.about, *self.history, *self.news)

    def without_secrets(self) -> Self:
        if self.secret_news or (self.secret and not self.revealed):
            return replace(self, secret=self.secret * self.revealed, secret_news="")
        return self

    def details(self) -> list[tuple[str, str]]:
        """All but its name and text, each with its label."""
        thread = self.kind == "thread"
        parts = [
            ("Also called", ", ".join(self.aka)),
            *((LABELS[part], getattr(self, part) or "") for part in ("want", "manner", "attitude")),
            (LABELS["status"], (self.status or "") * thread),
            (LABELS["due"], str(self.due) if self.is_open and self.due is not None else ""),
            ("Result", self.result),
            ("About", ", ".join(self.about)),
            ("Revealed" if self.revealed else "Secret", self.secret),
            ("Secret", self.secret_news),
            *(("Earlier", line) for line in self.history),
            *(("Since then", line) for line in self.news),
        ]
        return [(label, value) for label, value in parts if value]

    def line(self) -> str:
        """The whole entry, for a prompt."""
        head = ": ".join(filter(None, [self.name, self.text]))
        return " | ".join(filter(None, [head, *(f"{label}: {value}" for label, value in self.details())]))

    def note(self) -> Note:
        """As one note, whose text runs from the first that was known to the latest news."""
        parts = {
            part: getattr(self, part)
            for part in Note.model_fields
            if part not in ("here", "course", "unnamed")
        }
        secrets = (
            [self.secret_news] if self.revealed and self.secret_news else [self.secret, self.secret_news]
        )
        return Note.model_validate(
            parts
            | {
                "name": self.name if self.kind == "fact" else self.title,
                "text": " Then: ".join(self._course),
                "secret": " ".join(filter(None, secrets)),
                "revealed": self.revealed and not self.secret_news,
            }
        )

    def read_out(self) -> Note:
        """The same for the house GM, which quotes it whole or in parts."""
        return self.note().model_copy(
            update={"text": " ".join(map(stopped, self._course)), "course": self._course}
        )

    @property
    def _course(self) -> list[str]:
        old_secret = self.secret if self.revealed and self.secret_news else ""
        told = [each for each in (*self.history, self.text, *self.news, old_secret) if each]
        return told or [self.result] * bool(self.result)


def noted(entry: Entry, parts: Mapping[str, Any]) -> dict[str, Any]:
    """What the game's news changes. A part that a person wrote stays, with the news beside it."""
    changes: dict[str, Any] = {}
    history, news = entry.history, entry.news
    for part in ("text", *LABELS):
        old, new = getattr(entry, part), parts.get(part)
        if new in (None, "", old):
            continue
        if part in entry.written:
            news = _added(news, new if part == "text" else f"{LABELS[part]}: {new}")[-MOST_NEWS:]
            continue
        changes[part] = new
        if part == "text":
            changes["unnamed"] = bool(parts.get("unnamed"))
            history = _remembered(tuple(line for line in history if line != new), old)
    secret, revealed = parts.get("secret"), bool(parts.get("revealed"))
    if not secret or secret == entry.secret:
        changes["revealed"] = entry.revealed or revealed
    elif "secret" not in entry.written:
        history = _remembered(history, entry.secret * entry.revealed)
        changes |= {"secret": secret, "revealed": revealed}
    elif revealed:
        news, changes["secret_news"] = _added(news, secret)[-MOST_NEWS:], ""
    else:
        changes["secret_news"] = secret
    if parts.get("about"):
        changes["about"] = with_names(entry.about, parts["about"])
    return changes | {"history": history, "news": news, "public": entry.public or _is_public(parts)}


def edited(entry: Entry, parts: Mapping[str, Any], row: int) -> dict[str, Any]:
    """What a person's edit changes."""
    changes = {
        part: tuple(value) if isinstance(value, list) else value
        for part, value in parts.items()
        if part not in ("adds", "into", "here")
    }
    written = entry.written.union(changes)
    if not parts.get("adds"):
        if "text" in parts or "history" in parts:
            changes["corrected"] = row
        if "history" in parts:
            changes["news"] = ()
    else:
        text = entry.text if "text" in parts and "text" not in entry.written else ""
        secret = entry.secret if "secret" in parts and entry.revealed else ""
        changes["history"] = _remembered(_added(entry.history, secret), text)
    if parts.get("adds") and entry.kind == "thread" and not entry.status:
        # Not as the person's own word, so that the game can still settle it.
        changes.setdefault("status", "open")
    if parts.get("adds") and "secret" in parts:
        changes.setdefault("revealed", False)
    shown = _is_public(parts) if not entry.times else any(map(parts.get, _PUBLIC))
    return changes | {"written": written, "public": entry.public or shown}


def merged(entry: Entry, other: Entry) -> Entry:
    """One entry from two. What a person wrote comes first, and then `entry`'s own."""
    changes: dict[str, Any] = {}
    history, news = (*other.history, *entry.history), (*other.news, *entry.news)
    written = entry.written | (other.written - {"name", "kind"})
    for part in ("text", *LABELS):
        own, its = getattr(entry, part), getattr(other, part)
        if its in (None, "", own):
            continue
        if own in (None, ""):
            changes[part] = its
        elif part in entry.written and part in other.written and part in ("text", "want", "manner"):
            changes[part] = f"{own} {its}"
        else:
            changes[part], spare = (its, own) if part in other.written - entry.written else (own, its)
            history = _added(history, spare if part == "text" else f"{LABELS[part]}: {spare}")
    secrets = {each.secret: each.revealed for each in (entry, other) if each.secret}
    if hidden := [secret for secret, revealed in secrets.items() if not revealed]:
        history = (*history, *(secret for secret in secrets if secret not in hidden))
    return replace(
        entry,
        **changes,
        name=entry.name or other.name,
        aka=with_names(entry.aka, other.names, but=entry.name or other.name),
        about=with_names(entry.about, other.about),
        secret=" ".join(hidden or secrets),
        revealed=bool(secrets) and not hidden,
        secret_news=entry.secret_news or other.secret_news,
        history=_remembered(tuple(dict.fromkeys(history)), ""),
        news=tuple(dict.fromkeys(news))[-MOST_NEWS:],
        written=written,
        public=entry.public or other.public,
        pinned=entry.pinned or other.pinned,
        first=min(entry.first, other.first),
        depth=max(entry.depth, other.depth),
        times=entry.times + other.times,
        corrected=max(entry.corrected, other.corrected),
    )


def with_names(names: tuple[str, ...], more: Any, but: str = "") -> tuple[str, ...]:
    """Each name once, however it is written. The first are kept, as people are met under them."""
    found: dict[tuple[str, ...], str] = {}
    for name in (*names, *more):
        found.setdefault(plain(name), name)
    return tuple(name for key, name in found.items() if key and key != plain(but))[:MOST_NAMES]


def _is_public(parts: Mapping[str, Any]) -> bool:
    return not parts.get("secret") or any(map(parts.get, _PUBLIC))


def _added(lines: tuple[str, ...], line: str) -> tuple[str, ...]:
    return (*lines, line) if line and line not in lines else lines


def _remembered(history: tuple[str, ...], line: str) -> tuple[str, ...]:
    # The first line says who they are, and the latest how they have been treated.
    history = _added(history, line)
    return history if len(history) <= MOST_HISTORY else (history[0], *history[1 - MOST_HISTORY :])


def headings(chapters: str) -> dict[NoteKind, str]:
    """`chapters` is the game's own word for them."""
    return _HEADINGS | {"summary": chapters}

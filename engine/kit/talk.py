"""The house GM's answer to a line that needs no roll. It goes by `Action.reading`, never by the words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from engine.base import Person
from engine.content import load
from engine.decisions import Decision, Option, Reading
from engine.facts import Cued, DiceRolled
from engine.notes import Note
from engine.sheet import Suggestion
from engine.table import Table
from engine.words import fill, listed, lower_first, quoted, slots, stopped, upper_first

Topic = Literal["gear", "health", "goal", "company", "options", "scene"]

_TONES = {"friendly": "warm", "neutral": "cool", "wary": "cool", "hostile": "cold"}


@dataclass(frozen=True)
class Situation:
    """What a game tells the house GM, to answer by."""

    actor: str
    # Whoever can answer. A line to nobody in particular goes to the first.
    people: Sequence[Person]
    obstacles: Sequence[str]
    suggestions: Sequence[Suggestion]
    take_stock: Callable[[Topic], str]
    # Puts a yes or no question to the game's oracle.
    consult: Callable[[str], None]
    # Why a move is not open, by its id.
    closed: Mapping[str, str]


def answer(table: Table[Any], now: Situation) -> None:
    action = table.action
    read = action.reading or Reading(kind="deed" if action.deeds else "safe")
    _answer(_Reply(table, now, read, action.known))
    for aside in action.asides:
        _answer(_Reply(table, now, aside.reading, aside.known))


def _answer(reply: "_Reply") -> None:
    table, now, read = reply.table, reply.now, reply.read
    match read.kind:
        case "deed":
            # The game has told it, unless it has no such deed.
            if not table.facts:
                table.note(reply.line("unchanged"), story=reply.line("safe.unsure"))
        case "oracle":
            now.consult(table.action.text)
        case "speech":
            reply.speech()
        case "stock":
            reply.cue()
            table.tell(
                now.take_stock(next((each for each in get_args(Topic) if each == read.topic), "scene"))
            )
            for note in reply.known:
                reply.recite(note)
        case "safe":
            reply.cue()
            table.note(reply.line("unchanged"))
            reply.say(f"safe.{read.topic or 'unsure'}")
            reply.in_the_way()
        case _:
            reply.plainly()


def could_try(suggestions: Iterable[Suggestion]) -> str:
    return fill(_rows()["could_try"][0], {"ideas": _ideas(suggestions)})


def ask_oracle(table: Table[Any], actor: str, question: str, answers: Sequence[str]) -> int:
    """Open the passage that answers a question, and give the die's face. `answers` has one for each face.

    Only a human GM may answer in the die's place. A model is told the answer.
    """
    ruled = "roll"
    if table.state.human_gm:
        faces = {answer: str(face) for face, answer in enumerate(answers, 1)}
        options = [Option(id=face, label=upper_first(answer)) for answer, face in faces.items()]
        options.insert(0, Option(id=ruled, label="Roll for it"))
        ask = Decision(key="oracle", kind="choose", question=question, addressee="gm", options=options)
        ruled = table.decide(ask).pick
    face = _roll_oracle(table, answers) if ruled == "roll" else int(ruled)
    table.report(Cued(task="answer", actor=actor, action=question, verdict="Yes" if face > 3 else "No"))
    table.fix(fill(_rows()["oracle.term"][0], {"answer": quoted(answers[face - 1])}))
    return face


def _roll_oracle(table: Table[Any], answers: Sequence[str]) -> int:
    [face] = table.roll("oracle_die", 1, "The oracle", oracle=True)
    table.report(
        DiceRolled(
            label="Oracle",
            faces=[face],
            counted=[0],
            outcome="success" if face > 4 else "complication" if face > 2 else "failure",
            receipt=f"{face}: {answers[face - 1]}",
            rule="oracle",
        )
    )
    return face


@dataclass(frozen=True)
class _Reply:
    table: Table[Any]
    now: Situation
    read: Reading
    known: Sequence[Note]

    def cue(self) -> None:
        self.table.report(Cued(task="answer", actor=self.now.actor, action=self.table.action.text))

    def plainly(self) -> None:
        """In the engine's own words: a model that retold a rule or a refusal might change it."""
        read = self.read
        self.table.report(Cued())
        if read.kind in ("boast", "decline", "correction", "unclear"):
            self.table.note(self.line("unchanged"))
        deck = f"{read.kind}.{read.topic}"
        self.say(deck if deck in _rows() else read.kind)
        if read.kind == "closed" and read.move in self.now.closed:
            self.table.tell(self.now.closed[read.move])
        for note in self.known:
            self.recite(note)
        if read.kind == "boast":
            self.in_the_way()
        if read.kind == "lacking":
            self.table.tell(self.now.take_stock("gear"))
        lost = read.kind in ("unclear", "early", "closed", "chatter", "advice") and read.topic != "roll"
        if lost and self.now.suggestions:
            self.table.tell(could_try(self.now.suggestions))

    def in_the_way(self) -> None:
        """Otherwise "I walk out with the prize" would seem to have worked."""
        self.say("in_the_way" if self.now.obstacles[1:] else "in_the_way.one")

    def recite(self, note: Note) -> None:
        text = stopped(note.text)
        self.say("entry" if note.name else "entry.loose", name=note.name, text=text)
        self.say("entry.want", name=note.name, want=_phrase(note.want))
        self.say("entry.manner", manner=_phrase(note.manner))
        self.say(f"entry.{note.attitude}", name=note.name)

    def speech(self) -> None:
        read, known = self.read, self.known
        note = next((each for each in known if each.kind == "person"), Note(kind="person", name=""))
        listener = next((each for each in self.now.people if read.whom in ("", each.name)), None)
        if note.name and (listener is None or listener.attitude == "neutral"):
            listener = Person(name=read.whom, attitude=note.attitude or "neutral")
        if listener is None:
            self.cue()
            self.say("speech.mute" if read.whom else "speech.alone", who=read.whom)
            return
        tone, history = _TONES[listener.attitude], note.course or [note.text]
        nouns = {
            "who": listener.name,
            "want": _phrase(note.want),
            "about": " ".join(map(stopped, dict.fromkeys(filter(None, (history[0], history[-1]))))),
            "fact": " ".join(self._fact(each, note.name) for each in known if each.kind != "person"),
            "idea": _ideas(self.now.suggestions[:1]),
        }
        if read.topic == "closed" and tone != "cold":
            self.now.consult(self.table.action.text)
            self.say("speech.closed", **nouns)
            return
        self.cue()
        self.say("speech.said")
        decks = [f"{read.topic}.{tone}.known", f"{read.topic}.known", f"{read.topic}.{tone}"]
        decks += ["any.cold"] if tone == "cold" else [read.topic, "remark"]
        deck = next(deck for deck in decks if self._fitting(f"speech.{deck}", nouns))
        self.say(f"speech.{deck}", **nouns)
        self.say(f"speech.{deck}.then", **nouns)

    def _fact(self, fact: Note, speaker: str) -> str:
        text = stopped(fact.text)
        if not fact.name:
            return self.line("entry.told", text=text)
        return text if fact.name == speaker else self.line("entry", name=fact.name, text=text)

    def say(self, deck: str, **nouns: str) -> None:
        """Tell a row, with others for Retell. A row with a slot that is empty is never told."""
        if story := self.line(deck, **nouns):
            self.table.tell(story, [row for row in self._fitting(deck, nouns).values() if row != story][:2])

    def line(self, deck: str, **nouns: str) -> str:
        rows = self._fitting(deck, nouns)
        if len(rows) < 2:
            return "".join(rows.values())
        # Replies share a few decks, as the state keeps a mask for each.
        return rows[self.table.prose.draw("replies", range(len(_rows()[deck])), rows.__contains__)]

    def _fitting(self, deck: str, nouns: Mapping[str, str]) -> dict[int, str]:
        given = {
            "what": self.read.what,
            "who": self.read.whom,
            "obstacles": listed(self.now.obstacles),
            **nouns,
        }
        rows = enumerate(_rows().get(deck, ()))
        return {at: fill(row, given) for at, row in rows if all(map(given.get, slots(row)))}


def _phrase(text: str) -> str:
    return lower_first(text.rstrip("."))


def _ideas(suggestions: Iterable[Suggestion]) -> str:
    return " or ".join(quoted(each.text) for each in suggestions)


@cache
def _rows() -> dict[str, list[str]]:
    return load(Path(__file__).with_name("replies.yaml"), dict[str, list[str]])

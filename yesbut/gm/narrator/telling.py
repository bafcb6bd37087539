"""Telling a passage: by the model, a checked sentence at a time, or in the engine's own words."""

import logging
import re
from collections.abc import Callable, Generator
from contextlib import closing, suppress

from engine.facts import ASIDE, Passage
from engine.games import REGISTRY
from yesbut.gm.narrator.checks import FAULTS, Checker, Fault
from yesbut.gm.narrator.prompts import Prompter
from yesbut.gm.narrator.request import Request, Telling
from yesbut.llm import templates
from yesbut.llm.client import Call, size
from yesbut.llm.errors import Failure
from yesbut.llm.protocol import transport
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.settings import LENGTHS, Settings
from yesbut.text import sentences

OnText = Callable[[str], object] | None

_TOKENS_PER_SENTENCE = 60
_WORTH_A_RETRY = ("server", "broken", "garbled", "empty")
# A greeting, a heading or a closing question: dropped, and no reason to distrust the rest.
_FILLER = re.compile(
    r"(?:(?:sure|certainly|of course|okay)[!.]|(?:\w+[,!] )?here(?: is|['’]s) .*:|#.*|\W*"
    r"|what (?:do|will|would) you (?:like to |want to )?do(?: next| now)?\?)",
    re.I,
)
_TRUNCATED = (
    "The server dropped the start of a long prompt, so prompts will be shorter. Give the model more context."
)


def wants_model(passage: Passage, settings: Settings) -> bool:
    if not settings.has_model or not passage.stories():
        return False
    return passage.cue.task != ASIDE or not settings.in_english


def built_in(passage: Passage, version: int = 0) -> Telling:
    return Telling(text=" ".join(passage.stories(version)), narrator="built-in")


def narrate(
    request: Request, settings: Settings, on_text: OnText = None, cancelled: Cancelled = None
) -> Telling:
    """Blocks for at most the deadline and never raises. `on_text` gets the whole text each time it grows."""
    plain = built_in(request.passage, request.version)
    if not wants_model(request.passage, settings):
        return plain
    try:
        return _Narration(request, settings, on_text, cancelled).tell()
    except Exception as error:
        # Only the kind: the words of an unforeseen error could hold anything.
        kind = type(error).__name__
        logging.getLogger(__name__).error("Narration failed with %s", kind)
        return plain.model_copy(update={"notice": f"Narration failed ({kind}). Retell to try again."})


def warm_up(settings: Settings) -> None:
    """Pay for imports and templates before the first turn. Contacts nobody."""
    if settings.has_model:
        # Whatever fails here fails again in the first turn, which can say so.
        with suppress(Exception):
            transport.prepare(settings)
        for game in REGISTRY:
            templates.compile_all(game)


class _Narration:
    def __init__(self, request: Request, settings: Settings, on_text: OnText, cancelled: Cancelled) -> None:
        self.request = request
        self.settings = settings
        self.on_text = on_text or (lambda _: None)
        self.call = Call(settings, cancelled)
        self.prompter = Prompter(request.game, settings)
        words = self.prompter.renderer.words
        told = [text for role, text in self.prompter.examples if role == "assistant"]
        told += [text for _, text in request.recent[-5:]]
        self.checker = Checker(request, words("rule_words.j2"), words("counted.j2"), told)
        # Never fewer sentences than the facts need.
        self.most = max(LENGTHS[settings.length], len(sentences.split(f"{self.checker.story}\n")[0])) + 1
        self.shown: list[str] = []
        self.stopped = False

    def tell(self) -> Telling:
        heard = self.request.heard
        trouble = self._read(each for each in [heard]) if heard else self._attempt("")
        if not self.shown and not isinstance(trouble, Failure):
            trouble = self._attempt(trouble or "")
        elif not self.shown and isinstance(trouble, Failure) and trouble.cause in _WORTH_A_RETRY:
            # A server that overflows may say nothing at all, so a retry after silence asks with less.
            shorter = size(self.call.messages) * 2 // 3 if trouble.cause == "empty" else None
            trouble = self._attempt("", shorter)
        rest = self._rest(trouble)
        if self.checker.lacks_word(" ".join([*self.shown, *rest])):
            told = sentences.split(f"{self.checker.story}\n")[0]
            rest += [each.strip() for each in told if not self.checker.lacks_word(each)][:1]
            trouble = trouble or "word"
        if self.settings.in_english and (withheld := self.checker.withheld(" ".join([*self.shown, *rest]))):
            rest += withheld
            trouble = trouble or "omits"
        if self.settings.in_english and (move := self.checker.unanswered(" ".join([*self.shown, *rest]))):
            rest += move
            trouble = trouble or "idle"
        text = " ".join([*self.shown, *rest])
        if rest:
            self.on_text(text)
        notices = [
            self._notice(trouble, rest),
            self.prompter.renderer.problem,
            _TRUNCATED * self.call.truncated,
        ]
        return Telling(
            text=text,
            narrator="model" if self.shown else "built-in",
            notice=" ".join(filter(None, notices)),
            messages=self.call.messages,
            tokens_in=self.call.tokens_in,
            tokens_out=self.call.tokens_out,
            tokens_cached=self.call.tokens_cached,
            tokens_estimated=self.call.estimated,
        )

    def _rest(self, trouble: Failure | Fault | None) -> list[str]:
        """What the built-in narrator must add."""
        checker = self.checker
        if not self.shown:
            return list(checker.stories)
        # The engine's stock reply adds nothing to half of a real one.
        free = checker.cue.task == "answer" and not checker.cue.outcome
        early = trouble or (self.stopped and self.settings.in_english)
        return checker.untold(self.shown) if isinstance(trouble, Failure) or (early and not free) else []

    def _notice(self, trouble: Failure | Fault | None, rest: list[str]) -> str:
        if isinstance(trouble, Failure):
            return str(trouble)
        if not trouble or not rest:
            return ""
        did = "finished" if self.shown else "told"
        return f"The model {FAULTS[trouble]}, so the built-in narrator {did} this. Retell to try again."

    def _attempt(self, mend: str, shorter: int | None = None) -> Failure | Fault | None:
        reply = self.call.stream(
            lambda budget: self.prompter.narration(self.request, min(budget, shorter or budget), mend),
            cap=(self.most + 1) * _TOKENS_PER_SENTENCE * (1 if self.settings.in_english else 2),
            # Chance is how a small model turns “always” into “never”. A second go has to differ, though.
            temperature=0.7 if self.request.version else 0.3 if mend else 0.1,
        )
        return self._read(reply)

    def _read(self, reply: Generator[str, None, None]) -> Failure | Fault | None:
        """Show one reply's sentences, up to the first that is wrong."""
        read: list[str] = []
        rest = ""
        failure = None
        try:
            with closing(reply):
                for text in reply:
                    whole, rest = sentences.split(self._unmarked(text))
                    if whole[: len(read)] != read:
                        # All that came so far has turned out to be reasoning.
                        read, self.shown = [], []
                        self.on_text("")
                    for sentence in whole[len(read) :]:
                        read.append(sentence)
                        if fault := self._offer(sentence):
                            return fault
                    if self.stopped or (len(self.shown) >= self.most and rest.strip()):
                        self.stopped = True
                        return None
        except Failure as error:
            failure = error
        rest = sentences.clean(rest)
        if (failure or self.call.capped) and not sentences.is_whole(rest):
            return failure or "cut"
        fault = self._offer(rest)
        return failure or fault or (None if self.shown else "tag")

    def _unmarked(self, text: str) -> str:
        """Drop emphasis, and fences copied from the prompt. Other languages use those for speech."""
        return re.sub("[*«»]" if self.settings.in_english else "[*]", "", text)

    def _offer(self, raw: str) -> Fault | None:
        sentence = sentences.clean(raw)
        if _FILLER.fullmatch(sentence):
            return None
        if len(self.shown) >= self.most:
            self.stopped = True
            return None
        if not self.shown:
            sentence = self.checker.as_attempt(sentence)
        whole = sentences.finished(sentence)
        if fault := self.checker.fault(whole or sentence, self.shown, self.settings.in_english):
            return fault
        if not whole:
            return "cut"
        verdict = self.checker.verdict
        if (
            verdict
            and not self.shown
            and self.settings.in_english
            and not re.match(rf"\W*{verdict}\b", whole)
        ):
            whole = f"{verdict}. {whole}"
        self.shown.append(whole)
        self.on_text(" ".join(self.shown))
        return None

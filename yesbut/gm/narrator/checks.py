"""Narrow checks on one sentence of narration. What the engine's own story says is always allowed."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from engine.facts import Revealed
from yesbut.gm.narrator.action import MISSES
from yesbut.gm.narrator.request import Request
from yesbut.text.sentences import outside_speech, speeches
from yesbut.text.words import stem

Fault = Literal[
    "tag", "rules", "invented", "speaks", "person", "contradicts", "repeats", "cut", "word", "omits",
    "idle",
]  # fmt: skip

# Each completes "The model ...".
FAULTS: dict[Fault, str] = {
    "tag": "wrote markup or notes in place of story",
    "rules": "talked about the rules",
    "invented": "made up a gain or an injury",
    "speaks": "spoke or decided for you",
    "person": "lost track of who you are",
    "contradicts": "went against the result",
    "repeats": "repeated itself",
    "cut": "broke off mid-sentence",
    "word": "left out your Prompt",
    "omits": "left out what you learnt",
    "idle": "left out what went wrong",
}


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"\b(?:{each})\b" for each in patterns), re.I)


_TAG = re.compile(
    r"</?[A-Za-z|][^>]*>|<\||```|^#|^[{\[]|\[/?[A-Z]{3,}"
    r"|^(?:Player|User|Facts?|Result|Outcome|Note|Scene|Where|Who|Earlier)\b[^.]{0,15}:"
    r"|Tell each fact|At most \d sentences|If nothing better fits|Nothing is gained, lost"
)
_RULES = _any(
    r"dice|d6|2d6|die roll|(?:your|the|this) roll(?! of| call| cage)|six-sided",
    r"roll(?:s|ed)? (?:an? )?\d+(?! (?:metres|meters|feet|yards))",
    r"roll(?:s|ed)? an? (?:one|two|three|four|five|six|number)|needs? to roll(?! [a-z])",
    r"roll for (?!cover|the|an?\b)\w+|critical (?:failure|success|hit)|(?:partial|mixed) success",
    r"hit points?|XP|HP|the player(?:'s)?|your character|game master|GM|NPCs?",
    r"language model|as an AI|the user|the narrat(?:or|ion)",
)
_FIRST_PERSON = re.compile(r"\b(?:I|I['’](?:m|ve|ll|d)|[Mm]y)\b(?![-.])")
_ADVERB = r"(?:\w+ly |then |also |can |just )?"
_SAYS = _any(
    rf"you {_ADVERB}(?:say|said|shout|yell|whisper|mutter|reply|answer|ask|exclaim|call|cry|declare|tell|add"
    r"|announce|scream|growl|snap|murmur|respond|explain|think|hiss)"
)
_DECIDES = _any(
    rf"you {_ADVERB}(?:decide|choose|resolve|vow|opt|wonder|hope|regret|can(?:no|['’])t help)",
    rf"you {_ADVERB}(?:feel|are|['’]re) (?:an? |so )?(?:\w+ (?:of )?)?"
    r"(?:afraid|fear|scared|proud|pride|relie(?:f|ved)|guilty?|angry|anger|shame|ashamed|happy|joy|sad"
    r"|dread|panic|unease|triumph|satisfaction|excite\w+|confident)",
    r"you (?:\w+ly )?feel (?:a|an) (?:sense|surge|pang|wave|rush) of",
    r"you\b[^.,;]{0,20} a feeling (?:of|that)",
    r"your (?:own )?(?:fear|dread|pride|anger|shame|guilt|joy|relief|delight|horror|excitement)",
    r"your heart (?:\w+ly )?(?:races|racing|pounds|pounding|sinks|leaps|skips)",
    r"with a (?:sense|feeling) of (?:satisfaction|pride|relief|dread|triumph|unease)",
    r"you do(?: not|n['’]t) know what to",
    r"you\b[^.,;]{0,30} no (?:choice|option) but",
)
# Said or meant by the hero, which is theirs to type.
_MEANS = re.compile(
    rf"\b[Yy]ou {_ADVERB}(promise|agree|apologi[sz]e|admit|refuse|insist|thank|beg|swear|plan|intend"
    r"|(?:tell|order|ask) [A-Z]\w+(?= to\b))\b"
)
_BODY = (
    r"your (?:\w+ )?(?:(?:fore)?arm|leg|rib|shoulder|skull|chest|side|thigh|flesh|skin|hand|palm|finger|wrist"
    r"|elbow|knee|shin|calf|ankle|foot|hip|belly|stomach|gut|back|neck|throat|jaw|nose|cheek|face|brow|scalp"
    r"|forehead|lip|ear|tail|collarbone|bone)s?\b(?!['’-])"
)
_WOUNDS = (
    r"(?:break|shatter|pierc|gash|slic|slash|tear|rip|cut|split|stab|gor|impal|skewer|shred|mangl|maul|crush"
    r"|fractur|dislocat|sever|sear|scorch|scald|lacerat|punctur|goug|carv)(?:e|e?s|[a-z]?ing)?"
)
_INJURY = _any(
    r"you(?: are|['’]re| get| start| begin)? (?:\w+ly )?"
    r"(?:bleed(?:ing)?|wounded|injured|shot|stabbed|unconscious)",
    r"your (?:own )?(?:blood|wounds?|injur(?:y|ies))",
    rf"{_WOUNDS} (?:deep |clean |right )?(?:through |into |open |across )?{_BODY}",
    rf"(?:burns|opens|lays open|(?:punches|goes|drives) (?:clean |right )?through) {_BODY}",
    rf"(?:lodges|(?:buries|embeds) itself|sinks(?: its \w+)?) (?:deep )?in(?:to)? {_BODY}",
    rf"{_BODY} (?:to the bone|snaps(?= *(?:[,.;]|with|like|under))|breaks(?= *(?:[,.;]|with|under))|bleeds"
    r"|shatters|(?:is|are) (?:\w+ly )?(?:broken|bleeding|cut|torn|crushed|gashed|burn[te]d?))",
    rf"(?:blood \w+ (?:from|down)|(?:gash|wound|cut|burn)e?s? (?:in|on|across|along)) {_BODY}",
    r"(?:stabs|shoots|wounds|gores|impales|mauls|maims|injures) you"
    r"(?! an? (?:\w+ )?(?:look|glance|grin|smile))",
)
_NOTHING = re.compile(
    r"(?:(?:but|and|still|yet),? )?nothing (?:\w+ ){0,2}?(?:happens|changes|comes of it)(?: at all)?\W*", re.I
)
_HURT = re.compile(r"harm|hurt|injur|wound|blood|bleed|burden", re.I)
_DEATH = _any(r"you(?: are|['’]re| fall| drop| lie) dead|you die|kills you|killing you")
_NUMBER = r"(?:\d[\d,]*|(?:an? )?(?:one|two|three|four|five|six|ten|twenty|fifty|hundred|thousand|million)s?)"
_GAINS = r"you (?:\w+ ){0,3}?(?:find|gain|get|earn|receive|pocket|collect|win|lose|spend|pay|take|grab|scoop)"
_TAKES = re.compile(rf"\b(?:{_GAINS}|you (?:\w+ ){{0,3}}?(?:pick up|gather|now have))\b", re.I)
_LOOTS = re.compile(
    r"^You [^.;]*\b(?:take|grab|steal|pocket|loot) (?:all )?(?:of )?(?:his|her|their|its) "
    r"(?:stuff|loot|money|valuables|belongings|gear|weapons?)\b"
)
_WON = _any(
    rf"you {_ADVERB}(?:succeed|win|pull it off|get away with it)|you successfully",
    r"(?:plan|trick|it) works(?: perfectly)?(?=[,.!])|without a hitch",
    r"(?:slip|sneak|pass|get|creep|escape)s? (?:\w+ ){0,4}(?:unnoticed|undetected|unseen)",
)
_LOST = _any(
    rf"you {_ADVERB}(?:fail|miss)(?! a beat)|(?:plan|attempt|trick|effort)s? (?:fails?|backfires?)",
)
# Only of the hero's own deed: on a success, a foe may well strike in vain.
_FUTILE = re.compile(
    r"^You [^,;]*(?:, but [^,;]*|, )?\b(?:to no avail|in vain|it does(?: not|n['’]t) work)"
    r"|^You [^;]*\bbut [^,;]*\b(?:as (?:if|though) nothing|has no effect|nothing happens)"
)
_SEEN = _any(r"(?:spots|catches|notices|sees) you(?!r)|you(?: are|['’]re) (?:caught|spotted|captured)")
_NO_DEED = _any(
    r"you (?:try|attempt|want|need|have|can|will|must|should|would|could|do|just|then|\w+(?:ly|ed))"
)
_CLAUSE = r"[,;.:]|\bbut\b|\band\b"
_DENIED = re.compile(
    r"(?:\b(?:not|no|never|nobody|nothing|none|neither|before|if|unless|until|nearly|almost)\b|n['’]t)", re.I
)
_COMMON = re.compile(
    "the|and|your?|that|with|for|from|into|onto|out|off|its|are|has|have|this|then|but|not|all|one|over"
    "|they|them|their|there|what|who|was|were|will|can|now|too|very|just|than|been"
)


class Checker:
    def __init__(
        self, request: Request, rule_words: Sequence[str], counted: Sequence[str], told: Iterable[str]
    ) -> None:
        """`rule_words` and `counted` are the game's own terms. `told` is prose that must not come again."""
        passage = request.passage
        self.cue = passage.cue
        self.stories = passage.stories(request.version)
        self.story = " ".join(self.stories)
        self.truth = " ".join([self.story, *(fact.receipt for fact in passage.facts)])
        self.known = " ".join([self.story, self.cue.prompt, *request.brief.who, *request.brief.where])
        self.revealed = [fact.story for fact in passage.facts if isinstance(fact, Revealed)]
        self.verdict = passage.cue.verdict
        self.rule_words = rule_words
        self.counted = counted
        self.told = _plain(" ".join(told))
        self.last_said = request.recent[-1][0] if request.recent else ""
        self.earlier = stems(" ".join(text for _, text in request.recent))

    def fault(self, sentence: str, shown: Sequence[str], english: bool = True) -> Fault | None:
        if any(tag not in self.story for tag in _TAG.findall(sentence)):
            return "tag"
        plain = _plain(sentence)
        if plain in map(_plain, shown) and len(plain) > 12:
            return "repeats"
        if plain in _plain(self.story):
            return None
        if (len(plain) > 40 and plain in self.told) or (english and self._harks_back(sentence)):
            return "repeats"
        if self._invents(sentence):
            return "invented"
        if not english:
            return None
        if self.cue.task in MISSES and _NOTHING.fullmatch(sentence):
            return "idle"
        if self._talks_rules(sentence):
            return "rules"
        if self._speaks(sentence):
            return "speaks"
        if self._names_the_hero(sentence):
            return "person"
        return "contradicts" if self._contradicts(sentence, first=not shown) else None

    def as_attempt(self, sentence: str) -> str:
        """A failed action may be copied as done. “You trip him” becomes “You try to trip him”."""
        typed = re.match(r"(?:I )?([a-z]+) ", self.cue.action, re.I)
        if self.cue.task not in MISSES or not typed:
            return sentence
        opening = f"You {typed[1].lower()} "
        wanted = stems(self.cue.action)
        copied = len(wanted & stems(sentence)) * 4 >= len(wanted) * 3
        if not copied or not sentence.startswith(opening) or opening in self.story or _NO_DEED.match(opening):
            return sentence
        return f"You try to {sentence.removeprefix('You ')}"

    def lacks_word(self, text: str) -> bool:
        return self.cue.prompt.casefold() not in text.casefold()

    def untold(self, shown: Sequence[str]) -> list[str]:
        """The engine's sentences that the model had not reached."""
        text = " ".join(shown)
        said = stems(text)
        return [story for story in self.stories if len(stems(story) & said) * 2 < len(stems(story))]

    def withheld(self, text: str) -> list[str]:
        """What was found out and is all but absent. A loose retelling is let be."""
        said = stems(text)
        others = stems(" ".join(story for story in self.stories if story not in self.revealed))
        own = {story: stems(story) - others for story in self.revealed}
        return [story for story, words in own.items() if len(words & said) * 5 < len(words)]

    def unanswered(self, text: str) -> list[str]:
        """What the GM does about a miss, if the telling has no trace of it. A loose retelling is let be."""
        if self.cue.task not in MISSES:
            return []
        # The first story is the miss itself, and any telling has the words of the attempt.
        move = self.stories[1:] or self.stories
        own = stems(" ".join(move)) - stems(" ".join([self.cue.action, *self.stories[: -len(move)]]))
        return move if own and not own & stems(text) else []

    def _harks_back(self, sentence: str) -> bool:
        """An earlier move is told as if it were this one: its attempt, or its telling barely reworded."""
        words, now = stems(sentence), stems(f"{self.cue.action} {self.known}")
        tried = stems(self.last_said) - now
        if sentence.startswith("You try ") and len(tried & words) >= max(2, len(tried) / 2):
            return True
        old = words & self.earlier
        return self.cue.task != "answer" and len(old - now) >= 5 and len(old) >= 0.85 * len(words)

    def _talks_rules(self, sentence: str) -> bool:
        found = [each[0] for each in _RULES.finditer(sentence)]
        # A game's terms are ordinary words too, so only a capital in mid-sentence or a number gives one away.
        for word in map(re.escape, self.rule_words):
            found += re.findall(rf"(?<=[\w,] ){word}s?\b|(?i:\d {word}|\b{word}:? [+-]?\d)", sentence)
        return any(
            not re.search(rf"\b{re.escape(each)}\b", self.known, _case(each, self.cue.prompt))
            for each in found
        )

    def _invents(self, sentence: str) -> bool:
        told = outside_speech(sentence)
        for word in map(re.escape, self.counted):
            real = re.search(word, self.truth, re.I)
            for amount in re.findall(rf"\b({_NUMBER}) (?:\w+ of )?{word}", told, re.I):
                if not real or (amount[0].isdigit() and not re.search(rf"\b{amount}\b", self.truth)):
                    return True
            # The player claimed it, and the model plays along in other words.
            claimed = self.cue.task == "answer" and re.search(rf"{_NUMBER} {word}", self.cue.action, re.I)
            if claimed and not real and _affirms(_TAKES, told):
                return True
            if not real and _affirms(re.compile(rf"\b(?i:{_GAINS})\b[^.;]{{0,30}} {word}"), told):
                return True
        if _affirms(_LOOTS, told) and not _LOOTS.search(self.story):
            return True
        if _affirms(_DEATH, told) and not re.search(r"\b(?:dies?|dead|death|kill)", self.truth, re.I):
            return True
        return _affirms(_INJURY, told) and not _HURT.search(f"{self.truth} {self.known}")

    def _speaks(self, sentence: str) -> bool:
        told = outside_speech(sentence)
        if _FIRST_PERSON.search(told) and not _FIRST_PERSON.search(outside_speech(self.story)):
            return True
        if any(each[0].casefold() not in self.story.casefold() for each in _DECIDES.finditer(told)):
            return True
        typed = stems(f"{self.cue.action} {self.story}")
        if any(not stems(meant.split()[-1]) <= typed for meant in _MEANS.findall(told)):
            return True
        made_up = any(len(stems(speech) - typed) * 3 > len(stems(speech)) for speech in speeches(sentence))
        beside = rf"“”\W*(?:{_SAYS.pattern})|(?:{_SAYS.pattern})(?: \w+){{0,3}}[,:]?\s*“”"
        return made_up and bool(re.search(beside, told, re.I))

    def _names_the_hero(self, sentence: str) -> bool:
        """The one who acts is “you”. Named as well, they become a second person in the scene."""
        typed = [part for part in self.cue.actor.split() if part in self.cue.action.split()]
        names = [name for name in (self.cue.actor, *typed) if name and name not in self.story]
        told = outside_speech(sentence)
        return any(re.search(rf"\b{re.escape(name)}(?:['’]s| [a-z])", told) for name in names)

    def _reverses(self, told: str) -> bool:
        """A clause says the question's own words back, the wrong way round for the verdict."""
        asked = stems(self.cue.action)
        if len(asked) < 2 or _DENIED.search(self.cue.action):
            return False
        return any(
            asked <= stems(clause) and bool(_DENIED.search(clause)) == (self.verdict == "Yes")
            for clause in re.split(_CLAUSE, told)
            if not re.search(r"\b(?:whether|if|ask|check)|\?", clause)
        )

    def _contradicts(self, sentence: str, first: bool) -> bool:
        told = outside_speech(sentence)
        if self.verdict:
            opposite = "No" if self.verdict == "Yes" else "Yes"
            return bool(first and re.match(rf"\W*{opposite}[,.!]", sentence)) or self._reverses(told)
        if self.cue.task in ("success", "complication") and _FUTILE.search(told):
            return True
        wrong = {
            "success": [_LOST, _SEEN],
            "complication": [_LOST],
            "failure": [_WON],
            "critical": [_WON],
        }.get(self.cue.outcome or "", [])
        return any(_affirms(each, told) and not _affirms(each, self.story) for each in wrong)


def stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return {stem(word) for word in words if not _COMMON.fullmatch(word)}


def _affirms(pattern: re.Pattern[str], text: str) -> bool:
    """The pattern is there, and its clause neither denies it nor makes it a mere attempt."""
    for found in pattern.finditer(text):
        clause = re.split(_CLAUSE, text[: found.start()])[-1] + found[0]
        if not _DENIED.search(clause) and not re.search(
            r"\b(?:try|tries|trying|attempt\w*|hoping) to", clause
        ):
            return True
    return False


def _case(term: str, prompt: str) -> int:
    """A capitalised term is not excused by the ordinary word, unless that is the player's Prompt."""
    return re.I if term.islower() or term.casefold() == prompt.casefold() else 0


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))

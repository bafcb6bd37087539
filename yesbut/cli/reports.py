"""What the latest turns of a campaign came to, for a terminal or a script."""

from typing import Any

from engine.decisions import Decision
from engine.facts import Cued, DiceRolled, noted
from engine.sheet import Suggestion
from yesbut.campaign import Campaign

# At any other kind of question, a number is itself the answer.
_NUMBERED = ("choose", "text")


class Report:
    def __init__(self, campaign: Campaign, first_depth: int) -> None:
        self.turns = list(campaign.turns(first_depth))
        self.facts = [fact for turn in self.turns for fact in turn.facts]
        head = campaign.head()
        self.decision = head.step.pending.decision if head.step.pending else None
        self.ideas: list[Suggestion] = [] if self.decision else campaign.suggestions(head)
        self.tellings = [told.current for turn in self.turns for told in turn.tellings.values()]
        said = [campaign.narration.notice, *(turn.record.notice for turn in self.turns)]
        self.notices = list(dict.fromkeys(filter(None, [*said, *(told.notice for told in self.tellings)])))

    def record(self) -> dict[str, Any]:
        outcomes = [fact.outcome for fact in self.facts if isinstance(fact, DiceRolled) and fact.main]
        outcomes += [fact.outcome for fact in self.facts if isinstance(fact, Cued) and fact.outcome]
        by_model = any(told.narrator == "model" for told in self.tellings)
        question = self.decision and {"text": self.decision.question, "options": labels(self.decision)}
        return {
            "outcome": outcomes[-1] if outcomes else None,
            "receipts": self._receipts(),
            "narration": self._story(),
            "narrator": "model" if by_model else "built-in",
            "question": question,
            "suggestions": [idea.text for idea in self.ideas],
        }

    def text(self) -> str:
        parts = ["\n".join(f"  {line}" for line in self._receipts()), self._story()]
        if self.ideas:
            parts.append("\n".join(["You could try:", *(f"  - {idea.text}" for idea in self.ideas)]))
        return "\n\n".join(filter(None, [*parts, self.question()]))

    def question(self) -> str:
        if self.decision is None:
            return ""
        lines = [self.decision.question, self.decision.detail]
        among = [*self.decision.options, *self.decision.instead]
        details = {each.label: f" ({each.detail})" for each in among if each.detail}
        for number, label in enumerate(labels(self.decision), 1):
            mark = f"{number}." if self.decision.kind in _NUMBERED else "-"
            lines.append(f"  {mark} {label}{details.get(label, '')}")
        return "\n".join(filter(None, lines))

    def _story(self) -> str:
        return "\n\n".join(filter(None, (turn.story for turn in self.turns)))

    def _receipts(self) -> list[str]:
        lines = [
            f"{fact.label} {fact.faces}: {fact.receipt}" if isinstance(fact, DiceRolled) else fact.receipt
            for fact in self.facts
            if fact.receipt
        ]
        names = noted(self.facts)
        return lines + [f"Noted: {', '.join(names)}"] * bool(names)


def labels(decision: Decision) -> list[str]:
    options = [option.label for option in decision.options]
    return [*options, *decision.suggestions, *(way.label for way in decision.instead)]

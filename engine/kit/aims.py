"""What a roll is for. A success gives that, and nothing else."""

from collections.abc import Mapping
from typing import Literal

from engine.base import Data
from engine.decisions import Action, Answer, Decision, Option, picked

# Get past what is in the way, do the job, go somewhere else or another way, or anything else.
AimKind = Literal["past", "job", "way", "other"]
AIM, AIM_TEXT, ACTOR, PARTNER = "aim", "aim_text", "actor", "partner"
LONGEST_AIM = 160


class Aim(Data):
    kind: AimKind
    # What is true if it works. For `way`, the place. Empty where nobody has put it into words.
    text: str = ""


def aim_fields(open_now: Mapping[AimKind, str]) -> list[Decision]:
    """`open_now` labels the aims that this roll can have. The first is the default."""
    options = [Option(id=kind, label=label) for kind, label in open_now.items()]
    return [
        Decision(
            key=AIM,
            kind="choose",
            question="What it is for",
            options=options,
            default=picked(options[0].id),
        ),
        Decision(
            key=AIM_TEXT,
            kind="text",
            question="If it works (or where you go)",
            least=0,
            most=LONGEST_AIM,
            default=Answer(),
        ),
    ]


def aim_of(action: Action, default: AimKind = "past") -> Aim:
    return Aim.model_validate({"kind": action.get(AIM).pick or default, "text": action.get(AIM_TEXT).text})

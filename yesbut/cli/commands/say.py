"""`yesbut say`: one typed input, through the same code as the page."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, check_text, picked
from engine.dice import check_faces, read_faces
from engine.sheet import RollCard
from yesbut.campaign import Campaign, Turn, open_store, routing
from yesbut.campaign.notebook import ranking
from yesbut.cli.flags import emit, ready_to_read
from yesbut.cli.reports import Report, labels

EXAMPLE = 'yesbut say k3v9 "I tell the guard that I am here about the leak"'

_BATCHES_TO_RECALL = 3


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a campaign's id, the start of it, or its name")
    parser.add_argument("text", nargs="+", metavar="TEXT", help="what you do, say, ask or answer")
    parser.add_argument("--move", metavar="M", help="skip the reading; `none` is no roll")
    parser.add_argument("--dice", metavar="5,1", help="the faces; one stands for every die")
    parser.add_argument("--card", action="store_true", help="print the reading, and play nothing")


def run(args: Namespace) -> None:
    store, text = open_store(), check_text(" ".join(args.text))
    faces = None if args.dice is None else read_faces(args.dice)
    if faces is not None:
        check_faces(faces, len(faces))
    campaign = Campaign.open(store, store.find(args.id).id)
    move = args.move and campaign.game.move(args.move).id
    if not text:
        raise IllegalInput("Type what you do, say or ask first.")
    ready_to_read(campaign.game)
    campaign.narration.finish()
    # The app does this between turns, when a command has already exited.
    for _ in range(_BATCHES_TO_RECALL * campaign.has_gm):
        ranking.catch_up(campaign)
    before = campaign.head()
    if (pending := before.step.pending) and pending.decision.kind == "text":
        text = {str(number): label for number, label in enumerate(labels(pending.decision), 1)}.get(
            text, text
        )
    if args.card:
        _show_card(args, campaign, routing.preview(campaign, text, move))
        return
    if move and not before.step.pending:
        routing.take_as(campaign, text, move, before.id, faces)
    elif aside := campaign.say(text, before.id, faces) or _said_back(campaign, before):
        head = campaign.head()
        kind = "question" if head.id == before.id else "correction"
        report = Report(campaign, head.depth + 1)
        record = {"kind": kind, "move": NO_ROLL, "aim": None} | report.record()
        emit(args, record | {"narration": aside}, f"{aside}\n\n{report.question()}".strip())
        return
    campaign.narration.finish()
    notice, card = campaign.narration.notice, RollCard()
    if campaign.head().id == before.id and (draft := campaign.draft()):
        action, card = runner.propose(campaign.game, before.step.state, draft)
        dice = (faces * card.dice if len(faces) == 1 else faces) if faces and card.dice else None
        try:
            campaign.act(action.model_copy(update={"dice": dice}), before.id)
        except IllegalInput:
            campaign.set_draft(None, before.id)
            raise
        campaign.narration.finish()
    _throw_the_rest(campaign, faces)
    report, action = Report(campaign, before.depth + 1), campaign.head().action
    kind = "answer" if before.step.pending else _kind(campaign, action)
    record = {"kind": kind, "move": action.move, "aim": card.aim or None} | report.record()
    emit(args, record, "\n".join(filter(None, [card.sentence, *card.warnings, report.text()])))
    for line in dict.fromkeys(filter(None, [notice, *report.notices])):
        print(line, file=sys.stderr)


def _said_back(campaign: Campaign, before: Turn) -> str:
    """What the GM said to a line that left the open question open."""
    campaign.narration.finish()
    return campaign.narration.notice if before.step.pending and campaign.head().id == before.id else ""


def _throw_the_rest(campaign: Campaign, faces: list[int] | None) -> None:
    """Given dice make a move ask for its later ones too, which only a table that throws its own wants."""
    while (pending := (head := campaign.head()).step.pending) and pending.decision.kind == "dice":
        if faces and len(faces) == 1:
            answer = Answer(text=",".join([str(faces[0])] * pending.decision.least))
        elif head.step.state.own_dice:
            return
        else:
            answer = picked(pending.decision.instead[0].id)
        campaign.answer(answer, head.id)
        campaign.narration.finish()


def _kind(campaign: Campaign, action: Action) -> str:
    if action.move == NO_ROLL:
        return action.meant or "talk"
    return "roll" if campaign.game.move(action.move).card else "deed"


def _show_card(args: Namespace, campaign: Campaign, action: Action | None) -> None:
    head = campaign.head()
    record: dict[str, Any] = {"kind": "answer", "move": head.action.move, "aim": None}
    lines = ["This would answer the open question."]
    if action:
        action, card = runner.propose(campaign.game, head.step.state, action)
        record = {"kind": _kind(campaign, action), "move": action.move, "aim": card.aim or None}
        record |= {"card": {key: answer.picks or answer.text for key, answer in action.answers.items()}}
        name = campaign.game.move(action.move).name
        odds = ", ".join(f"{each.label} {each.ways / each.of:.0%}" for each in card.odds)
        lines = [card.sentence or f"{name}: {record['kind']}", odds, *card.warnings, card.blocked]
    unplayed: dict[str, Any] = {"outcome": None, "receipts": [], "narration": "", "narrator": "built-in"}
    record |= Report(campaign, head.depth + 1).record() | unplayed
    emit(args, record, "\n".join(filter(None, lines)))

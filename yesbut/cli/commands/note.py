"""`yesbut note`: write in a campaign's notebook."""

from argparse import ArgumentParser, Namespace

from engine.base import IllegalInput
from engine.notes import Note
from engine.words import tidy
from yesbut.campaign import Campaign, open_store
from yesbut.campaign.notebook import Notebook
from yesbut.cli.flags import emit

EXAMPLE = 'yesbut note k3v9 "Runs the ferry, and owes me." --kind person --name Brindle'

_KINDS = ("person", "place", "thing", "thread", "fact")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a campaign's id, the start of it, or its name")
    parser.add_argument("text", metavar="TEXT", help="what is true")
    kinds = f"{', '.join(_KINDS)} (that of the entry with this name, or fact)"
    parser.add_argument("--kind", choices=_KINDS, type=str.lower, metavar="K", help=kinds)
    parser.add_argument("--name", default="", metavar="N", help="the entry to start, or to add to")
    parser.add_argument("--secret", action="store_true", help="for the GM alone, until it is revealed")


def run(args: Namespace) -> None:
    store = open_store()
    # Not `campaign.notebook`, whose worker would start on whatever waits for the model.
    notebook = Notebook(Campaign.open(store, store.find(args.id).id))
    name, text = tidy(args.name), tidy(args.text)
    if not (text or name):
        raise IllegalInput("Type something first.")
    known = notebook.find(name, args.kind, secrets=True) if name else None
    kind = known.kind if known else args.kind or "fact"
    part = "secret" if args.secret else "text"
    entry = notebook.write(Note.model_validate({"kind": kind, "name": name, part: text}))
    emit(args, {"name": entry.title}, f"Noted{' in secret' * args.secret}: {entry.title}")

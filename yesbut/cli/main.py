"""`yesbut`: picks a command, and turns bad input into one line."""

import argparse
import os
import secrets
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from yesbut.cli.flags import add_json, add_seed
from yesbut.cli.signals import orderly_exit

# Command to its module and summary. Only the chosen module is imported, so that each starts quickly.
COMMANDS = {
    "new": ("new", "Start a campaign, as Play now does."),
    "say": ("say", "Play one typed line in a campaign."),
    "show": ("show", "Say where a campaign stands."),
    "note": ("note", "Write in a campaign's notebook."),
    "roll": ("roll", "Resolve and narrate one roll outside any campaign."),
    "read": ("read", "Rank the moves for what a player typed."),
    "brainstorm": ("brainstorm", "Think of complications for a situation."),
    "generate": ("generate", "Make a mercenary, a scene Trait or another card."),
    "simulate": ("simulate", "Have a bot play one campaign after another."),
    "campaigns": ("campaigns", "List the saved campaigns."),
    "export": ("export", "Write a campaign as JSON, Markdown or HTML."),
    "import": ("import_file", "Import a campaign, random tables, a lorebook or notes."),
    "verify": ("verify", "Replay a campaign and compare it with what was saved."),
}
# The others take --seed too, so that a script can pass it to any command.
_RANDOM = ("new", "roll", "brainstorm", "generate", "simulate")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    name = words.pop(0) if words and not words[0].startswith("-") else ""
    if name and name not in COMMANDS:
        print(f"yesbut: there is no command {name!r}. The commands: {', '.join(COMMANDS)}.", file=sys.stderr)
        return 2
    listing = "\n".join(f"  {command:<12}{summary}" for command, (_, summary) in COMMANDS.items())
    module, summary = COMMANDS.get(name, ("serve", f"Open Yes, But in the browser.\n\ncommands:\n{listing}"))
    command = import_module(f"yesbut.cli.commands.{module}")
    parser = Parser(
        prog=f"yesbut {name}".strip(),
        description=summary,
        epilog=f"example:\n  {command.EXAMPLE}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.arguments(parser)
    if name:
        add_seed(parser, shown=name in _RANDOM)
        add_json(parser)
    args = parser.parse_args(words)
    args.seeded = getattr(args, "seed", None) is not None
    args.seed = args.seed if args.seeded else secrets.randbits(31)
    try:
        with orderly_exit():
            return int(command.run(args) or 0)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from engine.base import IllegalInput
        from yesbut.errors import Trouble

        if not isinstance(error, IllegalInput | Trouble | OSError):
            raise
        print(f"{parser.prog}: {' '.join(str(error).split())}", file=sys.stderr)
        return 1

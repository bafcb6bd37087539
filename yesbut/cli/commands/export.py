"""`yesbut export`: a campaign as JSON, or its story as Markdown or HTML."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from yesbut.campaign import FORMATS, Campaign, open_store
from yesbut.cli.flags import emit
from yesbut.errors import Trouble
from yesbut.files import write_whole

EXAMPLE = "yesbut export k7mq --format html --output story.html"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a campaign's id, the start of it, or its name")
    parser.add_argument(
        "--format", choices=FORMATS, type=_format, help="by default the file's ending, or json"
    )
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help="by default standard output")


def run(args: Namespace) -> None:
    store = open_store()
    campaign = Campaign.open(store, store.find(args.id).id)
    output: Path | None = None if args.output == Path("-") else args.output
    ending = _format(output.suffix[1:]) if output else ""
    name = args.format or (ending if ending in FORMATS else "json")
    text = FORMATS[name].write(campaign)
    if output and output.is_dir():
        output /= FORMATS[name].file_name(campaign)
    if output:
        _write(output, text, store.database.path)
        emit(args, {"id": campaign.id, "format": name, "path": str(output)}, f"Wrote {output}.")
    elif args.json and name == "json":
        print(text.replace("\n", ""))
    elif args.json:
        emit(args, {"id": campaign.id, "format": name, "text": text}, "")
    else:
        # As bytes, since the page says that it is UTF-8 whatever the terminal uses.
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


def _format(name: str) -> str:
    return {"md": "markdown", "htm": "html"}.get(name.casefold(), name.casefold())


def _write(path: Path, text: str, saves: Path) -> None:
    if str(path.resolve()).startswith(str(saves.resolve())):
        raise Trouble(f"{path} would replace the save file. Choose another name.")
    try:
        write_whole(path, text.encode())
    except OSError as error:
        raise Trouble(f"Could not write {path}: {error.strerror}. Nothing there was changed.") from error

"""The flags that commands share, and the path from them to a printed answer."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args, get_origin

import click

from stature import questions
from stature.core.book import LONGEST_HOUSE_FILE, titled
from stature.core.errors import StatureError, quote, ranges
from stature.core.text import printable
from stature.core.values import Units
from stature.creatures.campaign import Campaign
from stature.creatures.description import Description
from stature.questions.request import Request, Setting, declared
from stature.questions.wire import Failure
from stature.render import terminal
from stature.render.blocks import Block

if TYPE_CHECKING:
    from stature.formats.creatures.collection import Hints

Command = Callable[..., Any]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
WIDEST = 120
SOME_FAILED = 1
FILE_NAME = re.compile(r"-|[^\n]{1,500}\.(?:csv|tsv|txt|md|xls[xm]?|ods|jsonl?|ya?ml|gcs)", re.IGNORECASE)
SHARED = (
    "systems",
    "explain",
    "units",
    "options",
    "rules",
    "bestiary",
    "home",
    "columns",
    "column_units",
    "sheet",
    "decimal",
)

REQUEST_FLAGS = (
    click.option(
        "-s",
        "--system",
        "systems",
        multiple=True,
        metavar="ID",
        envvar="STATURE_SYSTEM",
        help="A game to answer in. Repeatable. [default: all]",
    ),
    click.option("--explain", is_flag=True, envvar="STATURE_EXPLAIN", help="Show the working."),
    click.option(
        "--units",
        type=click.Choice(get_args(Units), case_sensitive=False),
        envvar="STATURE_UNITS",
        help="The games' own, or metric.",
    ),
    click.option(
        "--option",
        "options",
        multiple=True,
        metavar="GAME.KEY=CHOICE",
        envvar="STATURE_OPTION",
        help="Pick an option; see 'stature systems ID'.",
    ),
    click.option(
        "--rules", multiple=True, type=FILE, envvar="STATURE_RULES", help="A house-rules file. Later ones win."
    ),
    click.option(
        "--bestiary",
        multiple=True,
        type=click.Path(exists=True, path_type=Path),
        envvar="STATURE_BESTIARY",
        help="Creatures for phrases to name.",
    ),
    click.option(
        "--from", "home", metavar="ID", envvar="STATURE_FROM", help="The game of a table's sizes and Strengths."
    ),
    click.option(
        "--column", "columns", multiple=True, metavar="FACT=TITLE", help="The column of a table that holds a fact."
    ),
    click.option(
        "--unit", "column_units", multiple=True, metavar="FACT=UNIT", help="The unit of a table's bare numbers."
    ),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read."),
    click.option(
        "--decimal", type=click.Choice(("comma", "point")), help="A table's decimal mark, where it is in doubt."
    ),
)
OUTPUT_FLAGS = (
    click.option("--json", "as_json", is_flag=True, help="Print the response as JSON."),
    click.option("--markdown", is_flag=True, help="Print Markdown, compact enough for a chat."),
)


class Call:
    """One run of a command: the request fields that its flags set, and how to print the answer."""

    def __init__(self, flags: dict[str, Any]) -> None:
        """Takes the shared flags out of `flags`."""
        self.as_json: bool = flags.pop("as_json", False)
        self.markdown: bool = flags.pop("markdown", False)
        self._flags = {name: flags.pop(name) for name in SHARED}

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The request fields that the shared flags set, but for the bestiary."""
        flags = self._flags
        fields = {
            "systems": [name.strip() for names in flags["systems"] for name in names.split(",") if name.strip()],
            "explain": flags["explain"],
            "units": flags["units"],
            "options": pairs(flags["options"], "--option gurps.rounding=up"),
            "rules": [titled(read_text(path, LONGEST_HOUSE_FILE), path.name) for path in flags["rules"]],
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def paths(self) -> list[Path]:
        return [*self._flags["rules"], *self._flags["bestiary"]]

    def hints(self, home: str | None = None) -> "Hints":
        """What the flags say of files of creatures. `home` is the game to assume without `--from`."""
        from stature.formats.creatures.collection import Hints

        flags = self._flags
        return Hints(
            self._campaign.system(flags["home"]).id if flags["home"] else home,
            {fact.lower(): title for fact, title in pairs(flags["columns"], "--column height=Taille").items()},
            {fact.lower(): unit for fact, unit in pairs(flags["column_units"], "--unit height=dm").items()},
            flags["sheet"],
            flags["decimal"],
        )

    @cached_property
    def _plain_setting(self) -> Setting:
        return Setting(questions.decode({}, "systems", self.fields))

    @property
    def _campaign(self) -> Campaign:
        return self._plain_setting.campaign

    @cached_property
    def bestiary(self) -> tuple[Description, ...]:
        known: list[Description] = []
        for path in reversed(self._flags["bestiary"]):
            from stature.cli import files

            usable, unusable = files.named_creatures(path, self._campaign, self.hints(self._plain_setting.home))
            known += usable
            if unusable:
                remark(f"{path.name}: no named creature in {len(unusable):,} rows ({quote(ranges(unusable))[1:-1]}).")
        return tuple(known)

    @cached_property
    def setting(self) -> Setting:
        return Setting(self.request("systems"))

    def creature(self, text: str) -> str | Description:
        """What to put in a request for a creature or a load that was typed: the phrase, or what its file holds."""
        if not names_file(text):
            return text
        from stature.cli import files

        return files.one_creature(Path(text), self._campaign, self.hints(self._plain_setting.home))

    def request(self, name: str, **fields: Any) -> Request:
        request = questions.decode(fields, name, self.fields)
        request.bestiary = self.bestiary
        return request

    def answer(self, name: str, page: Callable[[Any], Iterable[Block]], **fields: Any) -> Any:
        """Ask a question, and print its response: as JSON, or as the blocks that `page` makes of it."""
        response = questions.answer(self.request(name, **fields))
        if self.as_json:
            click.echo(questions.encode(response.wire()))
        else:
            self.show(page(response))
        return response

    def show(self, blocks: Iterable[Block]) -> None:
        if self.markdown:
            from stature.render import markdown

            text = markdown.render(blocks)
        else:
            text = terminal.render(blocks, page_width())
        echo(text)


def echo(text: str) -> None:
    """Print, with colour only for a terminal that wants it, and never failing on a character that it lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding), color=False if os.environ.get("NO_COLOR") else None)


def remark(text: str) -> None:
    click.echo(printable(text), err=True)


def names_file(text: str) -> bool:
    """Whether an argument is a file and not a phrase: it is `-`, or ends as such files do, or is a path to one."""
    return bool(FILE_NAME.fullmatch(text)) or (os.sep in text and os.path.exists(text))  # noqa: PTH110


def page_width() -> int:
    return min(shutil.get_terminal_size().columns, WIDEST) if sys.stdout.isatty() else 80


def shared_flags(*, output: bool = True) -> Callable[[Command], Command]:
    """Give a command the shared flags. It gets them as one `Call`, before its own."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**flags: Any) -> Any:
            call = Call(flags)
            try:
                return command(call, **flags)
            except StatureError as error:
                if call.as_json:
                    click.echo(questions.encode(Failure.of(error)))
                raise

        for flag in reversed(REQUEST_FLAGS + OUTPUT_FLAGS * output):
            flag(run)
        return run

    return decorate


def declared_flags(rule: str) -> Callable[[Command], Command]:
    """Give a command a flag for each request field that the games declare on one of their rules."""

    def decorate(command: Command) -> Command:
        for name, field in reversed(declared(rule).items()):
            flag = name.replace("_", "-")
            kind = next((each for each in get_args(field.kind) if each is not type(None)), field.kind)
            details: dict[str, Any]
            if field.is_flag:
                spelling, details = f"--{flag}/--no-{flag}" if field.default else f"--{flag}", {"is_flag": True}
            else:
                spelling, details = f"--{flag}", {"type": get_args(kind) if get_origin(kind) is tuple else kind}
            click.option(spelling, name, default=field.default, help=field.help, **details)(command)
        return command

    return decorate


def pairs(written: Iterable[str], example: str) -> dict[str, str]:
    """Flags of the form KEY=VALUE."""
    found = {}
    for text in written:
        key, equals, value = text.partition("=")
        if not equals:
            raise StatureError(f"{quote(text)} has no '=': write it as {example}.")
        found[key.strip()] = value.strip()
    return found


def read_text(path: Path, longest: int) -> str:
    """A file's text, read only far enough for its reader to tell that it is too long."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(longest + 1)
    except UnicodeDecodeError:
        raise StatureError(f"{quote(path.name)} is not UTF-8 text: save it as UTF-8.") from None

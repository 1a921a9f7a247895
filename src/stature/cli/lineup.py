"""`stature lineup`: creatures drawn to scale."""

from pathlib import Path

import click

from stature.cli import words as loose
from stature.cli.call import Call
from stature.cli.flags import shared_flags
from stature.cli.output import remark
from stature.core.errors import StatureError, quote
from stature.formats.writers import whole_file
from stature.render.answers import lineup as page
from stature.render.lineup import draw


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="CREATURE...")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Draw them, as an SVG file.")
@shared_flags()
def lineup(call: Call, words: tuple[str, ...], output: Path | None) -> None:
    """Creatures to scale beside a person, against one game's sizes.

    \b
    Examples:
      stature lineup human ogre roc -o lineup.svg
      stature lineup mouse cat "30 ft long, 0 legs" kraken -s hex
    """
    if output and output.suffix.lower() != ".svg":
        raise StatureError(f"{quote(output.name)} is not an SVG file: end its name in .svg.")
    response = call.answer("lineup", page, creatures=list(map(call.creature, loose.things(words, call.setting))))
    if output:
        with whole_file(output) as file:
            file.write(draw(response, standalone=True).encode())
        remark(f"Drawn in {output}.")

"""Many creatures at a glance: a row for each, with a few of its answers in each game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from stature.core.errors import StatureError, too_large
from stature.core.explained import Explained
from stature.core.system import System
from stature.questions.response import Response
from stature.render.blocks import NOT_COVERED, Block, Cell, Grid, legend, marked, tone_of

LONGEST_NAME = 28
MOST_ROWS = 10_000


def roster(results: Iterable[tuple[str, Response | StatureError]], titles: Mapping[str, str]) -> Iterator[Block]:
    """`titles` are by key, and the first is headed by its game's name. A column that holds no answer is left out."""
    rows: list[tuple[str, dict[tuple[System, str], Cell]]] = []
    columns: dict[tuple[System, str], bool] = {}
    bases: dict[object, Explained[Any]] = {}
    for name, result in results:
        if len(rows) == MOST_ROWS:
            raise too_large(f"There are over {MOST_ROWS:,} rows, too many to show: use --json, or convert with -o.")
        rows.append((name[:LONGEST_NAME], cells := {}))
        if isinstance(result, StatureError):
            continue
        for game, said in result.answers.items():
            for key in filter(said.__contains__, titles):
                answer = bases[said[key].basis] = said[key]
                columns[game, key] = columns.get((game, key)) or answer.covered
                cells[game, key] = Cell(marked(answer, result.units), "" if key == "squeezes" else tone_of(answer))
    shown = [column for column, has_answer in columns.items() if has_answer]
    first = next(iter(titles))
    yield Grid(
        ["", *(f"{game.short_name} {titles[key]}".strip() if key == first else titles[key] for game, key in shown)],
        [[Cell(name, "strong"), *(cells.get(column, NOT_COVERED) for column in shown)] for name, cells in rows],
        attached={at for at, (_, key) in enumerate(shown, 1) if key != first},
    )
    yield from legend(bases.values())

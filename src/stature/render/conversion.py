"""A conversion at a glance: each creature's size and Strength in each game."""

from collections.abc import Iterator

from stature.core.errors import StatureError
from stature.core.explained import Explained
from stature.questions.conversion import Conversion
from stature.render.blocks import Block, Cell, Grid, Paragraph, legend, marked

LONGEST_NAME = 24
MOST_ROWS = 10_000


def summary(conversion: Conversion) -> Iterator[Block]:
    keys = (
        ("size", "strength", "token", "reach", "carry") if len(conversion.setting.games) <= 2 else ("size", "strength")
    )
    columns = [
        (game, key)
        for game in conversion.setting.games
        for key in keys
        if game.has_strength or key not in ("strength", "carry")
    ]
    name_at = next(
        (
            conversion.collection.header.index(used.column)
            for used in conversion.collection.columns
            if used.fact == "name"
        ),
        0,
    )
    rows: list[list[Cell | str]] = []
    marks: dict[object, Explained[object]] = {}
    for row, cells, result in conversion.responses():
        if len(rows) == MOST_ROWS:
            raise StatureError(f"There are over {MOST_ROWS:,} rows, too many to show: write them with -o FILE.csv.")
        name = Cell(f"{row} {cells[name_at]}"[:LONGEST_NAME], "strong")
        if isinstance(result, StatureError):
            rows.append([name, Cell("not read", "bad"), *[""] * (len(columns) - 1)])
            continue
        answers = [result.answers[game][key] for game, key in columns]
        marks |= {(answer.covered, answer.basis): answer for answer in answers}
        rows.append([name, *(marked(answer, conversion.request.units) for answer in answers)])
    yield Grid(
        [
            "Row",
            *(game.short_name if key == "size" else {"strength": "Str"}.get(key, key.title()) for game, key in columns),
        ],
        rows,
        attached={at for at, (_, key) in enumerate(columns, 1) if key != "size"},
    )
    yield from legend(marks.values())
    yield Paragraph("For every figure, beside your own columns: -o FILE.xlsx or -o FILE.csv", tone="faint")

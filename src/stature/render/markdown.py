"""Blocks as Markdown. Chat apps draw no tables, so answers by game come as a line a game."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from stature.core.text import markdown as escape
from stature.core.text import markdown_head, markdown_row, printable
from stature.render.blocks import (
    BULLET,
    NOT_COVERED,
    Block,
    Grid,
    Heading,
    Paragraph,
    Verbatim,
    Working,
    as_cell,
)


def render(blocks: Iterable[Block]) -> str:
    shown = (block for block in blocks if not (isinstance(block, Grid) and (block.aside or not block.rows)))
    parts: list[str] = []
    for by_game, run in groupby(shown, lambda block: isinstance(block, Grid) and block.by_game):
        if by_game:
            parts.append("\n".join(_line_a_game([block for block in run if isinstance(block, Grid)])))
        else:
            parts += map(_block, run)
    return "\n\n".join(parts)


def _line_a_game(grids: Sequence[Grid]) -> Iterator[str]:
    said: dict[str, list[str]] = {}
    for grid in grids:
        for game, *cells in grid.rows:
            labels = grid.header[1:] or [""] * len(cells)
            texts = ((label, as_cell(cell).text) for label, cell in zip(labels, cells, strict=True))
            said.setdefault(as_cell(game).text, []).extend(
                f"{label} {text}".strip() for label, text in texts if text not in ("", NOT_COVERED)
            )
    for game, parts in said.items():
        yield f"- **{escape(game)}** {escape(', '.join(parts) or 'not covered')}"


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {escape(text)}"
        case Paragraph(text, lead):
            return f"**{escape(lead)}** {escape(text)}".strip() if lead else escape(text)
        case Working(lines):
            return "\n".join(f"{'  ' * depth}- {escape(text)}" for depth, text in lines)
        case Verbatim(lines):
            drawing = (printable("".join(cell.text for cell in cells)).replace("`", "'").rstrip() for cells in lines)
            return "\n".join(("```", *drawing, "```"))
        case Grid(header, rows):
            texts = [[as_cell(cell).text for cell in row] for row in rows]
            if not header:
                return "\n".join(
                    (f"- **{escape(name)}** " if name != BULLET else "- ") + escape(" ".join(rest))
                    for name, *rest in texts
                )
            return "\n".join((markdown_head(header), *map(markdown_row, texts)))

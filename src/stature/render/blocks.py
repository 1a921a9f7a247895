"""A page as blocks, which `terminal` and `markdown` each lay out in their own way."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from stature.core.explained import Basis, Explained
from stature.core.values import Units

Tone: TypeAlias = Literal["", "strong", "faint", "good", "mixed", "bad"]

MARKS = {Basis.HOUSE: "^", Basis.RULING: "*", Basis.ESTIMATE: "~"}
MEANINGS = {Basis.HOUSE: "house rule", Basis.RULING: "our ruling", Basis.ESTIMATE: "estimate"}
NOT_COVERED = BULLET = "-"
TONES: dict[object, Tone] = {
    "free": "good",
    "encumbered": "mixed",
    "squeeze": "mixed",
    "drag": "bad",
    "immovable": "bad",
    "no": "bad",
}


class Cell(NamedTuple):
    text: str
    tone: Tone = ""


class Paragraph(NamedTuple):
    text: str
    lead: str = ""  # opening words, in bold
    tone: Tone = ""


class Heading(NamedTuple):
    text: str


class Grid(NamedTuple):
    """A table whose first column names its rows."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    wraps: int | None = None  # the column that gives way on a narrow page
    attached: Container[int] = ()  # columns that stay beside the one before, if the table must be split
    by_game: bool = False  # a chat message runs these together, a line a game
    aside: bool = False  # and leaves these out


class Working(NamedTuple):
    """Steps, each with its depth."""

    lines: Sequence[tuple[int, str]]


class Verbatim(NamedTuple):
    """Lines that are already laid out, such as a drawing."""

    lines: Sequence[Sequence[Cell]]


Block: TypeAlias = Paragraph | Heading | Grid | Working | Verbatim


def as_cell(cell: Cell | str) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell


def tone_of(answer: Explained[Any]) -> Tone:
    if not answer.covered:
        return "faint"
    value = answer.value
    return (
        ("good" if value else "bad")
        if isinstance(value, bool)
        else TONES.get(value, "")
        if isinstance(value, str)
        else ""
    )


def marked(answer: Explained[Any], units: Units, *, note: bool = False) -> str:
    """An answer's text, with a mark if it is not the book's word."""
    return answer.show(units, note=note) + MARKS.get(answer.basis, "") if answer.covered else NOT_COVERED


def legend(answers: Iterable[Explained[Any]]) -> list[Block]:
    """What the marks beside these answers mean."""
    bases = {answer.basis if answer.covered else None for answer in answers}
    meanings = [f"{mark} {MEANINGS[basis]}" for basis, mark in MARKS.items() if basis in bases]
    meanings += [f"{NOT_COVERED} not covered"] * (None in bases)
    return (
        [Paragraph(", ".join(meanings) + "; the rest is the book's word, or yours", tone="faint")] if meanings else []
    )


def working(answers: Iterable[Explained[Any]], units: Units) -> Working:
    """The working of several answers, with any step that they share spelt out once."""
    seen: set[int] = set()
    return Working(
        [(depth, step.line(units, repeated=again)) for answer in answers for depth, step, again in answer.walk(seen)]
    )

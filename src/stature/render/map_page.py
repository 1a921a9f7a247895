"""The page for a map: the drawing, then the route, the tokens and the rooms."""

from collections.abc import Iterator

from stature.core.system import System
from stature.core.values import Units, show
from stature.questions.map import MapResponse
from stature.questions.map.values import MapAnswers, Rooms, letter, named
from stature.render.answers import Page, introduction
from stature.render.blocks import Block, Cell, Grid, Heading, Paragraph, Tone, legend, marked, working
from stature.render.map_text import drawing

MOST_ROOMS = 40
ENTRY_TONES: dict[str, Tone] = {"walks": "good", "squeezes": "mixed", "no": "bad"}
SUMMARY = {"Space": "space", "Route": "route", "Move": "move", "Reach": "reach", "Rooms": "rooms"}
EXPLAINED = "route", "squeezes", "threatens", "cube", "rooms", "reachable"
EXPLAINED_OF_TOKENS = "distances", "can_pass", "can_share"


def page(response: MapResponse, width: int = 120) -> Iterator[Block]:
    """Each game that was asked for by name is drawn. If none was, one is drawn and all are compared."""
    games = response.answering if response.request.systems else response.answering[:1]
    yield introduction(response.creature, response.units)
    for game in games:
        said = response.said[game]
        yield Heading(f"{game.name}: {game.adopt(response.creature).size.value}")
        yield from drawing(response, game, width)
        yield _facts(said, response.units)
        yield _tokens(response, game)
        yield from _rooms(said, response.units)
    parts = Page(response)
    if len(parts.answering) > 1:
        columns = {head: key for head, key in SUMMARY.items() if key in response.said[games[0]]}
        yield parts.grid(columns, wraps=len(columns))
    yield parts.lines(lambda said: "" if said["at"].covered else said["at"].show(), aside=True)
    yield from legend(answer for said in response.said.values() for answer in said.values())
    for game in games if response.request.explain else ():
        said, keys = response.said[game], EXPLAINED[:2] + EXPLAINED_OF_TOKENS * bool(response.tokens) + EXPLAINED[2:]
        yield Heading(f"{game.name}: the working")
        yield working((said[key] for key in keys if key in said and said[key].covered), response.units)


def _facts(said: MapAnswers, units: Units) -> Grid:
    keys = ["at", "space", "route", *["path", "squeezes"] * (said.known("path") is not None), "move"]
    keys += [*["reachable"] * said["move"].covered, "reach", *["threatens"] * said["reach"].covered, "cube"]
    return Grid(
        [],
        [
            [
                Cell(MapAnswers.labels.get(key, answer.label), "strong"),
                Cell(marked(answer, units, note=True)) if answer.covered else Cell(answer.show(), "faint"),
            ]
            for key in keys
            if (answer := said.get(key)) is not None
        ],
        wraps=1,
    )


def _tokens(response: MapResponse, game: System) -> Grid:
    said = response.said[game]
    verdicts = {"In reach": "in_reach", "Pass": "can_pass", "Share": "can_share", "In cube": "cube_hits"}
    columns = {head: values for head, key in verdicts.items() if (values := said.known(key))}
    rows = [
        [
            Cell(f"{letter(number)} {body.name or game.adopt(body).size.value}", "strong"),
            Cell(token.side),
            Cell(named(token.at)),
            Cell(said.distances.value.lengths[number].show(response.units)),
            *(Cell(show(values[number]), "good" if values[number] else "bad") for values in columns.values()),
        ]
        for number, (token, body) in enumerate(zip(response.request.tokens, response.tokens, strict=True))
    ]
    return Grid(["Token", "Side", "At", "Distance", *columns], rows)


def _rooms(said: MapAnswers, units: Units) -> Iterator[Block]:
    rooms: Rooms | None = said.known("rooms")
    if rooms is None:
        return
    yield Paragraph(marked(said.rooms, units, note=True), lead="Rooms:")
    rows = [
        [
            Cell(f"{number}", "strong"),
            Cell(f"{len(access.room.squares):,} from {named(access.room.squares[0])}", "faint"),
            Cell(show(rooms.verdict(access), units), ENTRY_TONES[access.entry]),
        ]
        for number, access in enumerate(rooms.rooms[:MOST_ROOMS], 1)
    ]
    yield Grid(["Room", "Squares", "Entry"], rows, wraps=2)
    if len(rooms.rooms) > MOST_ROOMS:
        yield Paragraph(f"--json lists the other {len(rooms.rooms) - MOST_ROOMS:,}.", tone="faint")

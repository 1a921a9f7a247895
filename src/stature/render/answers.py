"""The page for each question about a creature: how it was read, the verdicts side by side, then the small print."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from stature.core.answers import Answers
from stature.core.body import Body
from stature.core.errors import listing
from stature.core.explained import Explained
from stature.core.footing import SILENT
from stature.core.loads import Load
from stature.core.reading import about, reading
from stature.core.system import System
from stature.core.units import Measure
from stature.core.values import Units, show
from stature.questions.lineup import Lineup
from stature.questions.response import Response
from stature.render.blocks import Block, Cell, Grid, Heading, Paragraph, legend, marked, tone_of, working
from stature.render.charts import bars

BARS = "▁▂▃▄▅▆▇█"
HISTOGRAM_WIDTH, BAR_WIDTH = 15, 40
Column = Callable[[Answers], Cell]


def introduction(body: Body, units: Units) -> Paragraph:
    """How a creature was read."""
    name = body.name[:1].upper() + body.name[1:] if body.name else "Creature"
    return Paragraph(f"{reading(body, units)}. {body.facts.remark or ''}".strip(), lead=f"{name}:")


def describe_loads(response: Response) -> str:
    """Each load, with the weight that it was taken to have if that was not typed."""

    def words(load: Load) -> str:
        if not load.weight.covered or load.native is not None:
            return load.label
        if not load.body:
            return load.label.removesuffix(load.name) + as_typed(load.weight.value, response.units)
        return f"{load.label} ({about(load.weight, response.units)}{' each' * (load.count > 1)})"

    return " + ".join(map(words, response.loads)) or "nothing"


def as_typed(measure: Measure | None, units: Units) -> str:
    """A metric measure is taken exactly, so beside a translated book's round figures it can look a little different."""
    text = show(measure, units)
    if measure is None or units != "game-metric" or not measure.unit.metric:
        return text
    return f"{text} (counts as {measure.written_in(measure.base).show(units)})"


def reasons(answers: Answers, keys: Collection[str], *, silence: bool = True) -> str:
    """Why a game has no answer for some of `keys`, with all that its rules are silent on in one sentence."""
    silences: dict[str, list[str]] = {}
    others = []
    for reason in dict.fromkeys(answers[key].show() for key in keys if key in answers and not answers[key].covered):
        game, silent, topic = reason.partition(SILENT)
        if not silent:
            others.append(reason)
        elif silence:
            silences.setdefault(game, []).append(topic.rstrip("."))
    return " ".join([*others, *(f"{game}{SILENT}{listing(topics)}." for game, topics in silences.items())])


class Page:
    """The parts that these pages are made of."""

    def __init__(self, response: Response) -> None:
        self.response = response
        self.units = response.units
        self.answers = response.answers
        # A game that has no answer at all gets only its reason.
        self.answering = {game: said for game, said in self.answers.items() if said.any_covered}

    def column(self, key: str) -> Column:
        def cell(answers: Answers) -> Cell:
            return Cell(marked(answers[key], self.units), tone_of(answers[key])) if key in answers else Cell("")

        return cell

    def grid(self, columns: Mapping[str, str | Column], wraps: int | None = None) -> Grid:
        """A row for each game that has something to say in these columns."""
        cells = [self.column(each) if isinstance(each, str) else each for each in columns.values()]
        rows = [
            [Cell(game.short_name, "strong"), *(cell(said) for cell in cells)] for game, said in self.answering.items()
        ]
        rows = [row for row in rows if any(cell.tone != "faint" for cell in row[1:])]
        header = ["", *columns] if any(columns) else []
        return Grid(header, rows, wraps, by_game=True)

    def lines(self, text_of: Callable[[Answers], str], *, aside: bool = False) -> Grid:
        """A line of text for each game that has one."""
        texts = {game: text_of(said) for game, said in self.answers.items()}
        rows = [
            [Cell(game.short_name, "faint" if aside else "strong"), Cell(text, "faint" if aside else "")]
            for game, text in texts.items()
            if text
        ]
        return Grid([], rows, wraps=1, by_game=True, aside=aside and bool(self.answering))

    def particulars(self, *skipped: str) -> Grid:
        """Each game's answers beyond those that all share."""

        def line(said: Answers) -> str:
            own = (each for key, each in said.items() if key not in said.labels and key not in skipped and each.covered)
            return ", ".join(f"{each.label} {marked(each, self.units, note=True)}" for each in own)

        return self.lines(line)

    def small_print(self, *keys: str, silence: bool = True) -> Iterator[Block]:
        """The caveats on the answers for `keys`, why any are missing, the legend, and any working."""

        def line(said: Answers) -> str:
            shown = [said[key] for key in keys if key in said]
            notes = [f"{each.label}: {show(each.note, self.units)}." for each in shown if each.note]
            return " ".join(filter(None, [*notes, reasons(said, keys, silence=silence or not said.any_covered)]))

        yield self.lines(line, aside=True)
        yield from legend(each for said in self.answers.values() for each in said.values())
        if self.response.request.explain:
            yield from workings(self.answering, self.units)


def workings(answers: Mapping[System, Answers], units: Units) -> Iterator[Block]:
    for game, said in answers.items():
        yield Heading(f"{game.name}: the working")
        yield working(
            (
                each
                for key, each in said.items()
                if each.covered and key not in ("min", "max", "mean", "odds", "hp", "limits")
            ),
            units,
        )


def sheet(response: Response) -> Iterator[Block]:
    page = Page(response)
    stacks = any(said["per_square"].covered and said["per_square"].value > 1 for said in page.answers.values())
    ground = {
        "Size": "size",
        "Space": "space",
        **({"Per square": "per_square"} if stacks else {}),
        "Reach": "reach",
        "Speed": "speed",
    }
    muscle = {"Strength": "strength", "Carry": "carry", "Lift": "lift", "Push": "push"}
    yield introduction(response.creature, page.units)
    yield page.grid(ground)
    yield page.grid(muscle)
    yield page.particulars()
    yield from page.small_print(*ground.values(), *muscle.values())


def versus(response: Response) -> Iterator[Block]:
    page = Page(response)
    columns = {
        "To hit": "to_hit",
        "Grapple": "can_grapple",
        "Pass": "can_pass",
        "Share": "can_share",
        "Ride": "can_ride",
    }
    yield introduction(response.creature, page.units)
    if response.target:
        yield introduction(response.target, page.units)._replace(lead=f"Against {response.target.name or 'a target'}:")
    yield page.grid(columns)
    yield page.particulars()
    yield from page.small_print(*columns.values(), silence=False)


def carry(response: Response) -> Iterator[Block]:
    page = Page(response)

    def free_up_to(said: Answers) -> Cell:
        free: list[Explained[Any]] = [stage.most for stage in said["limits"].value.stages if stage.state == "free"]
        return Cell(marked(free[-1], page.units) if free else "")

    yield introduction(response.creature, page.units)
    yield Paragraph(describe_loads(response), lead="Carrying:")
    yield page.grid({"": "state", "Load": "load", "Free up to": free_up_to}, wraps=1)
    yield page.particulars("recovery", "band", "level", "dodge", "speed_penalty")
    yield from page.small_print("state")


def fall(response: Response) -> Iterator[Block]:
    page = Page(response)

    def spread(said: Answers) -> Cell:
        least, most = said["min"].show(), said["max"].show()
        return Cell("" if least == most else f"{least} to {most}")

    def histogram(said: Answers) -> Cell:
        heights = [bar.height for bar in bars(said["odds"].value, HISTOGRAM_WIDTH)] if said["odds"].covered else []
        return Cell("".join(BARS[round(height * (len(BARS) - 1))] for height in heights) if len(heights) > 1 else "")

    def wanted(heading: str, key: str) -> dict[str, str]:
        return {heading: key} if any(key in said and said[key].covered for said in page.answering.values()) else {}

    columns: dict[str, str | Column] = {
        "Damage": "dice",
        **wanted("Rolled", "roll"),
        "Average": "mean",
        "Range": spread,
    }
    yield introduction(response.creature, page.units)
    yield Paragraph(as_typed(response.measure, page.units), lead="Falling:")
    yield page.grid({**columns, **wanted("Knockout", "knockout"), "Odds": histogram})
    yield page.particulars("roll")
    yield from page.small_print("dice", "roll", "odds", "knockout")


def fit(response: Response) -> Iterator[Block]:
    page = Page(response)
    yield introduction(response.creature, page.units)
    yield Paragraph(as_typed(response.measure, page.units), lead="Gap:")
    yield page.grid({"": "fit", "Walks through": "width", "Squeezes": "narrowest"}, wraps=1)
    yield from page.small_print("fit")


def lineup(line: Lineup) -> Iterator[Block]:
    games, members = line.members[0].games, sorted(line.members, key=lambda member: member.creature.length.value)
    longest = float(members[-1].creature.length.value)
    rows = [
        [
            Cell(member.creature.name or "creature", "strong"),
            Cell(marked(length := member.creature.length, line.units)),
            Cell("█" * round(BAR_WIDTH * float(length.value) / longest) or "▏"),
        ]
        for member in members
    ]
    yield Grid([], rows)
    sizes = [[member.answers[game]["size"] for game in games] for member in members]
    named = [
        [row[0], *(Cell(marked(size, line.units)) for size in each)] for row, each in zip(rows, sizes, strict=True)
    ]
    yield Grid(["", *(game.short_name for game in games)], named)
    yield from legend(size for each in sizes for size in each)

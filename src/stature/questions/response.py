"""A response, and its form on the wire."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, cast
from weakref import ref

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from stature.core.answers import Answers
from stature.core.body import Body, once
from stature.core.errors import StatureError
from stature.core.explained import Basis, Explained
from stature.core.loads import Load
from stature.core.system import System
from stature.core.units import Measure
from stature.core.values import Units, Value, plain, show
from stature.questions.request import Request

BasisName = Literal["input", "book", "house", "ruling", "estimate"]
BASIS_NAMES = {basis: cast(BasisName, str(basis)) for basis in Basis}
MOST_SHARED = 20_000


class Step(Struct, omit_defaults=True):
    """A line of working. A leaf has a `source`, and any other step has steps of its own."""

    label: str
    text: str
    basis: BasisName
    because: list["Step"] = []
    source: str | None = None


class Answer(Struct, omit_defaults=True):
    """Either `value`, `text` and `basis`, or `not_covered` alone. `note` repeats the caveat that ends `text`."""

    value: Any = UNSET
    unit: str | None = None
    text: str | UnsetType = UNSET
    basis: BasisName | UnsetType = UNSET
    note: str | None = None
    because: list[Step] | UnsetType = UNSET
    not_covered: str | None = None


class Reading(Struct, omit_defaults=True):
    """How a creature was read."""

    name: str | None
    length: Answer
    weight: Answer
    remark: str | None = None


class Reply(Struct, omit_defaults=True, kw_only=True):
    """Answers by game and then by key."""

    row: int | None = None
    creature: Reading
    target: Reading | None = None
    answers: dict[str, dict[str, Answer]]


class Fault(Struct):
    code: str
    message: str
    field: str | None


class Failure(Struct, omit_defaults=True):
    error: Fault
    row: int | None = None

    @classmethod
    def of(cls, error: StatureError, row: int | None = None) -> "Failure":
        return cls(Fault(error.code, error.message, error.field), row)


_shared: dict[Hashable, Raw] = {}


class Response:
    """Each game's answers to one question about one creature. `wire` is what programs get, and `render` the rest."""

    def __init__(
        self,
        request: Request,
        games: Sequence[System],
        creature: Body,
        ask: Callable[[System], Answers],
        *,
        target: Body | None = None,
        loads: Sequence[Load] = (),
        measure: Measure | None = None,
        likeness: Callable[[System, Body], Hashable | None] | None = None,
    ) -> None:
        """`likeness` gives a key that creatures with the same answers share, so that those are encoded once."""
        self.request = request
        self.units = request.units
        self.games = games
        self.creature = creature
        self.target = target
        self.loads = loads
        self.measure = measure  # the distance or the gap that was asked about
        self._ask = ask
        self._likeness = None if request.explain else likeness

    @once
    def answers(self) -> dict[System, Answers]:
        return {game: self._ask(game) for game in self.games}

    def wire(self, row: int | None = None) -> Reply:
        return Reply(
            row=row,
            creature=self._reading(self.creature),
            target=self._reading(self.target) if self.target else None,
            answers={game.id: self._wire_answers(game) for game in self.games},
        )

    def _wire_answers(self, game: System) -> Any:
        if not (likeness := self._likeness and self._likeness(game, self.creature)):
            return self._wire_all(self.answers[game])
        key = ref(game), self.units, likeness
        if not (encoded := _shared.get(key)):
            if len(_shared) >= MOST_SHARED:
                _shared.clear()
            encoded = _shared[key] = Raw(msgspec.json.encode(self._wire_all(self._ask(game))))
        return encoded

    def _wire_all(self, answers: Answers) -> dict[str, Answer]:
        steps: dict[int, Step] | None = {} if self.request.explain else None
        return {key: wire_answer(answer, self.units, steps) for key, answer in answers.items()}

    def _reading(self, body: Body) -> Reading:
        length, weight = (self._wire_measure(measure) for measure in (body.length, body.weight))
        return Reading(body.name, length, weight, body.facts.remark)

    def _wire_measure(self, measure: Explained[Any]) -> Answer:
        """In feet and pounds, however it was typed. Metric that was typed is not put through game-metric."""
        if measure.covered and self.units == "game":
            value: Measure = measure.value
            if value.unit is not value.base:
                measure = msgspec.structs.replace(measure, value=value.written_in(value.base))
        return wire_answer(measure, self.units, {} if self.request.explain else None)


def wire_answer(answer: Explained[Any], units: Units, steps: dict[int, Step] | None = None) -> Answer:
    """`steps` asks for the working, and keeps the steps that answers have in common."""
    if not answer.covered:
        return Answer(not_covered=answer.show())
    value = answer.value
    return Answer(
        plain(value, units),
        value.unit_name(units) if isinstance(value, Value) else None,
        answer.show(units),
        BASIS_NAMES[answer.basis],
        show(answer.note, units) if answer.note else None,
        UNSET if steps is None else [_wire_step(step, units, steps) for step in answer.because or (answer,)],
    )


def _wire_step(step: Explained[Any], units: Units, steps: dict[int, Step]) -> Step:
    if id(step) not in steps:
        because = [_wire_step(each, units, steps) for each in step.because]
        steps[id(step)] = Step(
            step.label, step.show(units), BASIS_NAMES[step.basis], because, step.source.text if step.source else None
        )
    return steps[id(step)]

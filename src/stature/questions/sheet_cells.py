"""Sheets as a table's cells.

Whole rows hardly repeat, but one game's cells do. They are kept by what that game takes from a creature: its stated
facts, the class of its length and the class of its weight. Each distinct length and weight is classed only once.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from stature.core.answers import Sheet
from stature.core.body import Body
from stature.core.explained import Basis, Explained
from stature.core.system import System
from stature.core.units import Measure, Space, Token
from stature.core.values import Units, Value, plain
from stature.creatures.description import Description
from stature.formats.writers import Run
from stature.questions.creature import shares_sheets
from stature.questions.request import Setting

REMEMBERED = 2**15
NOT_IN_KEY = ("name", "source", "hp", "length", "height", "weight")
STATED_FACTS = attrgetter(*(fact for fact in Description.__struct_fields__ if fact not in NOT_IN_KEY))
PERSON = Description(height="6 ft", weight="180 lb")
FIGURES = {"speed": "5 ft", "reach": "5 ft", "space": "5 ft", "damage": "1d6"}


class Classed(NamedTuple):
    """One length or one weight: its class for all games and for each, and the cell that shows how it was read."""

    common: Hashable
    by_game: Sequence[Hashable]
    shown: Run


class SheetCells:
    def __init__(self, setting: Setting, units: Units, samples: Sequence[Description]) -> None:
        self.campaign, self.games, self.units = setting.campaign, setting.games, units
        self._shows_length = any(sample.length or sample.height for sample in samples)
        self._shows_weight = any(sample.weight for sample in samples)
        self._titles = self._choose_columns(samples)
        person = self.campaign.body(PERSON)
        self.header = [
            *[f"Read length ({person.length.value.unit_name(units)})"] * self._shows_length,
            *[f"Read weight ({person.weight.value.unit_name(units)})"] * self._shows_weight,
            *(title for game in self.games for title in (*self._titles[game].values(), f"{game.short_name} basis")),
        ]
        self._length = lru_cache(REMEMBERED)(self._class_length)
        self._weight = lru_cache(REMEMBERED)(self._class_weight)
        self._kept: dict[Hashable, list[dict[Hashable, Run]]] = {}
        self._runs: dict[Run, Run] = {}
        self._count = 0

    def _choose_columns(self, samples: Sequence[Description]) -> dict[System, dict[str, str]]:
        """A column for each answer that a game has for a creature with the kinds of figure that these have."""
        probes = {
            replace(
                PERSON,
                system=each.system,
                source="file",
                **{key: FIGURES[key] for key in FIGURES if getattr(each, key)},
            )
            for each in samples
            if each.system is None or self.campaign.has_system(each.system)
        }
        bodies = [self.campaign.body(probe) for probe in (PERSON, *probes)]
        titles = {}
        for game in self.games:
            sheets = [game.sheet(body) for body in bodies]
            covered = {key: sheet[key] for key in sheets[0] for sheet in sheets if key in sheet and sheet[key].covered}
            titles[game] = {key: _title(game, key, answer, self.units) for key, answer in covered.items()}
        return titles

    def of(self, creature: Description) -> list[Run]:
        """A creature's cells, in the order of `header`."""
        has_length = bool(creature.length or creature.height)
        shape = creature.traits, creature.object, creature.enlarged, creature.reduced
        # A missing length is estimated from the size or else the weight, and a missing weight from the length.
        by_weight = (("weight", creature.weight),)
        by_length: tuple[tuple[str, Any], ...]
        if has_length:
            by_length = ("length", creature.length), ("height", creature.height)
        else:
            by_length = by_weight if creature.size is None else (("system", creature.system), ("size", creature.size))
        length = self._length(by_length, shape)
        weight = self._weight(by_weight if creature.weight else by_length, shape, creature.strength is None)

        if self._count > 4 * REMEMBERED:
            self._kept, self._runs, self._count = {}, {}, 0
        alike = STATED_FACTS(creature), has_length, creature.weight is None, length.common, weight.common
        kept = self._kept.get(alike) or self._kept.setdefault(alike, [{} for _ in self.games])
        runs = [length.shown] * self._shows_length + [weight.shown] * self._shows_weight
        body = None
        for game, known, key in zip(self.games, kept, zip(length.by_game, weight.by_game, strict=True), strict=True):
            if (run := known.get(key)) is None:
                body = body or self.campaign.body(creature)
                run = self._run(game, game.sheet(body))
                if shares_sheets(game):
                    run = known[key] = self._runs.setdefault(run, run)
                    self._count += 1
            runs.append(run)
        return runs

    def _probe(self, facts: tuple[tuple[str, Any], ...], shape: tuple[Any, ...]) -> Body:
        traits, is_object, enlarged, reduced = shape
        return self.campaign.body(
            Description(**dict(facts), traits=traits, object=is_object, enlarged=enlarged, reduced=reduced)
        )

    def _class_length(self, facts: tuple[tuple[str, Any], ...], shape: tuple[Any, ...]) -> Classed:
        body = self._probe(facts, shape)
        shown = self._shown(body.facts.length.value if body.facts.length else None)
        return Classed((body.length_class, body.facts.posture), [game.length_class(body) for game in self.games], shown)

    def _class_weight(
        self, facts: tuple[tuple[str, Any], ...], shape: tuple[Any, ...], estimates_strength: bool
    ) -> Classed:
        body = self._probe(facts, shape)
        body.estimates_strength &= estimates_strength
        shown = self._shown(body.facts.weight.value if body.facts.weight else None)
        return Classed(body.weight_class, [game.weight_class(body) for game in self.games], shown)

    def _shown(self, measure: Measure | None) -> Run:
        return Run([_rounded(measure.written_in(measure.base).plain(self.units)) if measure else ""])

    def _run(self, game: System, sheet: Sheet) -> Run:
        answers = {key: sheet[key] for key in self._titles[game] if key in sheet and sheet[key].covered}
        return Run(
            [
                *(_cell(answers[key], self.units) if key in answers else "" for key in self._titles[game]),
                _basis(answers),
            ]
        )


def _title(game: System, key: str, answer: Explained[Any], units: Units) -> str:
    unit = answer.value.unit_name(units) if isinstance(answer.value, Value) else None
    return f"{game.short_name} {key.replace('_', ' ')}" + (f" ({unit})" if unit else "")


def _cell(answer: Explained[Any], units: Units) -> Any:
    value = plain(answer.value, units)
    if isinstance(answer.value, Token) or (isinstance(answer.value, Space) and value[0] != value[1]):
        return "x".join(str(_rounded(side)) for side in value)
    return (
        _rounded(value[0])
        if isinstance(answer.value, Space)
        else answer.show(units)
        if isinstance(value, list)
        else _rounded(value)
    )


def _rounded(value: Any) -> Any:
    return float(f"{value:.6g}" if abs(value) < 1e4 else f"{value:.2f}") if isinstance(value, float) else value


def _basis(answers: dict[str, Explained[Any]]) -> str:
    """What a game's cells rest on, as `book; ruling: strength`: the commonest basis, exceptions, caveats."""
    bases = {key.replace("_", " "): max(answer.basis, Basis.BOOK) for key, answer in answers.items()}
    commonest, *others = (basis for basis, _ in Counter(bases.values()).most_common())
    exceptions = (f"{basis}: {', '.join(key for key in bases if bases[key] is basis)}" for basis in others)
    notes = (f"{key} {answers[key].note}" for key in ("size", "strength") if key in answers and answers[key].note)
    return "; ".join((str(commonest), *exceptions, *notes))

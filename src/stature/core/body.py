"""The body: where games meet. Each game maps to and from it, so no game needs to know another."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from stature.core.book import Book
from stature.core.explained import Basis, Explained, Source, derive, given, not_covered
from stature.core.facts import ENLARGED, OBJECT, REDUCED, Fact, Facts, Posture
from stature.core.sizes import Ladder, Size, SizeRow
from stature.core.tables import Cell, Row
from stature.core.units import Length, Measure, Weight
from stature.core.values import Exact, cube_root, ratio

if TYPE_CHECKING:
    from stature.core.system import System

T = TypeVar("T")
M = TypeVar("M", bound=Measure)
STATED = Source(Basis.INPUT, "stated of the creature")


class BuildRow(SizeRow):
    usual_score: Cell[int]


class Person(Row):
    labels: ClassVar = {"length": "A person's height", "weight": "A person's weight"}
    length: Cell[Length]
    weight: Cell[Weight]


class Common:
    """The tables and rulings that belong to no one game."""

    builds: Ladder[BuildRow]
    person: Person

    def __init__(self) -> None:
        self.book = Book(Path(__file__).with_name("common.toml"))
        self.tables = self.book.tables_of(Common)
        vars(self).update(self.tables)


COMMON = Common()
RULE = COMMON.book.sentences


class once(Generic[T]):  # noqa: N801
    """`functools.cached_property` without the lock that it takes on every first use before Python 3.12."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out
        self.__doc__ = work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> T:
        if owner is None:
            return self  # type: ignore[return-value]
        value = owner.__dict__[self.work_out.__name__] = self.work_out(owner)
        return value


class Body:
    """A creature apart from any game: its stated facts, with the missing ones estimated and marked so."""

    def __init__(self, facts: Facts, games: Mapping[str, "System"]) -> None:
        self.facts = facts
        self.games = games
        self.name = facts.name
        self.is_object = OBJECT in facts.traits
        self.growth = (ENLARGED in facts.traits) - (REDUCED in facts.traits)
        self.sizes = facts.all("size")

    def trait(self, name: str) -> Explained[str] | None:
        return given("Trait", name, STATED) if name in self.facts.traits else None

    def stated_size(self, fact: Fact[Any]) -> Explained[Size]:
        """A stated size, on the scale of the game it was stated for."""
        game = self.games[fact.game or ""]
        return given(f"Size in {game.short_name}", game.size_named(fact.value), fact.source)

    def grown(self, measure: Explained[M], power: int = 1) -> Explained[M]:
        if not self.growth:
            return measure
        factor = Fraction(2) ** (self.growth * power)
        return derive(measure.label, measure.value * factor, measure, self.growth_trait, RULE["enlarged"])

    @property
    def growth_trait(self) -> Explained[str] | None:
        return self.trait(ENLARGED if self.growth > 0 else REDUCED)

    @once
    def length(self) -> Explained[Length]:
        """The longest dimension."""
        if self.facts.length:
            return self.grown(self.facts.length.explained("Length"))
        if self.sizes:
            size = self.stated_size(self.sizes[0])
            typical = self.games[self.sizes[0].game or ""].sizes.typical(size)
            return self.grown(derive("Length", typical.value, size, typical, RULE["typical_length"]))
        return self.length_for_weight

    @once
    def length_for_weight(self) -> Explained[Length]:
        person = COMMON.person
        length = person.length.value * cube_root(self.weight.value / person.weight.value)
        return derive("Length for its weight", length, self.weight, person.length, person.weight)

    @once
    def weight(self) -> Explained[Weight]:
        if self.facts.weight:
            return self.grown(self.facts.weight.explained("Weight"), power=3)
        if self.is_object:
            return not_covered("Weight", "An object's weight is never estimated: give it, as in '40 lb'.")
        person = COMMON.person
        top, bottom = (self.length.value / person.length.value).as_integer_ratio()
        weight = person.weight.value * ratio(top**3, bottom**3)
        return derive("Weight", weight, self.length, person.length, person.weight)

    @property
    def real_weight(self) -> Explained[Weight] | None:
        """The weight, unless it is an estimate."""
        return self.weight if self.facts.weight and self.facts.weight.source.basis is not Basis.ESTIMATE else None

    @property
    def known_by_weight_alone(self) -> bool:
        return not self.facts.length and not self.sizes

    @property
    def home_band(self) -> tuple[Length | None, Length | None] | None:
        """The lengths it might have, where all that is known is its size in some game."""
        if self.facts.length or not self.sizes:
            return None
        game = self.games[self.sizes[0].game or ""]
        low, high = game.sizes.band(game.size_named(self.sizes[0].value).rank)
        factor: Exact = Fraction(2) ** self.growth
        return low and low * factor, high and high * factor

    @once
    def posture(self) -> Explained[Posture]:
        if self.facts.posture:
            return self.facts.posture.explained("Posture")
        legs = self.facts.legs
        posture: Posture = "long" if legs and legs.value >= 4 else "tall"
        return derive("Posture", posture, legs.explained("Legs") if legs else None, RULE["posture"])

    @once
    def build(self) -> Explained[Size]:
        """Its size on the common scale by which Strength is judged."""
        for fact in self.sizes:
            game = self.games[fact.game or ""]
            size = game.standing_size(self) if game.uses_common_sizes else None
            if size is not None and (build := COMMON.builds.find(size.value.name)):
                return derive("Build", build, size)
        measured = COMMON.builds.at(self.length)
        return derive("Build", measured.value, *measured.because)

    @once
    def score(self) -> Explained[int]:
        """Its Strength as a score, converted from the game it was stated for or else estimated."""
        for fact in self.facts.all("strength"):
            game = self.games[fact.game or ""]
            return game.score_for(given(f"Strength in {game.short_name}", game.written(fact.value), fact.source), self)
        build = self.build
        if self.real_weight is not None and not self.sizes:
            implied = COMMON.builds.at(self.length_for_weight)
            if implied.value.rank < build.value.rank:
                build = derive("Build", implied.value, *implied.because, RULE["lighter_build"])
        usual = COMMON.builds[build.value].usual_score
        return derive("Strength score", usual.value, build, usual)

    @once
    def estimates_strength(self) -> bool:
        return not self.is_object and not self.facts.all("strength")

    # Bodies that agree in these three, and in a game's own `length_class` and `weight_class`, have the same sheet.

    @once
    def outline(self) -> Hashable:
        facts = self.facts
        stated = tuple([fact for fact in facts.stated if fact.kind != "hp"])
        length, weight = (measure.source.basis if measure else None for measure in (facts.length, facts.weight))
        return stated, length, weight, facts.posture, facts.legs, facts.traits

    @once
    def length_class(self) -> int:
        return COMMON.builds.place(self.length.value)

    @once
    def weight_class(self) -> int | None:
        matters = self.facts.weight and self.estimates_strength
        return COMMON.builds.place(self.length_for_weight.value) if matters else None

    def __repr__(self) -> str:
        return f"<Body of {self.name or 'a creature'}: {self.length}>"

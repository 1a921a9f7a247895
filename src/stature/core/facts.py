"""What is stated about a creature, before anything is worked out or estimated."""

from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from stature.core.explained import TYPED, Explained, Source, given
from stature.core.units import Length, Weight

T = TypeVar("T")
Posture: TypeAlias = Literal["tall", "long"]

# The traits that every game heeds. The rest are declared by the games.
OBJECT, ENLARGED, REDUCED = "object", "enlarged", "reduced"


class Fact(Struct, Generic[T], frozen=True):
    """One stated value. `game` is the game that it belongs to, or None if it holds in all."""

    kind: str
    value: T
    game: str | None = None
    source: Source = TYPED

    def explained(self, label: str) -> Explained[T]:
        return given(label, self.value, self.source)


class Facts(Struct, frozen=True):
    name: str | None = None
    home: str | None = None
    length: Fact[Length] | None = None
    weight: Fact[Weight] | None = None
    posture: Fact[Posture] | None = None
    legs: Fact[int] | None = None
    # Sizes, Strengths and the figures of a stat block. Of several of a kind, the first is the one that crosses.
    stated: tuple[Fact[Any], ...] = ()
    traits: frozenset[str] = frozenset()
    remark: str | None = None  # anything that the reader should check about how it was read

    def all(self, kind: str) -> list[Fact[Any]]:
        return [fact for fact in self.stated if fact.kind == kind]

"""A body as one game sees it."""

from typing import TYPE_CHECKING, Any

from stature.core.body import RULE, Body, once
from stature.core.errors import listing
from stature.core.explained import Explained, attempt, derive, given, not_covered
from stature.core.facts import Fact
from stature.core.sizes import Size

if TYPE_CHECKING:
    from stature.core.system import System


class Creature:
    """A body with its size and Strength in one game. Get one from `System.creature` or `System.adopt`."""

    def __init__(self, system: "System", body: Body) -> None:
        self.system = system
        self.body = body
        self.name = body.name
        self.trait = body.trait

    def fact(self, kind: str) -> Fact[Any] | None:
        """The stated fact of this kind that holds in this game."""
        family, games = self.system.family, self.body.games
        for fact in self.body.facts.stated:
            if fact.kind == kind and (fact.game is None or games[fact.game].family == family):
                return fact
        return None

    def stated(self, kind: str, label: str) -> Explained[Any] | None:
        fact = self.fact(kind)
        return fact.explained(label) if fact else None

    @once
    def size(self) -> Explained[Size]:
        if (standing := self.system.standing_size(self.body)) is not None:
            return standing
        size = self.system.size_for(self.body)
        band = self.body.home_band
        if not band:
            return size
        others = self.system.sizes.overlap(size.value, *band)
        notes = [str(size.note)] * bool(size.note) + [f"could also be {listing(others)}"] * bool(others)
        return derive("Size", size.value, *size.because, RULE["crossing"], note="; ".join(notes) or None)

    @once
    def strength(self) -> Explained[int]:
        system = self.system
        if not system.has_strength:
            return not_covered("Strength", f"{system.name} has no Strength.")
        if self.body.is_object:
            return not_covered("Strength", "An object has no Strength.")
        if fact := self.fact("strength"):
            return self._within_range(given("Strength", system.written(fact.value), fact.source))
        return attempt("Strength", lambda: self._within_range(system.strength_for(self.body)))

    def _within_range(self, strength: Explained[int]) -> Explained[int]:
        limits = self.system.strength_range
        if limits.lowest.value <= strength.value <= limits.highest.value:
            return strength
        end = limits.lowest if strength.value < limits.lowest.value else limits.highest
        return derive("Strength", self.system.written(end.value), strength, end, note=f"clamped from {strength}")

    def __repr__(self) -> str:
        return f"<{self.name or 'Creature'} in {self.system.name}: {self.size.value}>"

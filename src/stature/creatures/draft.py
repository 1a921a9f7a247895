"""Gathering the facts of one creature, and refusing those that clash."""

from typing import Any

from stature.core.errors import StatureError, quote
from stature.core.explained import TYPED, Source
from stature.core.facts import Fact, Facts, Posture
from stature.core.measures import above_zero
from stature.core.system import System
from stature.core.units import Measure, Weight
from stature.creatures.vocabulary import Vocabulary

MOST_LEGS = 1000
LARGEST_FIGURE = 1_000_000
APART = ("name", "length", "weight", "posture", "legs", "trait")  # the kinds that `Facts` holds outside `stated`


class Draft:
    """Facts as they are read. Those of a `stat_block` hold in its home game only."""

    def __init__(
        self, vocabulary: Vocabulary, home: System | None, source: Source = TYPED, *, stat_block: bool = False
    ) -> None:
        self.vocabulary = vocabulary
        self.home = home
        self.source = source
        self.stat_block = stat_block
        self._facts: dict[tuple[str, object], tuple[Fact[Any], str]] = {}

    def put(self, kind: str, value: object, words: str, game: System | None = None, slot: object = None) -> None:
        """Record a fact. Two of one kind clash unless they are for different games or in different slots."""
        fact = Fact(kind, value, game.id if game else None, self.source)
        earlier, earlier_words = self._facts.setdefault((kind, game.family if game else slot), (fact, words))
        if earlier is not fact and earlier.value != value:
            raise StatureError(f"{quote(words)} contradicts {quote(earlier_words)}: keep one of them.")

    def size(self, name: str | int, words: str, game: System | None = None) -> None:
        game = game or self._home_for(words)
        size = game.size_named(name)
        self.put("size", size.rank if size.numbered else size.name, words, game)

    def strength(self, value: int, words: str, game: System | None = None, *, signed: bool = False) -> None:
        game = game or self._home_for(words)
        if not game.has_strength:
            raise StatureError(
                f"{quote(words)} cannot be read, as {game.name} has no Strength: name another game first."
            )
        low, high = game.strength_range.lowest.value, game.strength_range.highest.value
        kind = "a modifier" if game.strength_is_modifier else "a score"
        if not low <= value <= high or (signed and not game.strength_is_modifier):
            raise StatureError(
                f"{quote(words)} is not a Strength in {game.name}: use {kind} from {game.strength_span}."
            )
        self.put("strength", value, words, game)

    def measure(self, measure: Measure, words: str, way: Posture | None = None) -> None:
        above_zero(measure, words)
        if not isinstance(measure, Weight):
            self.put("length", measure, words, slot=way)
        elif way:
            raise StatureError(f"{quote(words)} is not a length: write one such as '9 ft' or '2 m'.")
        else:
            self.put("weight", measure, words)

    def legs(self, count: int, words: str) -> None:
        if not 0 <= count <= MOST_LEGS:
            raise StatureError(f"{quote(words)} is out of range: give 0 to {MOST_LEGS:,} legs.")
        self.put("legs", count, words)

    def whole(self, kind: str, value: int, words: str) -> None:
        least = 1 if kind == "hp" else 0
        if not least <= value <= LARGEST_FIGURE:
            raise StatureError(f"{quote(words)} is out of range: use {least} to {LARGEST_FIGURE:,}.")
        self.figure(kind, value, words)

    def figure(self, kind: str, value: object, words: str) -> None:
        self.put(kind, value, words, self.home if self.stat_block else None)

    def trait(self, name: str, words: str) -> None:
        self.put("trait", name, words, slot=self.vocabulary.rivals.get(name, name))

    def _home_for(self, words: str) -> System:
        if self.home is None:
            raise StatureError(
                f"{quote(words)} differs from game to game: say which first, as in {quote(f'5e: {words}')}."
            )
        return self.home

    def finish(self, known: Facts | None = None) -> Facts:
        """These facts, laid over those of a known creature if there is one."""
        found = {kind: fact for (kind, _), (fact, _) in self._facts.items()}
        stated = [fact for (kind, _), (fact, _) in self._facts.items() if kind not in APART]
        traits = (
            {fact.value for (kind, _), (fact, _) in self._facts.items() if kind == "trait"} if "trait" in found else ()
        )
        home = self.home.id if self.home else None
        if len(stated) > 1:
            stated.sort(key=lambda fact: (fact.kind, fact.game != home, fact.game or ""))
        length, implied = self._longest() if "length" in found else (None, None)
        facts = Facts(
            name=found["name"].value if "name" in found else None,
            home=home,
            length=length,
            weight=found.get("weight"),
            posture=found.get("posture") or implied,
            legs=found.get("legs"),
            stated=tuple(stated),
            traits=frozenset(traits),
        )
        return self._over(known, facts) if known else facts

    def _longest(self) -> tuple[Fact[Any], Fact[Any] | None]:
        """The longest dimension, and the posture that it implies."""
        lengths = [(*entry, way) for (kind, way), entry in self._facts.items() if kind == "length"]
        fact, words, way = max(lengths, key=lambda each: (each[0].value, each[2] is not None, each[2] == "tall"))
        if len(lengths) > 1:
            for other, other_words, other_way in lengths:
                if None in (way, other_way) and other.value != fact.value:
                    raise StatureError(
                        f"{quote(words)} contradicts {quote(other_words)}: keep one, or mark them tall and long."
                    )
        return fact, Fact("posture", way, None, fact.source) if way else None

    def _over(self, known: Facts, new: Facts) -> Facts:
        replaced = {fact.kind for fact in new.stated}
        resized = bool(new.length) or "size" in replaced
        if resized:
            replaced |= {"size", "space"}
        if "strength" in replaced:
            replaced |= {word.detail for word in self.vocabulary.words.values() if word.kind == "whole"} - {"hp"}
        rivals = {rival for trait in new.traits for rival in self.vocabulary.rivals.get(trait, ())}
        return Facts(
            name=new.name or known.name,
            home=new.home,
            length=new.length if resized else known.length,
            weight=new.weight if resized else new.weight or known.weight,
            posture=new.posture or known.posture,
            legs=new.legs or known.legs,
            stated=new.stated + tuple(fact for fact in known.stated if fact.kind not in replaced),
            traits=new.traits | (known.traits - rivals),
        )

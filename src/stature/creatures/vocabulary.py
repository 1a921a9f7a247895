"""The words of a phrase: those that every game shares, and those that the games declare."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from stature.core.facts import ENLARGED, OBJECT, REDUCED
from stature.core.system import System


class Word(NamedTuple):
    """What a word introduces, and what more is known from the word itself."""

    kind: str
    detail: Any = None


SHARED = {
    **dict.fromkeys(("tall", "upright", "humanoid", "high"), Word("posture", "tall")),
    "long": Word("posture", "long"),
    "quadruped": Word("legs", 4),
    "biped": Word("legs", 2),
    "legless": Word("legs", 0),
    "legs": Word("legs"),
    **dict.fromkeys(("str", "strength"), Word("strength")),
    **dict.fromkeys(("hp", "hit points"), Word("whole", "hp")),
    **{kind: Word("distance", kind) for kind in ("reach", "speed")},
    "space": Word("space"),
    "damage": Word("damage"),
    **dict.fromkeys(("name", "named"), Word("name")),
    "height": Word("measure", "tall"),
    "length": Word("measure", "long"),
    **dict.fromkeys(("weight", "weighs", "weighing"), Word("measure")),
    **dict.fromkeys(("size", "and"), Word("filler")),
    **{trait: Word("trait", trait) for trait in (OBJECT, ENLARGED, REDUCED)},
}


class Vocabulary:
    def __init__(self, games: Iterable[System]) -> None:
        self.words: dict[str, Word] = {}
        self.rivals: dict[str, tuple[str, ...]] = dict.fromkeys((ENLARGED, REDUCED), (ENLARGED, REDUCED))
        for game in games:
            self._learn(game)
        self.words |= SHARED
        longest_first = sorted(self.words, key=len, reverse=True)
        self._pattern = re.compile(rf"(?:{'|'.join(map(re.escape, longest_first))})(?![^\W\d_])")

    def _learn(self, game: System) -> None:
        for name in game.sizes.words:
            self.words[fold(name)] = Word("size", name)
        for word, trait in ({trait: trait for trait in game.traits} | dict(game.synonyms)).items():
            self.words[fold(word)] = Word("trait", trait)
        for figure in game.figures:
            self.words[fold(figure)] = Word("whole", figure)
        if game.sizes.prefix:
            self.words[fold(game.sizes.prefix)] = Word("numbered_size", game)
        if game.strength_word:
            self.words[fold(game.strength_word)] = Word("strength", game)
        self.rivals |= dict.fromkeys(game.rival_traits, game.rival_traits)

    def at(self, folded: str, start: int) -> tuple[Word, int] | None:
        """The word at `start` in folded text, and where it ends."""
        found = self._pattern.match(folded, start)
        return (self.words[found[0]], found.end()) if found else None


def fold(text: str) -> str:
    """Lower case, letter for letter, so that a place in the result is the same place in `text`."""
    return text.lower() if text.isascii() else "".join(char.lower()[0] for char in text)

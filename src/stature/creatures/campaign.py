"""The games in play, with their house rules and options, and the creatures known by name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

import msgspec

from stature.core.body import Body
from stature.core.book import HouseRules
from stature.core.errors import blaming, quote, too_large, unknown
from stature.core.explained import given
from stature.core.facts import Facts
from stature.core.loads import Load
from stature.core.measures import normalise, scan_measure
from stature.core.system import System
from stature.core.units import Weight
from stature.creatures.bestiary import Bestiary, Entry, name_key
from stature.creatures.description import Description
from stature.creatures.reader import CreatureReader
from stature.creatures.vocabulary import Vocabulary
from stature.systems import installed

MOST_HOUSE_FILES = 20
MOST_RECENT = 64
LARGEST_COUNT = 10**9
COUNT = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}|\d{1,15}) ?(?:(?<=\d)x|x(?![a-z])|\*) ?", re.IGNORECASE)


class Campaign:
    """Every installed game, as one table plays them.

    `rules` are house-rule texts, of which later ones win. `options` are keyed as "game.option". `bestiary` adds
    creatures that phrases may name, and `systems` adds games, or replaces those with the same id.
    """

    def __init__(
        self,
        rules: Sequence[str] = (),
        options: Mapping[str, str] = {},
        bestiary: Iterable[Description] = (),
        systems: Iterable[type[System]] = (),
    ) -> None:
        classes = {game.id: game for game in (*installed(), *systems)}
        self._ids = {name_key(name): game.id for game in classes.values() for name in (*game.aliases, game.id)}
        if len(rules) > MOST_HOUSE_FILES:
            raise too_large(
                f"There are {len(rules):,} house-rule files: use {MOST_HOUSE_FILES} at most.", field="rules"
            )
        houses: dict[str, list[HouseRules]] = {game: [] for game in classes}
        for number, text in enumerate(rules, 1):
            with blaming("rules"):
                house = HouseRules.parse(text, f"house rules {number}" if len(rules) > 1 else "house rules")
            with house.blamed("system"):
                houses[self._id(house.system)].append(house)
        chosen: dict[str, dict[str, str]] = {game: {} for game in classes}
        for key, choice in options.items():
            game, _, option = key.rpartition(".")
            if name_key(game) not in self._ids:
                known = [f"{game.id}.{option}" for game in classes.values() for option in game.options]
                raise unknown(key, "an option", known, field="options")
            chosen[self._id(game)][option.lower()] = choice.lower()
        self.games = {game: cls(self, houses[game], chosen[game]) for game, cls in classes.items()}
        self._ids = {name_key(game.name): game.id for game in self.games.values()} | self._ids
        self.vocabulary: Vocabulary = Vocabulary(self.games.values())
        self._know(Bestiary(bestiary))

    def _know(self, bestiary: Bestiary) -> None:
        self.bestiary = bestiary
        self._reader = CreatureReader(self)
        self._recent: dict[tuple[str, str | None], Body] = {}

    def knowing(self, creatures: Iterable[Description]) -> "Campaign":
        """The same games, with more creatures known by name."""
        campaign = copy(self)
        campaign._know(Bestiary(creatures, behind=self.bestiary))
        return campaign

    def system(self, name: str) -> System:
        """A game by its id, its name or an alias."""
        return self.games.get(name) or self.games[self._id(name)]

    def has_system(self, name: str) -> bool:
        return name_key(name[:100]) in self._ids

    def _id(self, name: str) -> str:
        if not self.has_system(name):
            raise unknown(name, "a game that Stature knows", dict.fromkeys(self._ids.values()))
        return self._ids[name_key(name[:100])]

    # Creatures.

    def body(self, creature: str | Description = "", home: str | None = None, **facts: Any) -> Body:
        """The body that a phrase or a description stands for. `home` is the game to assume where it names none."""
        if facts or not isinstance(creature, str):
            return self._reader.body(creature, home, facts)
        if not (body := self._recent.get((creature, home))):  # A table asks about the same few creatures all evening.
            if len(self._recent) >= MOST_RECENT:
                self._recent.clear()
            body = self._recent[creature, home] = self._reader.body(creature, home, facts)
        return body

    def known(self, entry: Entry | Description) -> Facts:
        """The facts of a bestiary's entry."""
        return self._reader.known(entry)

    # Loads.

    def load(self, load: str | Description, home: str | None = None) -> Load:
        """A weight, a creature, or an amount in some game's own terms, with an optional count: `10 x 30 lb`."""
        if isinstance(load, Description):
            return _carried(self.body(load, home), load.name or "Load")
        text, count = normalise(load), 1
        if counted := COUNT.match(text):
            text, count = text[counted.end() :], int(counted[1].replace(",", ""))
            if count > LARGEST_COUNT:
                raise too_large(f"{quote(load)} is too many: count at most {LARGEST_COUNT:,} of a load.")
        one = self._one_load(text, home)
        return msgspec.structs.replace(one, count=one.count * count)

    def _one_load(self, text: str, home: str | None) -> Load:
        for game in self.games.values():
            if native := game.read_load(text):
                return native
        scanned = scan_measure(text)
        if scanned and scanned[1] == len(text) and isinstance(weight := scanned[0], Weight) and weight.rough >= 0:
            return Load(str(weight), given("Weight", weight))
        return _carried(self.body(text, home), text)


def _carried(body: Body, words: str) -> Load:
    return Load(body.name or words, body.weight, body=body)

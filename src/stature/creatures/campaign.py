"""The games in play, with their house rules and options, and the creatures known by name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

import msgspec

from stature.core.body import Body
from stature.core.book import HouseRules
from stature.core.errors import StatureError, blaming, listing, near_misses, quote, too_large, unknown
from stature.core.explained import TYPED, Basis, Source, given
from stature.core.facts import Facts
from stature.core.loads import Load
from stature.core.measures import LONGEST_TEXT, normalise, scan_measure
from stature.core.system import System
from stature.core.text import printable
from stature.core.units import Weight
from stature.creatures.bestiary import Bestiary, Entry, name_key
from stature.creatures.description import Description
from stature.creatures.draft import Draft
from stature.creatures.phrase import Phrase
from stature.creatures.vocabulary import Vocabulary, fold
from stature.systems import installed

MOST_HOUSE_FILES = 20
MOST_RECENT = 64
LARGEST_COUNT = 10**9
PREFIX = re.compile(r"([\w .-]{1,40}?) ?: ?")
COUNT = re.compile(r"(\d[\d,]{0,15}) ?(?:x(?![a-z])|\*) ?", re.IGNORECASE)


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
        self.vocabulary = Vocabulary(self.games.values())
        self.bestiary = Bestiary(bestiary)
        self._recent: dict[tuple[str, str | None], Body] = {}
        self._built_in_facts: dict[str, Facts] = {}

    def knowing(self, creatures: Iterable[Description]) -> "Campaign":
        """The same games, with more creatures known by name."""
        campaign = copy(self)
        campaign.bestiary = Bestiary(creatures, behind=self.bestiary)
        campaign._recent = {}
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
            return self._body(creature, home, facts)
        if not (body := self._recent.get((creature, home))):  # A table asks about the same few creatures all evening.
            if len(self._recent) >= MOST_RECENT:
                self._recent.clear()
            body = self._recent[creature, home] = self._body(creature, home, facts)
        return body

    def _body(self, creature: str | Description, home: str | None, facts: dict[str, Any]) -> Body:
        default = self.system(home) if home else None
        if isinstance(creature, Description):
            found = self._described(creature, default)
        else:
            found = self._phrased(creature, default, _description(facts) if facts else None)
        if not _is_sized(found):
            what = quote(creature if isinstance(creature, str) else creature.name or "")
            subject = "A creature needs" if what == "''" else f"{what} needs"
            raise StatureError(f"{subject} a size, length or weight: add one, as in '9 ft tall' or '5e: Large'.")
        return Body(found, self.games)

    def _phrased(self, phrase: str, home: System | None, extra: Description | None = None) -> Facts:
        text, prefixed = normalise(phrase), False
        if ":" in text and (prefix := PREFIX.match(text)) and not self._reads_on(text, prefix):
            home, text, prefixed = self.system(prefix[1]), text[prefix.end() :], True
        draft = Draft(self.vocabulary, home)
        reader = Phrase(text, draft)
        end = reader.end_of_name()
        known, remark, opening = None, None, self.bestiary.opening(text)
        # After a game's prefix, one of its own sizes is that size, even if a creature is called the same.
        if opening and opening[1] >= end and not (prefixed and home and home.sizes.find(text[: opening[1]])):
            known, end = self.known(opening[0]), opening[1]
            draft.home = home if prefixed or not known.home else self.games[known.home]
        elif end:
            draft.put("name", text[:end], text[:end])
        reader.read(end)
        if extra:
            extra.fill(draft)
            if extra.name:
                draft.put("name", extra.name, extra.name)
        facts = draft.finish(known)
        if end and not known:
            remark = self._check_new_name(text[:end], facts, opening[0].name if opening else None)
        return msgspec.structs.replace(facts, remark=remark) if remark else facts

    def _reads_on(self, text: str, prefix: re.Match[str]) -> bool:
        """Whether a colon is part of a fact (`Large Str: 19`) or of a known name, and so ends no game's prefix."""
        if self.has_system(prefix[1]):
            return False
        opening, last_word = self.bestiary.opening(text), fold(prefix[1]).rpartition(" ")[2]
        return bool(opening and opening[1] > prefix.end()) or last_word in self.vocabulary.words

    def _check_new_name(self, name: str, facts: Facts, similar: str | None) -> str | None:
        near = self.bestiary.near(name)[:3] or ([similar] if similar else [])
        if _is_sized(facts):
            return f"{name} is a new name, not the bestiary's {near[0]}." if near else None
        near = (
            near
            or near_misses(name, self.vocabulary.words)
            or [entry.name or "" for entry in self.bestiary.search(name)[:3]]
        )
        fix = f"did you mean {listing(near)}?" if near else f"give its size, as in {quote(f'{name[:30]}, 9 ft tall')}."
        raise StatureError(f"{quote(name)} is not a known creature: {fix}")

    def _described(self, description: Description, home: System | None) -> Facts:
        known = None
        if description.name and not description.is_sized and not description.source:
            if not (entry := self.bestiary.entries.get(name_key(description.name))):
                self._check_new_name(description.name, Facts(), None)
            else:
                known = self.known(entry) if entry is not description else None
        game = description.system or (known and known.home)
        source = Source(Basis.INPUT, normalise(description.source)) if description.source else TYPED
        draft = Draft(self.vocabulary, self.system(game) if game else home, source, stat_block=bool(description.source))
        description.fill(draft)
        if description.name and not known:
            draft.put("name", printable(description.name[:LONGEST_TEXT]), description.name)
        return draft.finish(known)

    def known(self, entry: Entry | Description) -> Facts:
        """The facts of a bestiary's entry."""
        if isinstance(entry, Description):
            return self._described(entry, None)
        if entry.name not in self._built_in_facts:
            self._built_in_facts[entry.name] = self._entry_facts(entry)
        return self._built_in_facts[entry.name]

    def _entry_facts(self, entry: Entry) -> Facts:
        draft = Draft(self.vocabulary, None, stat_block=True)
        draft.put("name", entry.name, entry.name)
        for line in filter(None, entry.printed.split(";")):
            game, _, phrase = line.strip().partition(": ")
            draft.home = self.system(game)
            draft.source = Source(Basis.BOOK, f"{draft.home.name}: {entry.name}")
            Phrase(phrase, draft).read()
        draft.home = self.system(entry.home) if entry.home else None
        for phrase, basis, words in (
            (entry.body, Basis.BOOK, "bestiary"),
            (entry.real, Basis.RULING, "bestiary: a typical real figure"),
            (entry.estimated, Basis.ESTIMATE, "bestiary: our estimate"),
        ):
            draft.source = Source(basis, words)
            Phrase(phrase, draft).read()
        return draft.finish()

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


def _is_sized(facts: Facts) -> bool:
    return bool(facts.length or facts.weight or facts.all("size"))


def _description(facts: dict[str, Any]) -> Description:
    try:
        return msgspec.convert(facts, Description)
    except msgspec.ValidationError as error:
        raise StatureError(f"{error}: the facts are {listing(Description.__struct_fields__, 'and')}.") from None

"""Creatures known by name: the built-in ones of `bestiary.csv`, and any that users bring."""

import csv
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stature.core.errors import near_misses
from stature.creatures.description import Description

NAME_WORD = re.compile(r"[^\W_]+")


class Entry(NamedTuple):
    """A row of `bestiary.csv`. Its facts are phrases, in columns that say how far each can be trusted."""

    name: str
    also: str  # other names, with semicolons between
    kind: str
    home: str  # the game that its stat block is from, if it has one
    body: str
    printed: str  # what games print of it: one prefixed phrase a game, with semicolons between
    real: str  # typical real-world measurements
    estimated: str
    shape: str  # its silhouette, where posture and legs would suggest the wrong one


def name_key(name: str) -> str:
    """A name without its letter case or punctuation."""
    return " ".join(NAME_WORD.findall(name.casefold()))


@cache
def built_in() -> dict[str, Entry]:
    with Path(__file__).with_name("bestiary.csv").open(encoding="utf-8", newline="") as file:
        entries = [Entry(**row) for row in csv.DictReader(file)]
    return {name_key(name): entry for entry in entries for name in (entry.name, *filter(None, entry.also.split(";")))}


class Bestiary:
    """Names and what they stand for. A user's creature hides a built-in one, and the first of a name hides the rest."""

    def __init__(self, own: Iterable[Description] = (), behind: "Bestiary | None" = None) -> None:
        self.entries: dict[str, Entry | Description] = {}
        for description in own:
            self.entries.setdefault(name_key(description.name or ""), description)
        self.entries.pop("", None)
        for key, entry in (behind.entries if behind else built_in()).items():
            self.entries.setdefault(key, entry)
        self._first_words = {key.partition(" ")[0] for key in self.entries}

    def opening(self, text: str) -> tuple[Entry | Description, int] | None:
        """The longest known name that `text` starts with, and where it ends."""
        first = NAME_WORD.match(text)
        if not first or first[0].casefold() not in self._first_words:
            return None
        found, key = None, ""
        for word in NAME_WORD.finditer(text):
            key = f"{key} {word[0].casefold()}".lstrip()
            end = word.end() + (text[word.end() : word.end() + 1] == ")")
            if key in self.entries and text[end : end + 1] in " ,;.":
                found = self.entries[key], end
        return found

    def near(self, name: str) -> list[str]:
        """The known names that `name` may be a slip for."""
        key = name_key(name)
        # Slips seldom change both ends of a word, and comparing with every name would be slow.
        alike = [other for other in self.entries if other[0] == key[:1] or other[-2:] == key[-2:]]
        return list(dict.fromkeys(self.entries[match].name or match for match in near_misses(key, alike)))

    def search(self, words: str = "") -> list[Entry | Description]:
        """The entries whose names or kind hold all of `words`: names that start with them first, then by name."""
        wanted = name_key(words)
        names: dict[int, tuple[Entry | Description, list[str]]] = {}
        for key, entry in self.entries.items():
            names.setdefault(id(entry), (entry, [entry.kind] if isinstance(entry, Entry) else []))[1].append(key)
        found = [entry for entry, keys in names.values() if all(word in " ".join(keys) for word in wanted.split())]
        return sorted(found, key=lambda entry: (not (key := name_key(entry.name or "")).startswith(wanted), key))

"""The grammar of a phrase: facts in any order, with or without commas."""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from stature.core.dice import DICE, Dice
from stature.core.errors import StatureError, near_misses, quote
from stature.core.measures import NUMBER, UNIT, scan_measure, scan_space
from stature.core.system import System
from stature.core.units import Length
from stature.creatures.draft import Draft
from stature.creatures.vocabulary import Word, fold

GAP = re.compile(r"[ ,;]*")
LEAD = re.compile(r"\.? ?[:=]? ?")  # between a word and its value
# A whole number takes no thousands when a unit follows: `Str 19,600 lb` is two facts.
WHOLE = re.compile(
    rf"([-+]?) ?(\d{{1,3}}(?:,\d{{3}})+(?![\d.,+]*(?: ?(?:-|to) ?[\d.,]+)?[ -]?{UNIT})|\d{{1,9}})"
    r"(?:\.0+)?(?![\w/]|\.\d)",
    re.IGNORECASE,
)
COUNTED = re.compile(r"(\d{1,9})[ -]?(?:(legs?|legged)|hp(?! ?:? ?\d))(?!\w)")
QUOTED = re.compile(r'"([^"]+)"')
NEXT_WORD = re.compile(r"[^ ,;]+")
REST_OF_FACT = re.compile(r"(?:[^,;]|(?<=\d),(?=\d))*")
DICE_PATTERN = re.compile(DICE, re.IGNORECASE)
BARE_MEASURE = Word("measure")
EXAMPLES = {
    "strength": "Str 19",
    "numbered_size": "{} +2",
    "whole": "{} 30",
    "legs": "4 legs",
    "distance": "{} 10 ft",
    "space": "space 10 ft",
    "damage": "damage 2d6",
    "name": "name Grok",
    "measure": "9 ft tall, 600 lb",
}


class Phrase:
    """Normalised text, which is read into a draft one fact at a time."""

    def __init__(self, text: str, draft: Draft) -> None:
        self.text = text
        self.folded = fold(text)
        self.draft = draft

    def read(self, start: int = 0) -> None:
        """Read every fact from `start` on."""
        text = self.text
        while (start := _end(GAP, text, start)) < len(text):
            if text[start:] == ".":
                return
            start = self.fact(start)

    def end_of_name(self, start: int = 0) -> int:
        """Where the words from `start` that are not facts end."""
        end, in_name = start, self._opens_name(start)
        while (word := NEXT_WORD.match(self.text, start)) and (in_name or not self._starts_fact(start)):
            end, start, in_name = word.end(), word.end() + 1, word[0].lower() in ("the", "of")
            if self.text[end:start] != " ":
                break
        return end

    def _opens_name(self, start: int) -> bool:
        """Whether a known word is only the start of a name, as in `flying squirrel` or `St. Bernard`."""
        found = self.draft.vocabulary.at(self.folded, start)
        if not found or found[0].kind not in ("trait", "posture", "strength"):
            return False
        after = _end(LEAD, self.text, found[1])
        has_figure = found[0].kind == "strength" and self.text[found[1] : after] != ". "
        return not has_figure and self.text[after : after + 1].isalpha() and not self._starts_fact(after)

    def _starts_fact(self, start: int) -> bool:
        if not self.text[start].isalpha():
            return self.text[start] in "-+.~<>" or self.text[start].isdigit()
        found = self.draft.vocabulary.at(self.folded, start)
        if not found:
            return bool(scan_measure(self.text, start))  # after a hedge
        return not self.folded.startswith("and", start)  # which may be part of a name

    def fact(self, start: int) -> int:
        """Read the fact at `start`, and say where it ends."""
        if found := self.text[start].isalpha() and self.draft.vocabulary.at(self.folded, start):
            word, after = found
            if end := self.READERS[word.kind](self, word, start, after):
                return end
            example = EXAMPLES[word.kind].format(self.text[start:after])
            raise StatureError(f"{quote(self._rest(start))} is not understood: write it as '{example}'.")
        if counted := COUNTED.match(self.folded, start):
            words = self.text[start : counted.end()]
            self.draft.legs(int(counted[1]), words) if counted[2] else self.draft.whole("hp", int(counted[1]), words)
            return counted.end()
        return self._measure(BARE_MEASURE, start, start) or self._refuse(start)

    def _rest(self, start: int) -> str:
        return self.text[start : _end(REST_OF_FACT, self.text, start)].strip()

    def _refuse(self, start: int) -> int:
        words = self._rest(start)
        if number := re.match(rf"[-+]?{NUMBER}(?= |$)", words):
            amount = number[0][:20]
            raise StatureError(
                f"{quote(words)} needs a unit of length or weight: write '{amount} ft' or '{amount} lb'."
            )
        words = self.text[start : self.end_of_name(start)] or words
        near = near_misses(words, self.draft.vocabulary.words)
        fix = (
            f"did you mean '{near[0]}'?"
            if near
            else "a name goes first, and facts look like '9 ft tall, 600 lb, Str 19'."
        )
        raise StatureError(f"{quote(words)} is not understood: {fix}")

    # One method for each kind of word. Each is given where the word starts and ends, and returns where the fact ends.

    def _filler(self, word: Word, start: int, after: int) -> int:
        return _end(LEAD, self.text, after)

    def _size(self, word: Word, start: int, after: int) -> int:
        self.draft.size(word.detail, self.text[start:after])
        return after

    def _trait(self, word: Word, start: int, after: int) -> int:
        self.draft.trait(word.detail, self.text[start:after])
        return after

    def _posture(self, word: Word, start: int, after: int) -> int:
        self.draft.put("posture", word.detail, self.text[start:after])
        return after

    def _number(self, start: int, after: int, record: Callable[[int, str, bool], Any]) -> int | None:
        if not (found := WHOLE.match(self.text, _end(LEAD, self.text, after))):
            return None
        record(int(found[1] + found[2].replace(",", "")), self.text[start : found.end()], bool(found[1]))
        return found.end()

    def _numbered_size(self, word: Word, start: int, after: int) -> int | None:
        return self._number(start, after, lambda value, words, _: self.draft.size(value, words, word.detail))

    def _strength(self, word: Word, start: int, after: int) -> int | None:
        game: System | None = word.detail
        return self._number(
            start, after, lambda value, words, signed: self.draft.strength(value, words, game, signed=signed)
        )

    def _whole(self, word: Word, start: int, after: int) -> int | None:
        return self._number(start, after, lambda value, words, _: self.draft.whole(word.detail, value, words))

    def _legs(self, word: Word, start: int, after: int) -> int | None:
        if word.detail is None:
            return self._number(start, after, lambda value, words, _: self.draft.legs(value, words))
        self.draft.legs(word.detail, self.text[start:after])
        return after

    def _measure(self, word: Word, start: int, after: int) -> int | None:
        if not (scanned := scan_measure(self.text, after if after == start else _end(LEAD, self.text, after))):
            return None
        (measure, end), way = scanned, word.detail
        if isinstance(measure, Length) and self.text[end : end + 1] != ",":
            follower = self.draft.vocabulary.at(self.folded, end + (self.text[end : end + 1] in " -"))
            if follower and follower[0].kind == "posture":
                way, end = follower[0].detail, follower[1]
        self.draft.measure(measure, self.text[start:end], way)
        return end

    def _distance(self, word: Word, start: int, after: int) -> int | None:
        scanned = scan_measure(self.text, _end(LEAD, self.text, after), is_figure=True)
        if not scanned or not isinstance(scanned[0], Length) or scanned[0].rough < 0:
            return None
        self.draft.figure(word.detail, scanned[0], self.text[start : scanned[1]])
        return scanned[1]

    def _space(self, word: Word, start: int, after: int) -> int | None:
        if not (scanned := scan_space(self.text, _end(LEAD, self.text, after))):
            return None
        self.draft.figure("space", scanned[0], self.text[start : scanned[1]])
        return scanned[1]

    def _damage(self, word: Word, start: int, after: int) -> int | None:
        if not (found := DICE_PATTERN.match(self.text, _end(LEAD, self.text, after))):
            return None
        self.draft.figure("damage", Dice.parse(found[0]), self.text[start : found.end()])
        return found.end()

    def _name(self, word: Word, start: int, after: int) -> int | None:
        first = _end(LEAD, self.text, after)
        if quoted := QUOTED.match(self.text, first):
            name, end = quoted[1], quoted.end()
        elif opening := NEXT_WORD.match(self.text, first):
            more = self.end_of_name(opening.end() + 1) if self.text[opening.end() : opening.end() + 1] == " " else 0
            end = more if more > opening.end() + 1 else opening.end()
            name = self.text[first:end]
        else:
            return None
        self.draft.put("name", name, self.text[start:end])
        return end

    READERS: ClassVar[dict[str, Callable[["Phrase", Word, int, int], int | None]]] = {
        "filler": _filler,
        "size": _size,
        "trait": _trait,
        "posture": _posture,
        "numbered_size": _numbered_size,
        "strength": _strength,
        "whole": _whole,
        "legs": _legs,
        "measure": _measure,
        "distance": _distance,
        "space": _space,
        "damage": _damage,
        "name": _name,
    }


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start

"""Reading a table's cells as facts."""

import datetime
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from stature.core.errors import StatureError, quote
from stature.core.measures import UNIT, normalise
from stature.creatures.description import Description
from stature.creatures.vocabulary import Vocabulary, fold
from stature.formats.creatures import prose
from stature.formats.creatures.columns import Column

MISSING = {"", "-", "--", "—", "–", "?", "n/a", "na", "#n/a", "nan", "none", "null", "unknown", "varies"}
HAS_UNIT = re.compile(rf"\d\+?[ -]?{UNIT}", re.IGNORECASE)
NOTHING = re.compile(rf"(?:0+|-9{{2,4}})(?:[.,]0+)? ?(?:{UNIT})?", re.IGNORECASE)
NO_NUMBER = re.compile(r"-9{2,4}(?:[.,]0+)?")
ASIDE = re.compile(r"(?<=[\w.'\"]) ?\([^()]*\)$")
ROSTER_HEIGHT = re.compile(r"([1-9])-(\d|1[01])")
WHOLE = re.compile(r"([-+]?\d[\d,]{0,8}?)(?:[.,]0{1,2})?(?: ?\(.*)?")
COMMA_THEN_THREE = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])")
POINT_THEN_THREE = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.,])")
UP_TO_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d+ ?(?:-|to) ?\d,\d{3}\b")  # 318-1,000 does not run down to 1.
REMEMBERED = 2**15

Fact: TypeAlias = tuple[str, Any]  # a field of `Description`, and its value
NO_FACT = ("object", False)


class RowReader:
    """Turns rows into descriptions. Columns repeat their cells, so each distinct cell is read once."""

    def __init__(
        self,
        columns: dict[str, Column],
        vocabulary: Vocabulary,
        constants: dict[str, str | None],
        decimal_mark: Callable[[str], str | None],
    ) -> None:
        """`decimal_mark` says, of a fact's column, whether `1,200` is a fraction ("comma") or not, if it can tell."""
        self.columns = columns
        self.vocabulary = vocabulary
        self.constants = constants
        self.decimal_mark = decimal_mark
        self._name_at = columns["name"].at if "name" in columns else None
        self._readers = [
            (lru_cache(REMEMBERED)(self._reader(fact)), column.at, column.minor[0] if column.minor else column.unit_at)
            for fact, column in columns.items()
            if fact != "name"
        ]

    def read(self, cells: Sequence[Any]) -> Description | StatureError:
        facts: dict[str, Any] = self.constants.copy()
        if self._name_at is not None:
            facts["name"] = str(cells[self._name_at]).strip() or None
        try:
            for read, at, unit_at in self._readers:
                fact, value = read(cells[at]) if unit_at is None else read(cells[at], cells[unit_at])
                facts[fact] = value
        except StatureError as error:
            return error.with_traceback(None)
        return Description(**facts)

    def _reader(self, fact: str) -> Callable[..., Fact]:
        read = {
            "size": self._size,
            "strength": self._strength,
            "hp": self._hp,
            "speed": self._speed,
            "legs": self._legs,
            "posture": self._posture,
            "traits": self._traits,
            "actions": self._actions,
            "system": self._as_written,
            "damage": self._as_written,
        }.get(fact, self._measure)

        def read_cell(cell: Any, unit: Any = "") -> Fact:
            if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
                raise StatureError(f"The {fact} {quote(cell)} is a date: format the column as text and type it again.")
            text = str(cell).strip() if fact in ("traits", "actions") else normalise(str(cell))
            if text.lower() in MISSING or NO_NUMBER.fullmatch(text):
                return NO_FACT
            # A number that a workbook holds as a number has no doubtful comma or point.
            text = (
                f"{cell:.12e}"
                if isinstance(cell, float) and not cell.is_integer() and fact in ("height", "length", "weight")
                else text
            )
            return read(fact, text, str(unit).strip())

        return read_cell

    def _measure(self, fact: str, text: str, unit: str) -> Fact:
        column, text = self.columns[fact], ASIDE.sub("", text)
        if column.minor:
            text, unit = (
                f"{text} {column.unit}" + (f" {unit} {column.minor[1]}" if unit.lower() not in MISSING else ""),
                "",
            )
        if column.feet_dash_inches and (height := ROSTER_HEIGHT.fullmatch(text)):
            text = f"{height[1]}'{height[2]}"
        if fact in ("height", "length", "weight") and NOTHING.fullmatch(text):
            return NO_FACT
        text = self._plain_decimals(fact, text)
        unit = column.unit or "" if unit.lower() in MISSING else unit
        if unit and not HAS_UNIT.search(text) and (text[-1].isdigit() or text[-1] in "+."):
            text = f"{text} {unit}"
        return fact, f"{text} long" if fact == "length" and not text.endswith(("long", "tall")) else text

    def _plain_decimals(self, fact: str, text: str) -> str:
        if not COMMA_THEN_THREE.search(text) and not POINT_THEN_THREE.search(text):
            return text
        mark = "point" if UP_TO_THOUSANDS.search(text) else self.decimal_mark(fact)
        if mark is None:
            fix = "say which mark is the decimal one, with --decimal comma or --decimal point"
            raise StatureError(f"The {fact} {quote(text)} can be read in two ways: {fix}.")
        if mark != "comma":
            return text
        text = POINT_THEN_THREE.sub(lambda found: found[0].replace(".", ""), text)
        return COMMA_THEN_THREE.sub(lambda found: found[0].replace(",", "."), text)

    def _speed(self, fact: str, text: str, unit: str) -> Fact:
        speed = prose.speed_in_line(self._plain_decimals(fact, text))
        return (fact, speed) if speed else self._measure(fact, text, unit)

    def _size(self, fact: str, text: str, unit: str) -> Fact:
        if HAS_UNIT.search(text) and not text[0].isalpha():
            return "length", self._measure(fact, text, unit)[1]
        prefix = {"sm": "SM", "size modifier": "SM", "scale": "Scale"}.get(self.columns[fact].heading)
        if prefix and not text[0].isalpha():
            return fact, f"{prefix} {_whole(fact, text)}"
        # A type line opens with its size, and so does "Medium or Small".
        found = self.vocabulary.at(fold(text), 0)
        return fact, found[0].detail if found and found[0].kind == "size" else prose.SIZE_KEYS.get(text.lower(), text)

    def _strength(self, fact: str, text: str, unit: str) -> Fact:
        if text[0].isalpha():
            return fact, text
        word = "ST" if self.columns[fact].heading == "st" else "Str"
        signed = "mod" in self.columns[fact].heading or text.lstrip("(").startswith("+")
        value = _whole(fact, text.strip("()") if text.startswith("(") else text)
        return fact, f"{word} {value:+}" if signed else f"{word} {value}"

    def _hp(self, fact: str, text: str, unit: str) -> Fact:
        """Stat blocks also give hit points as dice or in words. No conversion needs them, so those count as unknown."""
        return (fact, _whole(fact, text) or None) if WHOLE.fullmatch(text) else NO_FACT

    def _legs(self, fact: str, text: str, unit: str) -> Fact:
        return fact, _whole(fact, text)

    def _posture(self, fact: str, text: str, unit: str) -> Fact:
        word = self.vocabulary.words.get(fold(text))
        if not word or word.kind not in ("posture", "legs") or word.detail is None:
            raise StatureError(f"{quote(text)} is not a posture: use tall or long.")
        return word.kind, word.detail

    def _traits(self, fact: str, text: str, unit: str) -> Fact:
        listed = (self.vocabulary.words.get(fold(part.strip())) for part in re.split("[,;]", text))
        return fact, (*(word.detail for word in listed if word and word.kind == "trait"), *prose.build_traits(text))

    def _actions(self, fact: str, text: str, unit: str) -> Fact:
        return NO_FACT if "reach" in self.columns else ("reach", prose.longest_reach(text))

    def _as_written(self, fact: str, text: str, unit: str) -> Fact:
        return fact, text


def _whole(fact: str, text: str) -> int:
    if not (found := WHOLE.fullmatch(text)) or re.search(r",(?!\d{3}\b)", found[1]):
        raise StatureError(f"The {fact} {quote(text)} is not a whole number: mend it, or leave the cell empty.")
    return int(found[1].replace(",", ""))

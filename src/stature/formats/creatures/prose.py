"""Figures as stat blocks word them, whichever kind of file they are in."""

import re
from collections.abc import Iterable, Mapping

from stature.core.measures import NUMBER, read_number

SIZE_KEYS = {"tiny": "Tiny", "sm": "Small", "med": "Medium", "lg": "Large", "huge": "Huge", "grg": "Gargantuan"}
SIZE_WORD = f"(?:{'|'.join(SIZE_KEYS.values())})"
# The lookahead bounds the number's length, so that a search through a long run of digits stays linear.
DISTANCE = rf"(?<!\d)(?=\d[\d.,/ -]{{0,20}}[fm])({NUMBER}) ?-?(ft|feet|foot|m)\b"
REACH = re.compile(rf"\breach {DISTANCE}", re.IGNORECASE)
POWERFUL = re.compile(r"\b(?:powerful build|beast of burden)\b", re.IGNORECASE)
KNOWN_MEASURE = re.compile(
    r"(?=.*[1-9])[\d.,/ ]+(?:['\"’][\d\"”' ]*|(?:ft|feet|in|c?m|lbs?|kg)\b.{0,8})", re.IGNORECASE
)
OTHER_SPEEDS = ("fly", "swim", "climb", "burrow")


def longest_reach(text: str) -> str | None:
    """The longest reach of any attack, which is how far the creature threatens."""
    reaches = [(read_number(amount), f"{amount} {unit}") for amount, unit in REACH.findall(text)]
    return max(reaches)[1] if reaches else None


def build_traits(text: str) -> tuple[str, ...]:
    return ("powerful build",) if POWERFUL.search(text) else ()


def first_speed(speeds: Iterable[str]) -> str | None:
    """The first speed that is not zero: on foot, unless the creature only swims or flies."""
    given = list(speeds)
    return next((speed for speed in given if re.search("[1-9]", speed)), given[0] if given else None)


def speed_in_line(line: str) -> str | None:
    """From `0 ft., fly 40 ft. (hover)`."""
    return first_speed(f"{amount} {unit}" for amount, unit in re.findall(DISTANCE, line, re.IGNORECASE))


def speed_by_mode(speeds: object, unit: object = "ft") -> str | None:
    """From `{"walk": 10, "swim": "40 ft."}`."""
    if not isinstance(speeds, Mapping):
        return None
    written = (str(speeds.get(mode)) for mode in ("walk", *OTHER_SPEEDS))
    return speed_in_line(", ".join(f"{each} {unit}" if each[-1:].isdigit() else each for each in written))


def measure_if_known(text: object, unit: str = "") -> str | None:
    """A measure from a field that holds zero, a bare number or free text when it is not known."""
    written = f"{text} {unit}".strip() if isinstance(text, str | int | float) else ""
    return written if KNOWN_MEASURE.fullmatch(written) else None

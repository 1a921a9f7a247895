"""The one kind of error that Stature raises, and the helpers that word it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

LONGEST_QUOTE = 60


class StatureError(ValueError):
    """Bad input. The message is one sentence that quotes what was wrong and shows the fix."""

    def __init__(self, message: str, *, field: str | None = None, code: str = "bad_input") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.code = code


def too_large(message: str, *, field: str | None = None) -> StatureError:
    """The error for input past one of the stated limits."""
    return StatureError(message, field=field, code="too_large")


class blaming:  # noqa: N801
    """Say which field of a request any error inside the block is about."""

    def __init__(self, field: str) -> None:
        self.field = field

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, StatureError):
            error.field = error.field or self.field


def excerpt(text: object) -> str:
    """A user's words, cut short and safe to print."""
    words = str(text)
    shown = "".join(char if char.isprintable() else " " for char in words[:LONGEST_QUOTE]).strip()
    return f"{shown}..." if len(words) > LONGEST_QUOTE else shown


def quote(text: object) -> str:
    """An excerpt of a user's words, in quotes."""
    return f"'{excerpt(text)}'"


def listing(words: Iterable[str], joint: str = "or") -> str:
    """`a, b or c`."""
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def ranges(numbers: Sequence[int]) -> str:
    """`3, 7-9`."""
    runs = ([row for _, row in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def near_misses(word: str, choices: Iterable[str]) -> list[str]:
    """The choices that `word` may be a slip for, best first."""
    from difflib import get_close_matches

    by_case = {choice.casefold(): choice for choice in choices}
    return [by_case[match] for match in get_close_matches(word[:LONGEST_QUOTE].casefold(), by_case, cutoff=0.75)]


def unknown(word: object, what: str, choices: Iterable[str], *, field: str | None = None) -> StatureError:
    """The error for a word that is not one of `choices`."""
    choices = list(choices)
    near = near_misses(str(word), choices)
    fix = f"did you mean {listing(near)}?" if near else f"use {listing(choices)}."
    return StatureError(f"{quote(word)} is not {what}: {fix}", field=field)

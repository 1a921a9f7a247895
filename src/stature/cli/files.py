"""The files that a command line names. A request never names one: it gets what they hold."""

import sys
from collections.abc import Sequence
from pathlib import Path

from stature.core.errors import StatureError, quote
from stature.creatures.campaign import Campaign
from stature.creatures.description import Description
from stature.formats import creatures
from stature.formats.creatures.collection import Collection, Hints
from stature.formats.creatures.folders import read_paths

LARGEST_STDIN = 1024 * 2**20


def collection(paths: Sequence[Path], campaign: Campaign, hints: Hints) -> Collection:
    if list(map(str, paths)) != ["-"]:
        return read_paths(paths, campaign, hints)
    piped = sys.stdin.buffer.read(LARGEST_STDIN + 1)
    if len(piped) > LARGEST_STDIN:
        raise StatureError(f"Over {LARGEST_STDIN >> 20:,} MB came on stdin: name the file instead.", code="too_large")
    return creatures.read(piped, "stdin", campaign, hints)


def creatures_in(path: Path, campaign: Campaign, hints: Hints) -> list[tuple[int, Description | StatureError]]:
    if str(path) != "-" and not path.exists():
        raise StatureError(f"{quote(path)} does not exist: check the file's name.")
    return [(row, creature) for row, _, creature in collection([path], campaign, hints).records]


def named_creatures(path: Path, campaign: Campaign, hints: Hints) -> tuple[list[Description], list[int]]:
    """A collection's creatures, and the numbers of the rows that phrases will not be able to name."""
    usable, unusable = [], []
    for row, creature in creatures_in(path, campaign, hints):
        if isinstance(creature, Description) and creature.name and creature.is_sized:
            usable.append(creature)
        else:
            unusable.append(row)
    return usable, unusable

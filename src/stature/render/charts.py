"""The shapes of the small charts: a fall's odds, and a load against its limits."""

from itertools import pairwise
from typing import NamedTuple

from stature.core.dice import Odds
from stature.core.loads import Gauge


class Bar(NamedTuple):
    least: int
    most: int
    height: float  # as a share of the tallest
    chance: float


def bars(odds: Odds, count: int) -> list[Bar]:
    """The odds in at most `count` bars."""
    ways, count = odds.ways, min(count, len(odds.ways))
    edges = [len(ways) * each // count for each in range(count + 1)]
    chances = [(start, end, sum(ways[start:end]) / odds.rolls) for start, end in pairwise(edges)]
    tallest = max(chance / (end - start) for start, end, chance in chances)
    return [
        Bar(odds.least + start, odds.least + end - 1, chance / (end - start) / tallest, chance)
        for start, end, chance in chances
    ]


def needle(gauge: Gauge) -> float:
    """How far along a bar the load is, from 0 to 1. Each stage has an equal part of the bar, and so has "too heavy"."""
    load, below, parts = float(gauge.load), 0.0, len(gauge.stages) + 1
    for number, stage in enumerate(gauge.stages):
        most = float(stage.most.value)
        if gauge.load <= stage.most.value:
            return (number + (min(1, (load - below) / (most - below)) if most > below else 0.5)) / parts
        below = most
    return (parts - 1 + (0.9 - 0.8 * below / load if load else 0.5)) / parts

"""The one search: Dijkstra's, run on whole sets of squares at a time.

It knows nothing of maps. A state is a square on a sheet, and sheets tell apart the ways of being in one square:
which side of a wall, which way round, whether the next diagonal is the dear one. Every state of one cost takes a
step together, by a mask and a shift. A large map is cut into bands and only those at the front are touched, so a
winding maze costs no more than its length.
"""

import sys
from array import array
from collections.abc import Collection, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from stature.grid.squares import Grid

ONE_BAND = 50_000
"""Up to this many squares, the bookkeeping of bands costs more than it saves."""
BAND = 4096

State = tuple[int, int]
"""A sheet and a square's index."""


class Moves(NamedTuple):
    """Steps from one sheet that lead to the same sheet at the same price."""

    target: int
    steps: Sequence[tuple[int, int, int]]
    """Each is `dx`, `dy`, and the squares from which that step can be made."""
    cost: int
    hard_cost: int
    """The price, no lower than `cost`, of arriving in one of the `hard` squares."""
    hard: int


class Sheet(NamedTuple):
    passable: int
    moves: Sequence[Moves]


_Row = tuple[int, int, int, int]
"""Up to three steps that share a shift: the shift, then masks for a square to the left, none, and one to the right."""
_Price = tuple[int, int, int | None]
"""A cost, the band that is paid it, and the squares it holds for, if not all."""


class _Band:
    """A stretch of one sheet, with a margin at each end for the steps that leave it."""

    __slots__ = ("digits", "last", "moves", "passable", "unseen")

    def __init__(self, passable: int, moves: list[tuple[list[_Row], list[_Price]]]) -> None:
        self.passable = self.unseen = passable
        self.moves = moves
        # Costs are kept as one set for each binary digit: a set for each cost would not fit in memory in a maze.
        self.digits = [0] * 32
        self.last = -1


class Search:
    """The least cost of every state, from `starts`, up to `limit` or until `enough` of the `goals` are found."""

    def __init__(
        self,
        sheets: Sequence[Sheet],
        grid: Grid,
        starts: Mapping[State, int],
        *,
        limit: float = float("inf"),
        goals: Collection[State] = (),
        enough: int = 1,
    ) -> None:
        self._sheets, self._stride = sheets, grid.stride
        self._size = size = grid.size
        steps = (step for sheet in sheets for moves in sheet.moves for step in moves.steps)
        longest = max((abs(dy) * grid.stride + abs(dx) for dx, dy, _ in steps), default=0)
        self._margin = 0 if size <= ONE_BAND else longest
        self._span = size if size <= ONE_BAND else max(BAND, longest)
        self._count = -(-size // self._span)
        self._bands: dict[int, _Band] = {}
        self._tables: dict[int, Sequence[int]] = {}
        waiting: dict[int, dict[int, int]] = {}
        for state, cost in starts.items():
            key, bit = self._locate(state)
            front = waiting.setdefault(cost, {})
            front[key] = front.get(key, 0) | 1 << bit
        wanted: dict[int, int] = {}
        for key, bit in map(self._locate, goals):
            wanted[key] = wanted.get(key, 0) | 1 << bit
        self._run(waiting, limit, wanted, enough)

    def costs(self, sheet: int) -> Sequence[int]:
        """For each square of a sheet, one more than its cost, or 0 if it was not reached."""
        if sheet not in self._tables:
            digits = [0] * (max(band.last for band in self._bands.values()) + 1).bit_length()
            for start, band in self._bands_of(sheet):
                seen = band.passable ^ band.unseen
                for place in range((band.last + 1).bit_length()):
                    digits[place] |= (band.digits[place] & seen) >> self._margin << start
            self._tables[sheet] = _numbers(digits, self._size)
        return self._tables[sheet]

    def reached(self, sheet: int) -> int:
        return sum((band.passable ^ band.unseen) >> self._margin << start for start, band in self._bands_of(sheet))

    def _bands_of(self, sheet: int) -> list[tuple[int, _Band]]:
        keys = range(sheet * self._count, (sheet + 1) * self._count)
        return [(place * self._span, self._bands[key]) for place, key in enumerate(keys) if key in self._bands]

    def _locate(self, state: State) -> tuple[int, int]:
        band, bit = divmod(state[1], self._span)
        return state[0] * self._count + band, bit + self._margin

    def _run(self, waiting: dict[int, dict[int, int]], limit: float, wanted: dict[int, int], enough: int) -> None:
        bands, queue = self._bands, list(waiting)
        heapify(queue)
        while queue and queue[0] <= limit and enough > 0:
            cost = heappop(queue)
            front = waiting.pop(cost)
            if self._margin:
                self._hand_over(front)
            for key, squares in front.items():
                band = bands.get(key) or self._open(key)
                if not (squares := squares & band.unseen):
                    continue
                _settle(band, squares, cost)
                if key in wanted:
                    enough -= (squares & wanted[key]).bit_count()
                left, right = squares >> 1, squares << 1
                for rows, prices in band.moves:
                    arrivals = _step(rows, left, squares, right)
                    for price, target, where in prices if arrivals else ():
                        if (later := waiting.get(cost + price)) is None:
                            later = waiting[cost + price] = {}
                            heappush(queue, cost + price)
                        paying = arrivals if where is None else arrivals & where
                        later[target] = later[target] | paying if target in later else paying

    def _hand_over(self, front: dict[int, int]) -> None:
        """Give the squares that have stepped into a band's margins to its neighbours."""
        margin, span = self._margin, self._span
        for key, squares in list(front.items()):
            if before := squares & (1 << margin) - 1:
                front[key - 1] = front.get(key - 1, 0) | before << span
            if after := squares >> margin + span:
                front[key + 1] = front.get(key + 1, 0) | after << margin

    def _open(self, key: int) -> _Band:
        number, place = divmod(key, self._count)
        sheet, margin = self._sheets[number], self._margin
        whole = (1 << self._span + 2 * margin) - 1

        def cut(squares: int) -> int:
            return squares << margin >> place * self._span & whole if margin else squares

        moves = []
        for target, steps, cost, hard_cost, hard in sheet.moves:
            rows: dict[int, list[int]] = {}
            for dx, dy, origins in steps:
                if part := cut(origins):
                    aside = dx if abs(dx) == 1 else 0
                    masks = rows.setdefault(dy * self._stride + dx - aside, [0, 0, 0])
                    masks[aside + 1] |= part >> 1 if aside < 0 else part << aside
            target_key = target * self._count + place
            prices: list[_Price] = [(cost, target_key, None)]
            if hard_cost > cost and (hard := cut(hard)):
                # Easy squares are settled before the dearer price falls due, so that one needs no mask.
                prices = [(cost, target_key, whole ^ hard), (hard_cost, target_key, None)]
            if rows:
                moves.append(([(shift, left, middle, right) for shift, (left, middle, right) in rows.items()], prices))
        band = self._bands[key] = _Band(cut(sheet.passable) & (1 << self._span) - 1 << margin, moves)
        return band


def _step(rows: list[_Row], left: int, middle: int, right: int) -> int:
    """Where a set's steps lead. A shift costs four times what a mask does, so steps share them."""
    arrivals = 0
    for shift, from_left, from_middle, from_right in rows:
        row = left & from_left | right & from_right if from_left or from_right else 0
        if from_middle:
            row = row | middle & from_middle if row else middle & from_middle
        if row:
            if shift:
                row = row << shift if shift > 0 else row >> -shift
            arrivals = arrivals | row if arrivals else row
    return arrivals


def _settle(band: _Band, squares: int, cost: int) -> None:
    """Count every unseen square of a band up to one more than `cost`, then stop counting for `squares`."""
    changed, band.last = (band.last + 1) ^ (cost + 1), cost
    while changed:
        digit = changed.bit_length() - 1
        band.digits[digit] ^= band.unseen
        changed ^= 1 << digit
    band.unseen ^= squares


def _numbers(digits: Sequence[int], count: int) -> Sequence[int]:
    """The numbers whose binary digits are given as sets."""
    length = count // 8 + 1
    ones = int.from_bytes(b"\1" * length, "little")
    table = bytearray(32 * length)
    for byte in range(0, len(digits), 8):
        for bit in range(8):
            eighth = 0
            for digit in reversed(digits[byte : byte + 8]):
                eighth = eighth << 1 | digit >> bit & ones
            table[4 * bit + byte // 8 :: 32] = eighth.to_bytes(length, "little")
    numbers = array("I", table)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers

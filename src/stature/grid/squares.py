"""Sets of squares, each held in one integer, so that a shift moves every square at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

Square = tuple[int, int]
"""`(x, y)` from the top left."""


@dataclass(frozen=True)
class Grid:
    """The numbering of a map's squares. Each row ends in an unused bit, so that no step wraps to the next row."""

    width: int
    height: int

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    @cached_property
    def size(self) -> int:
        return self.stride * self.height

    @cached_property
    def everywhere(self) -> int:
        return self.block((0, 0), self.width, self.height)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def index(self, square: Square) -> int:
        return square[1] * self.stride + square[0]

    def square(self, index: int) -> Square:
        return index % self.stride, index // self.stride

    def has(self, squares: int, square: Square) -> bool:
        return square in self and bool(squares >> self.index(square) & 1)

    def block(self, corner: Square, across: int, down: int) -> int:
        """A rectangle, as far as it lies on the map."""
        left, top = max(corner[0], 0), max(corner[1], 0)
        across, down = min(corner[0] + across, self.width) - left, min(corner[1] + down, self.height) - top
        if across <= 0 or down <= 0:
            return 0
        rows, filled = (1 << across) - 1, 1
        while filled < down:
            more = min(filled, down - filled)
            rows |= rows << more * self.stride
            filled += more
        return rows << self.index((left, top))

    def pack(self, squares: Iterable[Square]) -> int:
        return self.pack_indices(self.index(square) for square in squares if square in self)

    def pack_indices(self, indices: Iterable[int]) -> int:
        packed = bytearray(self.size // 8 + 1)
        for index in indices:
            packed[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(packed, "little")

    def unpack(self, squares: int) -> list[Square]:
        """The squares of a set, in reading order."""
        stride = self.stride
        return [(index % stride, index // stride) for index in indices(squares)]

    def flags(self, squares: int) -> bytes:
        """A set as one byte a square, for looking up many squares one at a time."""
        return f"{squares:0{self.size}b}".encode()[::-1].translate(_DIGITS)

    def moved(self, squares: int, dx: int, dy: int) -> int:
        """Every square moved alike. Those that leave by the side of the map come back in another row."""
        shift = dy * self.stride + dx
        return squares << shift if shift >= 0 else squares >> -shift

    def all_of(self, squares: int, across: int, down: int) -> int:
        """The top-left squares of the rectangles that lie wholly within a set."""
        for _ in range(across - 1):
            squares &= squares >> 1
        for _ in range(down - 1):
            squares &= squares >> self.stride
        return squares

    def grown(self, squares: int, left: int, up: int, right: int, down: int) -> int:
        """A set, spread by so many squares each way."""
        for steps, dx, dy in ((left, -1, 0), (up, 0, -1), (right, 1, 0), (down, 0, 1)):
            for _ in range(steps if squares else 0):
                squares |= self.moved(squares, dx, dy) & self.everywhere
        return squares


_DIGITS = bytes.maketrans(b"01", b"\0\1")


def indices(squares: int) -> Iterator[int]:
    digits = f"{squares:b}"[::-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)

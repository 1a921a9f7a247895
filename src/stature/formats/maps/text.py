"""Text maps: `#` wall, `.` floor, `~` difficult terrain, `+` door."""

import re
from textwrap import dedent

from stature.core.errors import StatureError, quote, too_large
from stature.grid.battlemap import MOST_SQUARES, BattleMap, sized

KEY = "use # for wall, . for floor, ~ for difficult terrain and + for a door"
_OTHER = re.compile(r"[^#.~+ ]")


def read_text(text: str) -> BattleMap:
    """Blanks, and whatever a short row leaves out, are solid rock."""
    if len(text) > 4 * MOST_SQUARES:
        raise too_large(f"The map has {len(text):,} characters: crop it to {MOST_SQUARES:,} squares.", field="map")
    lines = (line.rstrip() for line in text.removeprefix("\ufeff").splitlines())
    rows = dedent("\n".join(lines)).strip("\n").splitlines()
    if not rows:
        raise StatureError(f"The map is empty: {KEY}.", field="map")
    for y, row in enumerate(rows):
        if stray := _OTHER.search(row):
            shown = quote(stray[0]) if stray[0].isprintable() else ascii(stray[0])
            raise StatureError(f"The map has {shown} at {stray.start()},{y}: {KEY}.", field="map")
    grid = sized(max(map(len, rows)), len(rows))
    backwards = "".join(row.ljust(grid.stride) for row in rows).encode()[::-1]

    def squares(digits: bytes) -> int:
        return int(backwards.translate(bytes.maketrans(b"# .~+", digits)), 2) & grid.everywhere

    return BattleMap(grid, solid=squares(b"11000"), difficult=squares(b"00010"), door_squares=squares(b"00001"))

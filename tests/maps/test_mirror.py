"""A map and its mirror image give mirrored answers."""

from random import Random

import pytest

import stature


@pytest.mark.parametrize(("size", "side"), [("Large", 2), ("Huge", 3)])
@pytest.mark.parametrize("game", ["5e-2014", "pf2e"])
def test_where_a_squeezing_creature_can_end_its_move(game, size, side):
    def reachable(rows, x):
        request = {"ask": "map", "systems": [game], "creature": size, "at": [x, 0], "move": "60 ft", "rooms": False}
        return stature.ask({**request, "map": "\n".join(rows)})["answers"][game]["reachable"]["value"]

    random, width = Random(1), 8
    for _ in range(60):
        rows = ["".join(random.choices(".#", [6, 1], k=width)) for _ in range(7)]
        rows[:side] = ["." * side + row[side:] for row in rows[:side]]
        mirrored = reachable([row[::-1] for row in rows], width - side)
        assert sorted(reachable(rows, 0)) == sorted([width - side - x, y] for x, y in mirrored), "\n".join(rows)

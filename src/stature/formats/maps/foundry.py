"""Foundry VTT scenes, old and new, which are measured in pixels from the corner of their padding."""

from collections.abc import Mapping
from math import ceil
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from stature.core.errors import StatureError
from stature.grid.battlemap import BattleMap, Door, Segment, check_wall_count, sized, squares_in

GRIDLESS, SQUARE = 0, 1

_Pixels = Annotated[float, Meta(ge=-1e8, le=1e8)]
_Size = Annotated[float, Meta(ge=1, le=1e8)]


class _Grid(Struct):
    size: _Size = 100
    type: int = SQUARE


class _Background(Struct, rename="camel"):
    offset_x: _Pixels = 0
    offset_y: _Pixels = 0


class _Wall(Struct):
    c: tuple[_Pixels, _Pixels, _Pixels, _Pixels]
    move: int = 1
    door: int = 0


class _Scene(Struct, rename="camel"):
    width: _Size
    height: _Size
    walls: list[_Wall]
    grid: _Grid | _Size = 100
    grid_type: int = SQUARE
    padding: Annotated[float, Meta(ge=0, le=1)] = 0.25
    background: _Background | None = None
    shift_x: _Pixels | None = None
    shift_y: _Pixels | None = None


def read_foundry(source: Mapping[str, Any]) -> BattleMap:
    scene = msgspec.convert(source, _Scene, strict=False)
    kind = scene.grid if isinstance(scene.grid, _Grid) else _Grid(scene.grid, scene.grid_type)
    if kind.type not in (GRIDLESS, SQUARE):
        raise StatureError(
            "The scene has a hex grid, and only squares are supported: set its grid to Square.", field="map"
        )
    check_wall_count(len(scene.walls))
    width, height = scene.width / kind.size, scene.height / kind.size
    left, top = ceil(scene.padding * width), ceil(scene.padding * height)

    def placed(wall: _Wall) -> Segment:
        x0, y0, x1, y1 = (pixels / kind.size for pixels in wall.c)
        return x0 - left, y0 - top, x1 - left, y1 - top

    shift = scene.background or _Background()
    shift_x, shift_y = (scene.shift_x or shift.offset_x) / kind.size, (scene.shift_y or shift.offset_y) / kind.size
    blocking = [wall for wall in scene.walls if wall.move]
    return BattleMap(
        sized(squares_in(width), squares_in(height)),
        drawn=True,
        walls=tuple(placed(wall) for wall in blocking if not wall.door),
        doors=tuple(Door(placed(wall)) for wall in blocking if wall.door),
        picture=(-shift_x, -shift_y, width, height),
    )

"""The battle map, its walls and the search. It works in squares and knows no game."""

from stature.grid.access import Access, Survey, default_start
from stature.grid.battlemap import BattleMap, Door
from stature.grid.floor import Body, Floor
from stature.grid.layout import Layout, Opening, Room
from stature.grid.mover import Crowd, Mover, Place, Rules, Step
from stature.grid.reach import distance, doors_crossed, length, within_reach
from stature.grid.squares import Grid, Square

__all__ = [
    "Access", "BattleMap", "Body", "Crowd", "Door", "Floor", "Grid", "Layout", "Mover", "Opening", "Place", "Room",
    "Rules", "Square", "Step", "Survey", "default_start", "distance", "doors_crossed", "length", "within_reach",
]  # fmt: skip

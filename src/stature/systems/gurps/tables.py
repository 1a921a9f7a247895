"""The shapes of the tables in `tables.toml`, other than the sizes."""

from fractions import Fraction
from typing import ClassVar

from stature.core.tables import Cell, Positive, Row
from stature.core.units import Length, Weight
from stature.core.values import Signed


class Slip(Row):
    labels: ClassVar = {"remark": "Slip", "shortest": "Slip from", "longest": "Slip to"}
    shortest: Cell[Length]
    longest: Cell[Length]
    remark: Cell[str]


class People(Row):
    labels: ClassVar = {"*": "{column} person of SM 0"}
    shortest: Cell[Length]
    tallest: Cell[Length]


class Shapes(Row):
    labels: ClassVar = {"*": "{column} shape"}
    box: Cell[Signed]
    long_box: Cell[Signed]


class LargeArea(Row):
    labels: ClassVar = {"sizes_above": "Far above"}
    sizes_above: Cell[int]


class Lifting(Row):
    labels: ClassVar = {
        "divisor": "ST squared is divided by",
        "two_handed": "Basic Lifts with two hands",
        "dragging": "Basic Lifts when dragging",
        "discount_per_sm": "Percent off for each SM",
        "greatest_discount": "Most percent off",
    }
    divisor: Positive[Fraction]
    two_handed: Cell[Fraction]
    dragging: Cell[Fraction]
    discount_per_sm: Cell[int]
    greatest_discount: Cell[int]


class Encumbrance(Row):
    labels: ClassVar = {"*": "{column} at level {}", "called": "Level {}", "up_to": "Basic Lifts at level {}"}
    called: Cell[str]
    up_to: Cell[Fraction]
    dodge: Cell[Signed]
    move: Cell[Fraction]


class Velocity(Row):
    labels: ClassVar = {"up_to": "Longest fall at velocity {}"}
    up_to: Cell[Length]


class Falling(Row):
    labels: ClassVar = {
        "shortest": "Shortest fall that hurts",
        "gravity_factor": "Velocity squared for each yard",
        "hard_surface": "HP factor for a hard surface",
        "divisor": "HP x velocity for each die",
    }
    shortest: Cell[Length]
    gravity_factor: Cell[Fraction]
    terminal_velocity: Cell[int]
    hard_surface: Cell[Fraction]
    divisor: Positive[int]


class StFactor(Row):
    labels: ClassVar = {"factor": "ST factor for {}"}
    factor: Positive[Fraction]


class UsualSt(Row):
    labels: ClassVar = {"st": "A person's ST", "weight": "Weight for that ST"}
    st: Cell[int]
    weight: Positive[Weight]

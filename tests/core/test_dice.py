from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stature.core.dice import Dice
from stature.core.values import Chance


@given(st.integers(1, 25), st.integers(1, 12), st.integers(-30, 10))
def test_odds_match_icepool(count, sides, bonus):
    oracle = (count @ icepool.d(sides) + bonus).map(lambda total: max(0, total))
    dice = Dice(count, sides, bonus)
    odds = dice.odds()
    chances = {total: Fraction(ways, odds.rolls) for total, ways in enumerate(odds.ways, odds.least)}
    assert chances == {total: oracle.probability(total) for total in oracle.outcomes()}
    assert (dice.least, dice.most, dice.mean()) == (oracle.min_outcome(), oracle.max_outcome(), oracle.mean())
    assert odds.at_least(count * 2) == oracle.probability(">=", count * 2)


def test_a_thousand_dice_account_for_every_roll():
    assert sum(Dice(1000, 6).odds().ways) == 6**1000


@pytest.mark.parametrize(("text", "written"), [("D3", "1d3"), ("2D6 + 4", "2d6+4"), ("3d-1", "3d6-1"), ("7", "7")])
def test_notation(text, written):
    assert str(Dice.parse(text)) == written


def test_rolls_cover_the_range():
    random = Random(1)
    assert {Dice(2, 3, 1).roll(random) for _ in range(200)} == {3, 4, 5, 6, 7}


def test_a_slim_chance_is_not_shown_as_none():
    assert [Chance(*ratio).show("game") for ratio in ((1, 10**6), (0, 1), (10**6 - 1, 10**6))] == [
        "under 0.1%",
        "0%",
        "over 99.9%",
    ]

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stature
from stature.contract import CHECKS
from stature.questions import answer, decode, encode
from stature.questions.wire import wire_answer


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("game", stature.all_systems(), ids=lambda game: game.id)
def test_contract(game, check):
    check(game)


def maybe(*choices):
    return st.one_of(st.just(""), *(st.just(each) if isinstance(each, str) else each for each in choices))


LENGTHS = st.one_of(st.integers(1, 130).map("{} in".format), st.integers(1, 130).map("{} ft".format))
WEIGHTS = st.one_of(st.integers(1, 40).map("{} oz".format), st.integers(1, 16).map(lambda n: f"{2**n} lb"))
CREATURES = st.tuples(
    maybe("ogre", "cat", "5e: Large", "rise: Tiny"), maybe("long", "tall"), maybe("ST 12"), maybe("enlarged", "object")
)


@settings(max_examples=60)
@given(CREATURES, st.lists(st.tuples(maybe(LENGTHS), maybe(WEIGHTS)), min_size=12, max_size=12))
def test_a_shared_sheet_is_the_sheet_worked_out_afresh(creature, measures):
    for length, weight in measures:
        if creature[0] or length or weight:
            response = answer(
                decode({"ask": "sheet", "creature": ", ".join(filter(None, (*creature, length, weight)))})
            )
            for game, sheet in response.answers.items():
                afresh = {key: wire_answer(each, "game") for key, each in sheet.items()}
                assert encode(response.wire().answers[game.id]) == encode(afresh)

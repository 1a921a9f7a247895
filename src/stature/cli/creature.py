"""The commands about a creature: sheet, versus, carry, fall and fit."""

from collections.abc import Callable
from typing import Any

import click

from stature.cli import words as loose
from stature.cli.call import Call
from stature.cli.flags import Command, declared_flags, shared_flags
from stature.core.errors import StatureError, quote
from stature.render import answers


def _words(metavar: str) -> Callable[[Command], Command]:
    return click.argument("words", nargs=-1, required=True, metavar=metavar)


@click.command()
@_words("CREATURE")
@shared_flags()
def sheet(call: Call, words: tuple[str, ...]) -> None:
    """Everything that size changes, in every game, side by side.

    A creature is a known name, facts in any order, or both.

    \b
    Examples:
      stature sheet hill giant
      stature sheet "9 ft tall, 600 lb" --units metric
      stature sheet "rise: Large, Str 3, 4 legs" -s rise --explain
      stature sheet Scale -2, long
    """
    call.answer("sheet", answers.sheet, creature=call.creature(loose.join(words)))


@click.command()
@_words("CREATURE [vs] TARGET")
@click.option("--allies", is_flag=True, help="They are on the same side.")
@declared_flags("contest")
@shared_flags()
def versus(call: Call, words: tuple[str, ...], **fields: Any) -> None:
    """To hit, grapple, deflect, pass, share and ride.

    \b
    Examples:
      stature versus ogre halfling
      stature versus hill giant vs halfling --allies
      stature versus "SM +5" "SM -2" -s gurps --dr 5 2
    """
    creature, target = map(call.creature, loose.two_creatures(words, call.setting))
    call.answer("versus", answers.versus, creature=creature, target=target, **fields)


@click.command()
@_words("CREATURE LOAD...")
@shared_flags()
def carry(call: Call, words: tuple[str, ...]) -> None:
    """Whether it can carry all that, and at what cost.

    A load is a weight, a Bulk or a creature, with an optional count.

    \b
    Examples:
      stature carry mule human "2 x 20 lb"
      stature carry "pf2e: Medium, Str +2" "6 Bulk" "12 x L" -s pf2e
      stature carry "Medium, Str 0" "8 x Small" -s rise --explain
    """
    creature, *loads = map(call.creature, loose.things(words, call.setting))
    if not loads:
        call.setting.body(creature)
        raise StatureError(f"{quote(loose.join(words))} has nothing to carry: add a load, as in 'carry mule 200lb'.")
    call.answer("carry", answers.carry, creature=creature, loads=loads)


@click.command()
@_words("CREATURE DISTANCE")
@declared_flags("fall_damage")
@click.option("--roll", is_flag=True, help="Roll the damage.")
@click.option("--seed", type=int, help="Roll, and get the same roll each time.")
@shared_flags()
def fall(call: Call, words: tuple[str, ...], **fields: Any) -> int:
    """A fall's dice, exact odds, and what it does to what is below.

    \b
    Examples:
      stature fall ogre 50ft
      stature fall "human, HP 22" 18 m --soft
      stature fall ogre 50 ft --roll --seed 7 -s rise
      stature fall party.csv 60ft -s 5e
    """
    creature, distance = loose.creature_and_length(words, call.setting, "fall ogre 50ft")
    if call.holds_several(creature):
        titles = {"dice": "", "roll": "Rolled", "mean": "Average", "knockout": "Knockout"}
        return call.answer_each("fall", creature, titles, distance=distance, **fields)
    call.answer("fall", answers.fall, creature=call.creature(creature), distance=distance, **fields)
    return 0


@click.command()
@_words("CREATURE GAP")
@shared_flags()
def fit(call: Call, words: tuple[str, ...]) -> int:
    """Whether it walks through a gap, squeezes, or neither.

    \b
    Examples:
      stature fit "5e: Huge" 10ft
      stature fit cat 6 in
    """
    creature, gap = loose.creature_and_length(words, call.setting, "fit ogre 5ft")
    if call.holds_several(creature):
        return call.answer_each("fit", creature, {"fit": ""}, gap=gap)
    call.answer("fit", answers.fit, creature=call.creature(creature), gap=gap)
    return 0

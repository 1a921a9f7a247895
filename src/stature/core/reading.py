"""Saying back how a creature was read."""

from typing import Any

from stature.core.body import Body
from stature.core.explained import Basis, Explained
from stature.core.facts import Fact
from stature.core.values import Units, show

ORDER = {"size": 0, "strength": 1, "hp": 2}


def reading(body: Body, units: Units = "game", *, stated_only: bool = False) -> str:
    """Its facts in a line, game by game, with `~` before each estimate."""
    facts = body.facts
    parts = []
    if facts.length or not stated_only:
        parts.append(about(body.length, units) + (f" {facts.posture.value}" if facts.posture else ""))
    elif facts.posture:
        parts.append(facts.posture.value)
    if facts.weight or (body.weight.covered and not stated_only):
        parts.append(about(body.weight, units))
    if facts.legs and facts.legs.value != 2:
        parts.append(f"{facts.legs.value} legs")
    parts += sorted(facts.traits)
    by_game: dict[str | None, list[str]] = {None: parts} if facts.length or facts.weight else {}
    for fact in sorted(facts.stated, key=lambda fact: ORDER.get(fact.kind, len(ORDER))):
        by_game.setdefault(fact.game, []).append(_stated(body, fact, units))
    if not (facts.length or facts.weight):  # What was stated comes before what was estimated from it.
        by_game[None] = parts + by_game.pop(None, [])
    return "; ".join(
        ", ".join(words) + (f" in {body.games[game].short_name}" if game else "")
        for game, words in by_game.items()
        if words
    )


def about(measure: Explained[Any], units: Units) -> str:
    """A measure, with `~` before it if it is an estimate."""
    return ("~" if measure.basis is Basis.ESTIMATE else "") + measure.show(units)


def _stated(body: Body, fact: Fact[Any], units: Units) -> str:
    if fact.kind == "size":
        return body.stated_size(fact).show()
    if fact.kind == "strength" and fact.game:
        game = body.games[fact.game]
        return f"{game.strength_word or 'Str'} {game.written(fact.value)}"
    return f"{'HP' if fact.kind == 'hp' else fact.kind} {show(fact.value, units)}"

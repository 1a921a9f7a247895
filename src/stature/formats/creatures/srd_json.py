"""Monsters from 5e-bits and Open5e, as their fixtures and their APIs give them."""

from typing import Any

import msgspec

from stature.formats.creatures import prose
from stature.formats.creatures.document import dig

TITLE = "5e-bits/Open5e"
STRENGTH = ("strength", "ability_score_strength", "ability_scores.strength")


def recognises(data: Any) -> bool:
    monster = dig(data, "fields") or data
    return (
        dig(monster, *STRENGTH) is not None and dig(monster, "armor_class", "hit_dice", "challenge_rating") is not None
    )


def facts(data: Any) -> dict[str, Any]:
    monster = dig(data, "fields") or data
    origin = str(dig(monster, "url", "document.key", "document__slug", "document"))
    size = dig(monster, "size.name", "size")
    return {
        "name": dig(monster, "name"),
        "system": "5e-2024" if "2024" in origin else "5e-2014",
        "size": size.partition(" or ")[0].title() if isinstance(size, str) else size,
        "strength": dig(monster, *STRENGTH),
        "hp": dig(monster, "hit_points") or None,
        "speed": prose.speed_by_mode(_embedded(dig(monster, "speed", "speed_json")) or monster),
        "reach": prose.longest_reach(str(dig(monster, "actions", "actions_json"))),
        "weight": prose.measure_if_known(dig(monster, "weight"), "lb"),
        "traits": prose.build_traits(str(dig(monster, "special_abilities", "special_abilities_json", "traits"))),
    }


def _embedded(value: Any) -> Any:
    """Open5e's first version keeps JSON inside strings."""
    try:
        return msgspec.json.decode(value) if isinstance(value, str) else value
    except msgspec.DecodeError:
        return {"walk": value}

"""Actors of Foundry's pf2e system."""

import re
from typing import Any

from stature.formats.creatures import prose
from stature.formats.creatures.document import dig, each

TITLE = "Foundry pf2e"


def _ancestry(data: Any) -> Any:
    return next((item for item in each(data, "items") if item.get("type") == "ancestry"), None)


def _size(data: Any) -> Any:
    return dig(data, "system.traits.size.value") or dig(_ancestry(data), "system.size")


def recognises(data: Any) -> bool:
    return isinstance(_size(data), str)


def facts(data: Any) -> dict[str, Any]:
    speed = dig(data, "system.attributes.speed")
    speeds = {str(other.get("type")): other.get("value") for other in each(speed, "otherSpeeds")}
    walk = dig(speed, "value") or dig(_ancestry(data), "system.speed")
    strikes = [item for item in each(data, "items") if item.get("type") == "melee" and not _is_ranged(item)]
    # A strike with no reach trait has the least reach for its size, however tall the creature.
    least = "0" if _size(data) == "tiny" else "5"
    reaches = [(re.findall(r"'reach-(\d+)'", _traits(strike)) or [least])[0] for strike in strikes]
    return {
        "name": dig(data, "name"),
        "system": "pf2e",
        "size": prose.SIZE_KEYS.get(_size(data), _size(data)),
        "strength": dig(data, "system.abilities.str.mod"),
        "hp": dig(data, "system.attributes.hp.max", "system.attributes.hp.value") or None,
        "speed": prose.speed_by_mode({**speeds, "walk": walk}),
        "reach": prose.longest_reach(" ".join(f"reach {feet} ft" for feet in reaches)),
        "height": prose.measure_if_known(dig(data, "system.details.height.value")),
        "weight": prose.measure_if_known(dig(data, "system.details.weight.value")),
    }


def _traits(strike: Any) -> str:
    return str(dig(strike, "system.traits.value"))


def _is_ranged(strike: Any) -> bool:
    ranged = (
        dig(strike, "system.range.increment", "system.range.max") or dig(strike, "system.weaponType.value") == "ranged"
    )
    return bool(ranged or re.search(r"'(?:range|thrown)-", _traits(strike)))

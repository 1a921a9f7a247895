"""Actors of Foundry's dnd5e system."""

from typing import Any

from stature.formats.creatures import prose
from stature.formats.creatures.document import dig, each

TITLE = "Foundry dnd5e"


def _system(data: Any) -> Any:
    return dig(data, "system", "data")


def recognises(data: Any) -> bool:
    return isinstance(dig(_system(data), "traits.size"), str) and dig(_system(data), "abilities.str") is not None


def facts(data: Any) -> dict[str, Any]:
    actor, items = _system(data), each(data, "items")
    size = dig(actor, "traits.size")
    # A player character's speed is its species', unless the sheet overrides it.
    movements = [
        dig(actor, "attributes.movement"),
        *(dig(_system(item), "movement") for item in items if item.get("type") == "race"),
    ]
    speeds = (prose.speed_by_mode(dig(each, "speeds") or each, dig(each, "units") or "ft") for each in movements)
    return {
        "name": dig(data, "name"),
        "system": "5e-2024"
        if any(dig(_system(each), "source.rules") == "2024" for each in (data, *_origins(data)))
        else "5e-2014",
        "size": prose.SIZE_KEYS.get(size, size),
        "strength": dig(actor, "abilities.str.value"),
        "hp": dig(actor, "attributes.hp.max", "attributes.hp.value") or None,
        "speed": prose.first_speed(filter(None, speeds)),
        "reach": prose.longest_reach(" ".join(_reach(_system(item)) for item in items if item.get("type") == "weapon")),
        "height": prose.measure_if_known(dig(actor, "details.height")),
        "weight": prose.measure_if_known(dig(actor, "details.weight")),
        "traits": ("powerful build",) if _is_powerful(data, items) else (),
    }


def _origins(data: Any) -> list[Any]:
    """The items that say which edition a player character is of."""
    return [item for item in each(data, "items") if item.get("type") in ("class", "race")]


def _reach(weapon: Any) -> str:
    kind, unit = str(dig(weapon, "type.value", "weaponType")), dig(weapon, "range.units") or "ft"
    if kind.endswith("R") or dig(weapon, "actionType") == "rwak" or dig(weapon, "equipped") is False:
        return ""
    properties = dig(weapon, "properties")
    long_reach = "rch" in properties if isinstance(properties, list) else dig(properties, "rch")
    stated = dig(weapon, "range.reach")
    if stated is None and dig(weapon, "actionType") == "mwak" and not dig(weapon, "range.long"):
        stated = dig(weapon, "range.value")  # where older versions kept it
    return f"reach {stated} {unit}" if stated is not None else f"reach {10 if long_reach else 5} ft"


def _is_powerful(data: Any, items: list[Any]) -> bool:
    effects = [effect for holder in (data, *items) for effect in each(holder, "effects") if not effect.get("disabled")]
    keys = [change.get("key") for effect in effects for change in each(effect, "changes", "system.changes")]
    named = prose.build_traits(", ".join(str(item.get("name")) for item in items))
    return bool(dig(data, "flags.dnd5e.powerfulBuild") or "flags.dnd5e.powerfulBuild" in keys or named)

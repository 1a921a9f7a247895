"""Actors of Foundry's dnd5e system."""

import operator
import re
from collections.abc import Callable
from typing import Any

from stature.formats.creatures import prose
from stature.formats.creatures.document import dig, each

TITLE = "Foundry dnd5e"
# What an effect does to a number, by its mode's number or, in newer versions, its name.
MODES: dict[object, Callable[[int, int], int]] = {
    **dict.fromkeys((2, "add"), operator.add),
    **dict.fromkeys((3, "downgrade"), min),
    **dict.fromkeys((4, "upgrade"), max),
    **dict.fromkeys((5, "override"), lambda _, value: value),
}


def _system(data: Any) -> Any:
    return dig(data, "system", "data")


def recognises(data: Any) -> bool:
    return isinstance(dig(_system(data), "traits.size"), str) and dig(_system(data), "abilities.str") is not None


def facts(data: Any) -> dict[str, Any]:
    actor, items = _system(data), each(data, "items")
    size, changes = dig(actor, "traits.size"), _changes(data, items)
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
        "strength": _strength(dig(actor, "abilities.str.value"), changes),
        "hp": dig(actor, "attributes.hp.max", "attributes.hp.value") or None,
        "speed": prose.first_speed(filter(None, speeds))
        or prose.speed_in_line(str(dig(actor, "attributes.speed.value"))),
        "reach": prose.longest_reach(" ".join(_reach(_system(item)) for item in items if item.get("type") == "weapon")),
        "height": prose.measure_if_known(dig(actor, "details.height")),
        "weight": prose.measure_if_known(dig(actor, "details.weight")),
        "traits": ("powerful build",) if _is_powerful(data, items, changes) else (),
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


def _changes(data: Any, items: list[Any]) -> list[Any]:
    """What the effects in force change: the actor's own, and those of items that it is using."""

    def in_use(item: Any) -> bool:
        unattuned = dig(item, "attunement") in ("required", 1) and not dig(item, "attuned")
        return dig(item, "equipped") is not False and not unattuned

    lent = [
        effect
        for item in items
        if in_use(_system(item))
        for effect in each(item, "effects")
        if effect.get("transfer", True)
    ]
    # Older versions also copied an item's effects onto the actor.
    copied = {str(item.get("_id")) for item in items if each(item, "effects")}
    own = [
        effect
        for effect in each(data, "effects")
        if str(effect.get("origin")).rpartition("Item.")[2] not in copied - {"None"}
    ]
    return [
        change
        for effect in own + lent
        if not effect.get("disabled")
        for change in each(effect, "changes", "system.changes")
    ]


def _strength(score: Any, changes: list[Any]) -> Any:
    for change in changes:
        mode, value = dig(change, "mode", "type"), str(change.get("value"))
        is_strength = str(change.get("key")).endswith(".abilities.str.value") and re.fullmatch(r"[-+]?\d{1,2}", value)
        if is_strength and isinstance(score, int) and isinstance(mode, int | str) and mode in MODES:
            score = MODES[mode](score, int(value))
    return score


def _is_powerful(data: Any, items: list[Any], changes: list[Any]) -> bool:
    flag = "flags.dnd5e.powerfulBuild"
    named = prose.build_traits(", ".join(str(item.get("name")) for item in items))
    return bool(dig(data, flag) or any(change.get("key") == flag for change in changes) or named)

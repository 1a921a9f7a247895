"""Character sheets from GCS."""

from collections.abc import Iterator
from typing import Any

from stature.formats.creatures import prose
from stature.formats.creatures.document import dig, each

TITLE = "GCS"


def recognises(data: Any) -> bool:
    return any(attribute.get("attr_id") == "st" for attribute in each(data, "attributes"))


def facts(data: Any) -> dict[str, Any]:
    attributes = {str(attribute.get("attr_id")): attribute for attribute in each(data, "attributes")}
    values = {key: dig(attribute, "calc.value") for key, attribute in attributes.items()}
    st = values["st"]
    if st is None:  # GCS did not store what it worked out.
        st = 10 + _number(attributes["st"].get("adj")) + _bonus(data, "st")
    lifting = _number(values.get("lifting_st") or st) + _number(
        dig(data, "calc.lifting_st_bonus") or _bonus(data, "st", "lifting_only")
    )
    traits = [f"lifting ST {int(lifting)}"] if lifting != st else []
    stored_lift = str(dig(data, "calc.basic_lift")).replace(",", "").removesuffix(" lb")
    if dig(data, "settings.damage_progression") == "knowing_your_own_strength" and stored_lift.isdecimal():
        traits.append(f"Basic Lift {stored_lift}")
    return {
        "name": dig(data, "profile.name"),
        "system": "gurps",
        "size": int(_number(dig(data, "profile.SM")) + _bonus(data, "sm")),
        "strength": int(_number(st)),
        "hp": int(_number(values.get("hp"))) or None,
        "speed": None if values.get("basic_move") is None else f"{values['basic_move']} yd",
        "height": prose.measure_if_known(dig(data, "profile.height")),
        "weight": prose.measure_if_known(dig(data, "profile.weight")),
        "traits": traits,
    }


def _number(value: Any) -> float:
    """GCS leaves out a number that is 0."""
    if value is not None and not (isinstance(value, int | float) and abs(value) < 1e9):
        raise ValueError(f"{str(value)[:20]!r} should be a number")
    return value or 0


def _bonus(data: Any, attribute: str, limitation: str = "none") -> float:
    """What traits and worn equipment add to an attribute."""
    worn = [item for item in each(data, "equipment") if item.get("equipped")]
    return sum(
        _number(feature.get("amount")) * (levels if feature.get("per_level") else 1)
        for feature, levels in _features(each(data, "traits", "advantages") + worn)
        if (feature.get("type"), feature.get("attribute"), feature.get("limitation", "none"))
        == ("attribute_bonus", attribute, limitation)
    )


def _features(holders: list[Any], inherited_levels: float = 0) -> Iterator[tuple[Any, float]]:
    for holder in holders:
        if not holder.get("disabled"):
            levels = _number(holder.get("levels")) or inherited_levels
            yield from ((feature, levels) for feature in each(holder, "features"))
            yield from _features(each(holder, "modifiers"), levels)
            yield from _features(each(holder, "children"))

"""What every request may carry, and the campaign that it implies."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from msgspec import Meta, Struct, defstruct

from stature.core.body import Body
from stature.core.errors import blaming
from stature.core.measures import read_measure
from stature.core.system import Circumstance, System
from stature.core.units import Length
from stature.core.values import Units
from stature.creatures.campaign import Campaign
from stature.creatures.description import Description
from stature.questions.wire import Reply
from stature.systems import installed

CreatureField: TypeAlias = Annotated[
    str | Description, Meta(description="A phrase, or an object of the same facts.", examples=["ogre"])
]


class Request(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="ask"):
    systems: Annotated[tuple[str, ...], Meta(description="The games to answer in. All, if none.", max_length=100)] = ()
    options: Annotated[dict[str, str], Meta(description='Choices by "game.option".', max_length=100)] = {}
    units: Units = "game"
    explain: Annotated[bool, Meta(description="Give each answer's working.")] = False
    rules: Annotated[tuple[str, ...], Meta(description="House rules, as TOML texts. Later ones win.")] = ()
    bestiary: Annotated[
        tuple[Description, ...], Meta(description="More creatures that phrases may name.", max_length=100_000)
    ] = ()


R = TypeVar("R", bound=Request)


class Question(NamedTuple, Generic[R]):
    request: type[R]
    answer: Callable[[R], Any]
    reply: type[Struct] = Reply  # what the response's `wire()` gives


class Setting:
    """A request's campaign and games, and the reading of its fields, with errors that name the field."""

    def __init__(self, request: Request) -> None:
        self.campaign = _campaign(request.rules, tuple(request.options.items()), _Same(request.bestiary))
        with blaming("systems"):
            asked = [self.campaign.system(name) for name in request.systems]
        self.games: list[System] = list(dict.fromkeys(asked) or self.campaign.games.values())
        self.home = asked[0].id if asked else None

    def body(self, creature: str | Description, field: str = "creature") -> Body:
        with blaming(field):
            return self.campaign.body(creature, self.home)

    def length(self, text: str, field: str) -> Length:
        with blaming(field):
            return read_measure(Length, text)


class _Same:
    """A bestiary as a cache key. `batch` hands every request the same one, which is too long to hash each time."""

    __slots__ = ("creatures",)

    def __init__(self, creatures: tuple[Description, ...]) -> None:
        self.creatures = creatures

    def __hash__(self) -> int:
        return len(self.creatures)

    def __eq__(self, other: Any) -> bool:
        return bool(self.creatures is other.creatures or self.creatures == other.creatures)


@lru_cache(maxsize=64)
def campaign_for(rules: tuple[str, ...], options: tuple[tuple[str, str], ...]) -> Campaign:
    return Campaign(rules, dict(options))


@lru_cache(maxsize=4)
def _campaign(rules: tuple[str, ...], options: tuple[tuple[str, str], ...], bestiary: _Same) -> Campaign:
    campaign = campaign_for(rules, options)
    return campaign.knowing(bestiary.creatures) if bestiary.creatures else campaign


@cache
def declared(rule: str) -> dict[str, Circumstance]:
    """The request fields that the installed games declare on one of their rules."""
    return {name: field for game in installed() for name, field in game.circumstances(rule).items()}


def with_circumstances(request: type[R], rule: str) -> type[R]:
    """A request type with those fields added."""
    fields = [
        (name, Annotated[field.kind, Meta(description=field.help)], field.default)
        for name, field in declared(rule).items()
    ]
    tag = request.__struct_config__.tag
    doc = {"__doc__": request.__doc__}
    return cast(type[R], defstruct(request.__name__, fields, bases=(request,), tag=tag, kw_only=True, namespace=doc))


def circumstances(request: Request, rule: str) -> dict[str, Any]:
    return {name: getattr(request, name, field.default) for name, field in declared(rule).items()}

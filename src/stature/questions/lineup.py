"""Creatures side by side, to be drawn to scale."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from stature.core.answers import Answers
from stature.core.body import Body
from stature.core.system import System
from stature.core.values import Units
from stature.questions.request import CreatureField, Question, Request, Setting
from stature.questions.response import Response
from stature.questions.wire import Reply

MOST_CREATURES = 50


class LineupRequest(Request, tag="lineup", kw_only=True):
    """Each creature's length, and its size in each game."""

    creatures: Annotated[list[CreatureField], Meta(min_length=1, max_length=MOST_CREATURES)]


class LineupReply(Struct):
    creatures: list[Reply]


class Lineup(NamedTuple):
    members: list[Response]
    person: Body
    game: System  # whose size bands to draw
    units: Units

    def wire(self) -> LineupReply:
        return LineupReply([member.wire() for member in self.members])


def lineup(request: LineupRequest) -> Lineup:
    setting = Setting(request)
    return lineup_of(request, setting, [setting.body(creature, "creatures") for creature in request.creatures])


def lineup_of(request: Request, setting: Setting, bodies: list[Body]) -> Lineup:
    def member(body: Body) -> Response:
        return Response(request, setting.games, body, lambda game: Answers(size=game.adopt(body).size))

    homes = (game for body in bodies for game in setting.games if game.id == body.facts.home)
    person = setting.body("name person, 5 ft 9 in tall")
    return Lineup(
        list(map(member, bodies)),
        person,
        next(homes, setting.games[0]) if not request.systems else setting.games[0],
        request.units,
    )


LINEUP = Question(LineupRequest, lineup, LineupReply)

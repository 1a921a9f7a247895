"""The games, one folder each. Another package adds its own through the `stature.systems` entry point."""

from functools import cache

from stature.core.errors import StatureError
from stature.core.system import System
from stature.systems.fifth.rules import Fifth2014, Fifth2024
from stature.systems.gurps.rules import Gurps
from stature.systems.hex.rules import Hex
from stature.systems.legacy.rules import Legacy
from stature.systems.pf2e.rules import Pathfinder
from stature.systems.qod.rules import QuestOfDestiny
from stature.systems.rise.rules import Rise

BUILT_IN: tuple[type[System], ...] = (Rise, Hex, Legacy, QuestOfDestiny, Gurps, Fifth2014, Fifth2024, Pathfinder)


@cache
def installed() -> tuple[type[System], ...]:
    """The built-in games, then those of other installed packages."""
    from importlib.metadata import entry_points

    games = {game.id: game for game in BUILT_IN}
    for entry in entry_points(group="stature.systems"):
        try:
            game = entry.load()
        except Exception as error:
            raise StatureError(f"The game '{entry.name}' cannot be loaded ({error}): mend or uninstall it.") from error
        if not (isinstance(game, type) and issubclass(game, System) and games.setdefault(game.id, game) is game):
            raise StatureError(f"The game '{entry.name}' must be a System subclass with an id of its own.")
    return tuple(games.values())

"""The AI of tile games. A cell is (x, y), and a table of cells is indexed [y, x].

The Gymnasium environments are in `tilewit.envs`.
"""

from . import _library
from ._abi import IMPASSABLE
from ._library import BadValueError, IllegalActionError, NoMemoryError, TilewitError
from ._values import Cell
from .danger import Bomb, Danger, Flame, TimedRoute
from .fleet import Fleet, Odds, Shot
from .game import Estimate, Game, MatchResult, match
from .grid import Field, Grid
from .queries import Eye, Meaning, Movement, PathOptions
from .routes import Route, Routes
from .rules import GameInfo, Option, Rules, games

__version__: str = _library.c.tw_version().decode()

__all__ = [
    "IMPASSABLE",
    "BadValueError",
    "Bomb",
    "Cell",
    "Danger",
    "Estimate",
    "Eye",
    "Field",
    "Flame",
    "Fleet",
    "Game",
    "GameInfo",
    "Grid",
    "IllegalActionError",
    "MatchResult",
    "Meaning",
    "Movement",
    "NoMemoryError",
    "Odds",
    "Option",
    "PathOptions",
    "Route",
    "Routes",
    "Rules",
    "Shot",
    "TilewitError",
    "TimedRoute",
    "games",
    "match",
]

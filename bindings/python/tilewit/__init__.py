"""The AI of tile games. A cell is (x, y), and a table of cells is indexed [y, x].

The API is the names in `__all__`, and the Gymnasium environments in `tilewit.envs`. The other
modules may change. Results may gain fields, and the types that list words may gain words.
"""

from . import _library
from ._abi import IMPASSABLE
from ._library import BadValueError, IllegalActionError, NoMemoryError, TilewitError
from ._values import Cell
from .belief import Belief, Motion, MotionKind
from .danger import Bomb, Danger, Flame, Move, TimedRoute
from .fleet import Aim, Fleet, Odds, Shot, ShotResult
from .game import Estimate, Game, MatchResult, Outcome, match
from .grid import Field, Grid
from .queries import Algorithm, Corners, Eye, Meaning, Movement, PathOptions, Shape, SightShape
from .routes import Route, Routes, RouteStatus
from .rules import GameInfo, Option, Rules, Side, games

__version__: str = _library.c.tw_version().decode()

__all__ = [
    "IMPASSABLE",
    "Aim",
    "Algorithm",
    "BadValueError",
    "Belief",
    "Bomb",
    "Cell",
    "Corners",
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
    "Motion",
    "MotionKind",
    "Move",
    "Movement",
    "NoMemoryError",
    "Odds",
    "Option",
    "Outcome",
    "PathOptions",
    "Route",
    "RouteStatus",
    "Routes",
    "Rules",
    "Shape",
    "Shot",
    "ShotResult",
    "Side",
    "SightShape",
    "TilewitError",
    "TimedRoute",
    "games",
    "match",
]

"""Where hidden ships lie, given the shots fired at them."""

import threading
from collections.abc import Sequence
from ctypes import byref
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _abi as abi
from ._library import Handle, c, check, nogil
from ._values import Cell, array_of, cell, choice, integers

ShotResult = Literal["miss", "hit", "sunk"]
Aim = Literal["expert", "likeliest", "density", "hunt"]


class Shot(NamedTuple):
    """A shot fired, and its answer. A "hit" did not sink the ship."""

    cell: Cell
    result: ShotResult
    #: The index in `lengths` of the ship sunk.
    ship: int = 0


@dataclass(frozen=True, eq=False)
class Odds:
    """The answer of `Fleet.odds`."""

    #: How many layouts fit the shots.
    layouts: float
    #: False for an estimate.
    exact: bool
    #: By [y, x]: the chance that a ship covers the cell, and the layouts in which one does.
    chances: NDArray[np.float64]
    counts: NDArray[np.float64]


def _query(shots: Sequence[Shot], **effort: int) -> Any:
    lowered = (
        abi.Shot(
            cell=cell(shot.cell), result=choice(shot.result, ShotResult, "result"), ship=shot.ship
        )
        for shot in shots
    )
    return byref(abi.FleetQuery(shots=array_of(abi.Shot, lowered), shot_count=len(shots), **effort))


class Fleet:
    """A board and its ships. Shots that no layout fits raise an error of the status "impossible".

    With `apart`, ships share no side and no corner.

    Past `budget` nodes, a query draws `samples` layouts instead of counting; 0 is their default.
    """

    def __init__(
        self,
        width: int = 10,
        height: int = 10,
        lengths: Sequence[int] = (5, 4, 3, 3, 2),
        *,
        apart: bool = False,
    ) -> None:
        if width < 1 or height < 1 or not 0 < len(lengths) <= abi.FLEET_MAX_SHIPS:
            raise ValueError(f"a fleet needs a board, and 1 to {abi.FLEET_MAX_SHIPS} ships")
        fleet = abi.Fleet(width=width, height=height, apart=apart, ship_count=len(lengths))
        fleet.lengths[: len(lengths)] = integers(lengths, np.uint32, "lengths").tolist()
        self._solver = Handle(
            lambda made, _: c.tw_fleet_solver_create(byref(fleet), None, made),
            c.tw_fleet_solver_destroy,
        )
        self._shape = height, width
        self._lock = threading.Lock()

    def odds(
        self, shots: Sequence[Shot], *, budget: int = 0, samples: int = 0, seed: int = 0
    ) -> Odds:
        """Where the ships may lie after these shots, in the order fired."""
        query = _query(shots, budget=budget, samples=samples, seed=seed)
        chances, counts = np.empty(self._shape), np.empty(self._shape)
        odds = abi.FleetOdds(chances=chances.ctypes.data, counts=counts.ctypes.data)
        with self._lock:
            check(nogil.tw_fleet_posterior(self._solver, query, byref(odds)))
        return Odds(odds.layouts, bool(odds.exact), chances, counts)

    def aim(self, shots: Sequence[Shot], aim: Aim = "expert", *, seed: int = 0) -> tuple[int, int]:
        """Where to fire next."""
        query, target = _query(shots, seed=seed), abi.Cell()
        with self._lock:
            check(nogil.tw_fleet_aim(self._solver, query, choice(aim, Aim, "aim"), byref(target)))
        return target.x, target.y

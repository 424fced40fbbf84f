"""Games that step together in one call, with a learner in one seat of each."""

import threading
from collections.abc import Callable, Mapping
from ctypes import byref, c_uint64
from typing import NamedTuple, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _game_abi as game_abi
from ._abi import checked
from ._library import check, nogil
from ._values import address, array_of, choice, integers
from .game import Game
from .rules import Rules, Side


class Setup(TypedDict, total=False):
    #: The learner takes the first seat of this side; by default "agent".
    side: Side
    #: Who plays the other seats of each side, as for `Game`.
    agent: str
    against: str
    #: As for `Rules`.
    options: Mapping[str, int]
    level: str
    model: str


class Step(NamedTuple):
    planes: NDArray[np.uint8]
    legal: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    def __init__(self, game: str, count: int, most_steps: int, **setup: Unpack[Setup]) -> None:
        for name in setup.keys() - Setup.__annotations__.keys():
            raise TypeError(f"there is no argument {name!r}; a game's own go in `options`")
        if count < 1:
            raise ValueError(f"a batch needs a game, not {count}")
        self.rules = rules = Rules(
            game, options=setup.get("options"), level=setup.get("level"), model=setup.get("model")
        )
        side = setup.get("side", "agent")
        choice(side, Side, "side")
        if side not in rules.sides:
            raise ValueError(f"with these options, the side {side!r} has no seat")
        self.seat = rules.sides.index(side)
        names = {of: setup.get(of, usual) for of, usual in rules.info.usual_agents.items()}
        names[side] = ",".join(["person", *[names[side]] * rules.sides.count(side)])
        self.games = [
            Game(rules, agent=names["agent"], against=names["against"]) for _ in range(count)
        ]
        episodes = (game_abi.PyEpisode(session=each._session.address) for each in self.games)
        self._batch = game_abi.PyBatch(
            episodes=array_of(game_abi.PyEpisode, episodes),
            count=count,
            seat=self.seat,
            most_steps=most_steps,
        )
        self._lock = threading.Lock()

    def _call(self, function: Callable[..., int], argument: object) -> Step:
        batch, count = self._batch, len(self.games)
        planes = np.empty((count, *self.rules.observation_shape), np.uint8)
        legal = np.empty((count, self.rules.action_count), np.int8)
        rewards = np.empty(count)
        terminated, truncated = np.empty(count, np.bool_), np.empty(count, np.bool_)
        with self._lock:
            batch.planes, batch.legal = address(planes), address(legal)
            batch.rewards = address(rewards)
            batch.terminated, batch.truncated = address(terminated), address(truncated)
            check(function(byref(batch), argument))
        return Step(planes, legal, rewards, terminated, truncated)

    def start(self, seed: int) -> Step:
        return self._call(nogil.tw_py_batch_start, checked(c_uint64, seed, "seed"))

    def step(self, actions: ArrayLike) -> Step:
        chosen = integers(actions, np.int64, "actions")
        if chosen.shape != (len(self.games),):
            raise ValueError(
                f"actions must have the shape {(len(self.games),)}, not {chosen.shape}"
            )
        return self._call(nogil.tw_py_batch_step, chosen.tobytes())

    def draw(self) -> tuple[str, ...]:
        with self._lock:
            return tuple(game.draw(self.seat) for game in self.games)

"""Each game as a Gymnasium environment. Importing this registers "tilewit/Bomber-v0" and so on."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Setup, Step
from .game import Game
from .rules import Rules, games

__all__ = ["GameEnv", "GameVectorEnv", "Setup"]

Planes = NDArray[np.uint8]
Info = dict[str, Any]


class _Learner:
    """What both forms of an environment share."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the one render mode is 'ansi', not {render_mode!r}")
        self.batch = batch
        self.observations = Box(0, 255, batch.rules.observation_shape, np.uint8)
        self.actions: Discrete[np.int64] = Discrete(batch.rules.action_count)
        self.metadata = {"render_modes": ["ansi"], "render_fps": batch.rules.ticks_per_second or 4}
        self._has_started = False

    def reset(self, seed: int | None, random: np.random.Generator) -> Step:
        step = self.batch.start(int(random.integers(2**63)) if seed is None else seed)
        self._has_started = True
        return step

    def step(self, actions: ArrayLike) -> Step:
        if not self._has_started:
            raise ResetNeeded("call reset() before step()")
        return self.batch.step(actions)


class GameEnv(gymnasium.Env[Planes, np.int64]):
    """A learner in one seat, and built-in agents in the others. A win gives 1, and a loss -1."""

    metadata: Info = {"render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **setup: Unpack[Setup]) -> None:
        self._learner = learner = _Learner(Batch(game, 1, 0, **setup), render_mode)
        self._is_over = False
        self.rules: Rules = learner.batch.rules
        self.game: Game = learner.batch.games[0]
        self.seat: int = learner.batch.seat
        self.metadata, self.render_mode = learner.metadata, render_mode
        self.observation_space, self.action_space = learner.observations, learner.actions

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        step = self._learner.reset(seed, self.np_random)
        self._is_over = False
        return step.planes[0], {"action_mask": step.legal[0]}

    def step(self, action: int | np.int64) -> tuple[Planes, float, bool, bool, Info]:
        if self._is_over:
            raise ResetNeeded("the game is over; call reset()")
        step = self._learner.step(np.reshape(action, 1))
        self._is_over = bool(step.terminated[0])
        info = {"action_mask": step.legal[0]}
        return step.planes[0], float(step.rewards[0]), self._is_over, False, info

    def render(self) -> Any:
        return self._learner.batch.draw()[0] if self.render_mode else None


class GameVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """Many games that step in one call, without the GIL. One that ends starts anew a step later."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **setup: Unpack[Setup],
    ) -> None:
        batch = Batch(game, num_envs, max_episode_steps or 0, **setup)
        self._learner = learner = _Learner(batch, render_mode)
        self._everyone = np.ones(num_envs, np.bool_)
        self.rules: Rules = batch.rules
        self.num_envs, self.render_mode = num_envs, render_mode
        self.metadata = {**learner.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = learner.observations
        self.single_action_space = learner.actions
        self.observation_space = batch_space(learner.observations, num_envs)
        self.action_space = batch_space(learner.actions, num_envs)

    def _info(self, step: Step) -> Info:
        return {"action_mask": step.legal, "_action_mask": self._everyone.copy()}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        if options:
            raise ValueError(f"reset takes no options, such as {next(iter(options))!r}")
        super().reset(seed=seed)
        step = self._learner.reset(seed, self.np_random)
        return step.planes, self._info(step)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        step = self._learner.step(actions)
        return step.planes, step.rewards, step.terminated, step.truncated, self._info(step)

    def render(self) -> Any:
        return self._learner.batch.draw() if self.render_mode else None


for _name in games:
    gymnasium.register(
        f"tilewit/{_name.title()}-v0",
        entry_point=f"{__name__}:GameEnv",
        vector_entry_point=f"{__name__}:GameVectorEnv",
        kwargs={"game": _name},
    )

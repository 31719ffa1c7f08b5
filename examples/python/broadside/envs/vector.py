"""Many matches in one Java process, stepped in one call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from broadside.envs.matches import RENDER_MODES, Course, Matches
from broadside.envs.spaces import AnswersOfEach

if TYPE_CHECKING:
    from typing_extensions import Unpack

Array = NDArray[Any]
Info = dict[str, Any]

AUTORESET_MODES = (AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP)


class GameVectorEnv(VectorEnv[Array, Array, Array]):
    """A match that ends is followed by the next, and every row of the mask always has an answer."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponent: str = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **course: Unpack[Course],
    ) -> None:
        # Gymnasium closes one that is dropped, even if it was never made.
        self.closed = True
        if autoreset_mode not in [*AUTORESET_MODES, *(mode.value for mode in AUTORESET_MODES)]:
            raise ValueError(f"Unknown autoreset mode {autoreset_mode!r}; choose from SameStep, NextStep")
        self._mode = AutoresetMode(autoreset_mode)
        self._matches = Matches(game, num_envs, str(opponent), seat, render_mode, course)
        self.closed = False
        self._arrays = self._matches.arrays
        self._copy = copy
        self.metadata = {"autoreset_mode": self._mode, "render_modes": RENDER_MODES}
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.parts = self._matches.parts
        self.single_observation_space = self._matches.observation_space()
        self.single_action_space = spaces.Discrete(self._matches.answers)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = AnswersOfEach(self._arrays["masks"])

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Starts every match again. With one seed, environment i gets that seed plus i."""
        if options:
            raise ValueError(f"There are no options to reset with, so not {', '.join(options)}")
        if seed is None:
            self._matches.reset([None] * self.num_envs)
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            self._matches.reset(range(seed, int(seed) + self.num_envs))
        else:
            self._matches.reset(seed)
        return self._observations(), self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """One answer for each. If any is masked out, that is a ValueError, and no match has changed."""
        learners = np.arange(self.num_envs), self._arrays["seats"][:, 0].copy()
        at_once = self._mode == AutoresetMode.SAME_STEP
        try:
            self._matches.step(actions, again=at_once)
        finally:
            if not at_once:
                self._offer_no_more()
        terminated, truncated = self._arrays["terminated"][:, 0].copy(), self._arrays["truncated"][:, 0].copy()
        info, ended = self._info(), terminated | truncated
        if ended.any():
            results = {"result": self._arrays["results"][learners], "_result": ended}
            info |= self._finals(ended, results) if at_once else results
        return self._observations(), self._arrays["rewards"][learners], terminated, truncated, info

    def _offer_no_more(self) -> None:
        """The answer to a match that is over is not read, but a policy cannot choose from an empty mask."""
        masks = self._arrays["masks"]
        masks[~masks.any(axis=1), -1] = True

    def _finals(self, ended: Array, results: Info) -> Info:
        final = np.full(self.num_envs, None, object)
        for row in np.flatnonzero(ended):
            final[row] = self._arrays["final-observations"][row].copy()
        return {"final_obs": final, "_final_obs": ended, "final_info": results, "_final_info": ended}

    def _observations(self) -> Array:
        return self._arrays["observations"].copy() if self._copy else self._arrays["observations"]

    def _info(self) -> Info:
        every = np.ones(self.num_envs, bool)
        seats = self._arrays["seats"][:, 0].copy()
        return {"action_mask": self.action_masks(), "_action_mask": every, "seat": seats, "_seat": every}

    def action_masks(self) -> NDArray[np.bool_]:
        """The answers on offer, a row for each environment."""
        return self._arrays["masks"].copy()

    def render(self) -> tuple[Any, ...] | None:
        """Each match as the learner sees it."""
        frames = self._matches.frames()
        return None if frames is None else tuple(frames)

    def close_extras(self, **keys: object) -> None:
        """Ends the Java process."""
        self._matches.close()


def make_vec(
    game: str,
    num_envs: int = 1,
    opponent: str = "random",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    copy: bool = True,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **course: Unpack[Course],
) -> GameVectorEnv:
    """So many matches against a bot, named as on the command line. With no seat, the learner takes each in turn.

    With `copy=False`, the observations are the shared array itself, which the next step writes over. With
    `autoreset_mode="SameStep"`, starting the next match takes no step, but Gymnasium's vector wrappers do not work.
    """
    return GameVectorEnv(game, num_envs, opponent, seat, render_mode, copy, autoreset_mode, **course)

"""One match at a time, against a bot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from broadside.envs.matches import RENDER_MODES, Course, Matches
from broadside.envs.spaces import Answers, Drawn

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = NDArray[np.float32]


class GameEnv(gymnasium.Env[Observation, Any]):
    """With the same seed it plays as the first of a vector's environments does."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - Gymnasium reads it from the class.

    def __init__(
        self,
        game: str,
        opponent: str = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        **course: Unpack[Course],
    ) -> None:
        self._matches = Matches(game, 1, str(opponent), seat, render_mode, course)
        self._row = {name: array[0] for name, array in self._matches.arrays.items()}
        self.render_mode = render_mode
        self.parts = self._matches.parts
        self.observation_space = self._matches.observation_space()
        self.action_space = Answers(self._row["masks"])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the first match of a seed, or without one the next match."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._matches.reset([seed])
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """One answer. One that is masked out is a ValueError, and changes nothing."""
        if not self._row["masks"].any():
            raise ResetNeeded("No match is under way: call reset()")
        seat = self._row["seats"][0]
        self._matches.step(action.among(self._row["masks"]) if isinstance(action, Drawn) else action, again=False)
        observation, info = self._observe()
        terminated, truncated = bool(self._row["terminated"][0]), bool(self._row["truncated"][0])
        if terminated or truncated:
            info["result"] = float(self._row["results"][seat])
        return observation, float(self._row["rewards"][seat]), terminated, truncated, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._row["observations"].copy(), {
            "action_mask": self.action_masks(),
            "seat": int(self._row["seats"][0]),
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """The answers on offer."""
        mask: NDArray[np.bool_] = self._row["masks"].copy()
        return mask

    def render(self) -> Any:
        """The match as the learner sees it, as text or as SVG."""
        frames = self._matches.frames()
        return frames and frames[0]

    def close(self) -> None:
        """Ends the Java process."""
        self._matches.close()


def make(
    game: str,
    opponent: str = "random",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    **course: Unpack[Course],
) -> GameEnv:
    """One environment of any game. The five are also registered, as `broadside/musket-v0` and so on."""
    return GameEnv(game, opponent, seat, render_mode, **course)

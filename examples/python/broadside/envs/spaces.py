"""Action spaces whose samples are answers on offer, so that `env.step(env.action_space.sample())` plays at random."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray


class Drawn(int):
    """An answer that was drawn at random. Gymnasium's checker plays one in another state, where it is drawn again."""

    def among(self, mask: NDArray[np.bool_]) -> int:
        """Itself if the mask has it, and otherwise one that the mask has, always the same."""
        offered = np.flatnonzero(mask)
        return int(self) if mask[self] or not offered.size else int(offered[self % offered.size])


class Answers(spaces.Discrete):  # type: ignore[type-arg]  # It takes no type in older Gymnasiums.
    """The answers of one environment."""

    def __init__(self, mask: NDArray[np.bool_]) -> None:
        super().__init__(len(mask))
        self._mask = mask

    def sample(self, mask: NDArray[Any] | None = None, probability: NDArray[Any] | None = None) -> Any:
        """One of the answers now on offer, unless a mask, of booleans or of bytes, or probabilities are given."""
        if mask is not None or probability is not None:
            return super().sample(mask if mask is None else np.asarray(mask, np.int8), probability)
        return Drawn(super().sample(self._mask.astype(np.int8) if self._mask.any() else None))


class AnswersOfEach(spaces.MultiDiscrete):
    """An answer for each of several environments."""

    def __init__(self, masks: NDArray[np.bool_]) -> None:
        super().__init__(np.full(len(masks), masks.shape[1]))
        self._masks = masks

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.integer[Any]]:
        """For each, one of the answers now on offer, unless masks or probabilities are given."""
        if probability is not None:
            return super().sample(None, probability)
        masks = self._masks if mask is None else np.asarray(mask, bool)
        if not masks.any(axis=1).all():
            return super().sample(tuple(masks.astype(np.int8)))
        offered, counts = np.flatnonzero(masks), np.count_nonzero(masks, axis=1)
        picks: NDArray[np.int64] = offered[counts.cumsum() - 1 - self.np_random.integers(counts)] % masks.shape[1]
        return picks

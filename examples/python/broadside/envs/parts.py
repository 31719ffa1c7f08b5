"""The named parts of an observation."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from broadside.engine import Json


@dataclass(frozen=True)
class Part:
    """A run of an observation's numbers."""

    start: int
    shape: tuple[int, ...]
    """Features; rows and features; or planes, rows and columns."""
    labels: tuple[str, ...]
    """The name of each feature or plane."""

    def of(self, observations: Any) -> Any:
        """This part of one observation or of a batch, in its own shape. They may be NumPy's or PyTorch's."""
        numbers = observations[..., self.start : self.start + math.prod(self.shape)]
        return numbers.reshape(*observations.shape[:-1], *self.shape)


class Parts(dict[str, Part]):
    """An observation's parts by name, in order. The labels of the last, `answers`, say what each answer stands for."""

    @classmethod
    def read(cls, layout: Iterable[Json]) -> Parts:
        """From their JSON, as the engine and a dataset give it."""
        parts, start = cls(), 0
        for part in layout:
            parts[part["name"]] = Part(start, tuple(part["shape"]), tuple(part["labels"]))
            start += math.prod(part["shape"])
        return parts

    def split(self, observations: Any) -> dict[str, Any]:
        """Every part of one observation or of a batch."""
        return {name: part.of(observations) for name, part in self.items()}

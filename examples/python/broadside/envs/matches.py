"""The Java process that holds an environment's matches, and the arrays that it shares with this one."""

from __future__ import annotations

import json
import math
import mmap
import os
import sys
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from numpy.typing import NDArray

from broadside.engine import Engine, EngineError, Json
from broadside.envs.parts import Parts
from broadside.java import command_line

RENDER_MODES = ["ansi", "human", "svg"]

# With every core busy, compiling as thoroughly as usual takes much longer, and gains nothing that shows.
JAVA_OPTIONS = ["-XX:MaxInlineLevel=6", "-XX:FreqInlineSize=100", "-XX:InlineSmallCode=1000"]
# But an observation's loops are worth compiling once for each feature.
JAVA_OPTIONS += ["-XX:CompileCommand=quiet", "-XX:CompileCommand=inline,io.github.broadside.core.learn.Features::*"]
if sys.platform == "linux":
    JAVA_OPTIONS.append("-XX:+UseTransparentHugePages")


class Course(TypedDict, total=False):
    """The keywords that every environment takes."""

    scenario: str | None
    scenario_file: str | os.PathLike[str] | None
    position: str | os.PathLike[str] | None
    """A file with a state in JSON, from which every match starts."""
    rules: Mapping[str, object] | None
    shaping: float
    """How much of each change in the game's evaluation, which runs from -1 to 1, is added to the reward."""


class Matches:
    """So many matches of one game. With no opponent, the learner has every seat."""

    def __init__(
        self, game: str, count: int, opponent: str | None, seat: int | None, render_mode: str | None, course: Course
    ) -> None:
        if render_mode not in [None, *RENDER_MODES]:
            raise ValueError(f"Unknown render mode {render_mode!r}; choose from {', '.join(RENDER_MODES)}")
        options = _options(count, opponent, seat, course)
        # The file's name is not needed once both sides have it mapped, so a crash leaves nothing behind.
        with tempfile.TemporaryDirectory(prefix="broadside-", ignore_cleanup_errors=True) as folder:
            file = Path(folder, "arrays")
            self._engine = Engine([*command_line(*JAVA_OPTIONS), "envs", f"--arrays={file}", *options, "--", game])
            self._end = weakref.finalize(self, self._engine.close)
            greeting = self._engine.receive()
            if not greeting["ok"]:
                self.close()
                raise ValueError(greeting["message"])
            with file.open("r+b") as shared:
                memory = mmap.mmap(shared.fileno(), 0)
        self.arrays: dict[str, NDArray[Any]] = {
            name: np.frombuffer(memory, each["type"], math.prod(each["shape"]), each["at"]).reshape(each["shape"])
            for name, each in greeting["arrays"].items()
        }
        self.parts = Parts.read(greeting["parts"])
        self.seats: list[str] = greeting["seats"]
        self.answers = self.arrays["masks"].shape[1]
        self._render_mode = render_mode
        self._begun = False

    def observation_space(self) -> spaces.Box:
        """The space of one observation."""
        return spaces.Box(-1, 1, self.arrays["observations"].shape[1:], np.float32)

    def reset(self, seeds: Sequence[int | None]) -> None:
        """Starts each match from its seed. One with none goes on to its next game, or at first gets a random seed."""
        if not self._begun:
            seeds = [int.from_bytes(os.urandom(7), "big") if seed is None else seed for seed in seeds]
        self.ask("reset", seeds=[seed if seed is None else int(seed) % 2**63 for seed in seeds])
        self._begun = True

    def step(self, answers: object, again: bool) -> None:
        """Gives each match an answer; with `again`, one that ends is followed by the next. A wrong one changes none."""
        given, slots = np.asarray(answers), self.arrays["answers"][:, 0]
        if len(slots) == 1:
            given = given.ravel()
        if given.dtype.kind not in "iu" or given.shape != slots.shape:
            each = f" for each of {len(slots)} environments" if len(slots) > 1 else ""
            raise ValueError(f"Give one whole number{each}, not {answers!r}")
        for wrong in given[(given < 0) | (given >= self.answers)][:1]:
            raise ValueError(f"The answer {wrong} is not from 0 to {self.answers - 1}")
        slots[:] = given
        self.ask("step", again=again)

    def frames(self) -> list[str] | None:
        """Each match as the seat that is asked sees it, by the render mode."""
        if self._render_mode is None:
            return None
        frames: list[str] = self.ask("render", svg=self._render_mode == "svg")["frames"]
        if self._render_mode != "human":
            return frames
        print(*frames, sep="\n")
        return None

    def ask(self, op: str, **keys: object) -> Json:
        """Sends a request. One that is turned down is a ValueError, and if Java has died that is an EOFError."""
        if not self._end.alive:
            raise ClosedEnvironmentError("The environment has been closed, by close() or by Ctrl-C: make another")
        if op != "reset" and not self._begun:
            raise ResetNeeded("Call reset() first")
        try:
            return self._engine.ask(op, **keys)
        except EngineError as error:
            if error.code == "bad-request":
                raise ValueError(error.message) from None
            raise
        except KeyboardInterrupt:
            # Its reply would be taken for the next request's.
            self.close()
            raise

    def close(self) -> None:
        """Ends the process. It also ends when this is dropped, and when Python does."""
        self._end()


def _options(count: int, opponent: str | None, seat: int | None, course: Course) -> list[str]:
    for unknown in course.keys() - Course.__annotations__.keys():
        raise TypeError(f"Unknown keyword {unknown!r}; the others are {', '.join(Course.__annotations__)}")
    plain = {
        "count": int(count),
        "opponent": opponent,
        "seat": None if seat is None else int(seat),
        "scenario": course.get("scenario"),
        "scenario-file": course.get("scenario_file"),
        "position": course.get("position"),
        "shaping": json.dumps(float(course.get("shaping", 0))),
    }
    rules = course.get("rules") or {}
    if not isinstance(rules, Mapping):
        raise TypeError(f"Give the rules as a dict, such as {{'round-cap': 20}}, not {rules!r}")
    return [
        *(f"--{name}={value}" for name, value in plain.items() if value is not None),
        *(f"--rule={name}={_written(value)}" for name, value in rules.items()),
    ]


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=np.generic.item)

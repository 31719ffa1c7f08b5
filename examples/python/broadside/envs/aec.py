"""A match in which every seat is an agent, with PettingZoo's interface for games that go by turns."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from broadside.envs.matches import RENDER_MODES, Course, Matches
from broadside.envs.spaces import Answers

if TYPE_CHECKING:
    from typing_extensions import Unpack

Seen = dict[str, NDArray[Any]]

# PettingZoo is not needed, but where it is installed its wrappers ask for its own class.
_Base: Any = importlib.import_module("pettingzoo").AECEnv if importlib.util.find_spec("pettingzoo") else object


class TurnEnv(_Base):  # type: ignore[misc]
    """The agents are `player_0` and so on, by seat. At the end each is stepped once more, with None."""

    def __init__(self, game: str, render_mode: str | None = None, **course: Unpack[Course]) -> None:
        self._matches = Matches(game, 1, None, None, render_mode, course)
        self._row = {name: array[0] for name, array in self._matches.arrays.items()}
        self.metadata = {"name": f"broadside_{game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.parts = self._matches.parts
        self.possible_agents = [f"player_{seat}" for seat in range(len(self._matches.seats))]
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self.action_spaces = {agent: Answers(self._row["masks"]) for agent in self.possible_agents}
        self.agent_selection = self.possible_agents[0]
        self._seat([])

    def _space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self._matches.answers,), np.int8)
        return spaces.Dict({"observation": self._matches.observation_space(), "action_mask": mask})

    def _seat(self, agents: list[str]) -> None:
        self.agents = list(agents)
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the first match of a seed, or without one the next match."""
        self._matches.reset([seed])
        self._seat(self.possible_agents)
        self._select()

    def step(self, action: Any) -> None:
        """The selected agent's answer. One that is masked out is a ValueError, and changes nothing."""
        agent = self._selected()
        if self.terminations[agent] or self.truncations[agent]:
            self._leave(agent, action)
            return
        self._matches.step(action, again=False)
        self._cumulative_rewards[agent] = 0.0
        for seat, each in enumerate(self.agents):
            self.rewards[each] = float(self._row["rewards"][seat])
            self._cumulative_rewards[each] += self.rewards[each]
            self.terminations[each] = bool(self._row["terminated"][0])
            self.truncations[each] = bool(self._row["truncated"][0])
            if self.terminations[each] or self.truncations[each]:
                self.infos[each] = {"result": float(self._row["results"][seat])}
        self._select()

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[self._row["seats"][0]]
        if self.render_mode == "human":
            self.render()

    def _selected(self) -> str:
        if not self.agents:
            raise ResetNeeded("No match is under way: call reset()")
        return self.agent_selection

    def _leave(self, agent: str, action: object) -> None:
        if action is not None:
            raise ValueError(f"The match is over, so the only answer for {agent} is None")
        self.agents.remove(agent)
        for table in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent

    def observe(self, agent: str) -> Seen:
        """An agent's `observation` of its own view, and its `action_mask`, which is empty unless it is asked."""
        seat = self.possible_agents.index(agent)
        if seat == self._row["seats"][0] and self.agents:
            return {"observation": self._row["observations"].copy(), "action_mask": self._row["masks"].astype(np.int8)}
        self._matches.ask("observe", seat=seat)
        nothing = np.zeros(self._matches.answers, np.int8)
        return {"observation": self._row["final-observations"].copy(), "action_mask": nothing}

    def last(self, observe: bool = True) -> tuple[Seen | None, float, bool, bool, dict[str, Any]]:
        """For the selected agent: what it sees, its reward since it last answered, the two endings, and its info."""
        agent = self._selected()
        seen = self.observe(agent) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """The selected agent, again and again, until all have left."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observation_space(self, agent: str) -> spaces.Dict:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Answers:
        """The same for every agent."""
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        """How many have not left."""
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        """How many seats there are."""
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> TurnEnv:
        """Itself."""
        return self

    def render(self) -> str | None:
        """The match as the seat that is asked sees it, as text or as SVG."""
        frames = self._matches.frames()
        return frames[0] if frames else None

    def close(self) -> None:
        """Ends the Java process."""
        self._matches.close()


def make_aec(game: str, *, render_mode: str | None = None, **course: Unpack[Course]) -> TurnEnv:
    """A match for self-play, or for the hunt."""
    return TurnEnv(game, render_mode, **course)

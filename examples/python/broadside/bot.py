"""Makes a function into a bot that the command line can start, as `exec:python3 my_bot.py`."""

from __future__ import annotations

import contextlib
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from broadside.engine import Json, Line, Match


@dataclass(frozen=True)
class Decision:
    """All that a seat may know when it must decide."""

    game: str
    seat: int
    number: int
    """How many decisions came before it."""
    view: Json
    events: list[Json]
    """What the seat has seen since it was last asked."""
    actions: list[str]
    """The menu. Any other legal action may be played too."""
    luck: random.Random
    """The bot's own. A bot that takes all its luck from here plays the same games on the same seed."""
    match: Match
    """A match imagined from the view, to ask about and to fork. It lasts until the bot answers."""

    def odds(self, action: str) -> dict[str, Fraction]:
        """The exact chance of each thing that may come of an action."""
        outcomes = self.match.ask("odds", action=action)["outcomes"]
        return {story: Fraction(chance) for story, chance in outcomes.items()}

    def imagine(self) -> Match:
        """A match of its own to play on, with any secrets guessed afresh, and fresh dice."""
        return self.match.fork(seed=self.luck.randrange(2**31), seat=self.seat)


def run_bot(choose: Callable[[Decision], str | Json]) -> None:
    """Answers each decision on standard input with a function. What that prints goes to standard error."""
    line = Line(sys.stdin.buffer, sys.stdout.buffer)
    with contextlib.redirect_stdout(sys.stderr):
        while True:
            try:
                asked = line.receive()
            except EOFError:
                return
            line.send({"action": choose(_decision(asked, line))})


def _decision(asked: Json, line: Line) -> Decision:
    status = {"match": 0, "decision": asked["decision"], "toAct": asked["seat"], "result": None}
    return Decision(
        game=asked["game"],
        seat=asked["seat"],
        number=asked["decision"],
        view=asked["view"],
        events=asked["events"],
        actions=asked["actions"],
        luck=random.Random(asked["luck"]),
        match=Match(line, status),
    )

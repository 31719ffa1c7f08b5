"""Broadside's games from Python. All that is here needs only the standard library, and Java 17 or later."""

from broadside.bot import Decision, run_bot
from broadside.engine import Engine, EngineError, Match
from broadside.java import JavaNotFoundError

__all__ = ["Decision", "Engine", "EngineError", "JavaNotFoundError", "Match", "run_bot"]

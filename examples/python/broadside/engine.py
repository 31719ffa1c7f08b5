"""A client for the engine protocol."""

from __future__ import annotations

import contextlib
import json
import subprocess
from typing import IO, Any

from broadside.java import command_line

Json = dict[str, Any]


class EngineError(Exception):
    """A request that the engine turned down. No match has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


class Line:
    """One end of a conversation in JSON, a line each way."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing

    def send(self, message: Json) -> None:
        """Writes a message. If the other end has gone, raises EOFError."""
        try:
            self._outgoing.write(json.dumps(message).encode() + b"\n")
            self._outgoing.flush()
        except BrokenPipeError as error:
            raise EOFError("The engine has stopped") from error

    def receive(self) -> Json:
        """Reads a message. If the other end has gone, raises EOFError."""
        line = self._incoming.readline()
        if not line.endswith(b"\n"):
            raise EOFError("The engine has stopped")
        message: Json = json.loads(line)
        return message

    def ask(self, op: str, **keys: object) -> Json:
        """Sends one request and returns its reply."""
        self.send({"op": op, **keys})
        reply = self.receive()
        if not reply["ok"]:
            raise EngineError(reply["error"], reply["message"])
        return reply


class Engine(Line):
    """An engine process. Use it in a `with` statement. It ends by itself if Python does."""

    def __init__(self, command: list[str] | None = None) -> None:
        process = subprocess.Popen(
            command or [*command_line(), "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert process.stdout and process.stdin
        super().__init__(process.stdout, process.stdin)
        self._process = process

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process, and waits until it has gone."""
        self._process.terminate()
        with self._process, contextlib.suppress(BrokenPipeError):
            self._outgoing.close()

    def new(self, game: str, **keys: object) -> Match:
        """Starts a match; the keys are seed, and either scenario and rules, or position."""
        return Match(self, self.ask("new", game=game, **keys))


class Match:
    """A match that the engine holds. `status` is its latest reply; a `with` statement closes it."""

    def __init__(self, engine: Line, status: Json) -> None:
        self._engine = engine
        self.status = status

    def __enter__(self) -> Match:
        return self

    def __exit__(self, *exception: object) -> None:
        self.ask("close")

    def ask(self, op: str, **keys: object) -> Json:
        """Sends a request about this match."""
        return self._engine.ask(op, match=self.status["match"], **keys)

    def actions(self) -> list[str]:
        """The menu of the seat to act."""
        return list(self.ask("actions")["actions"])

    def options(self, *chosen: str) -> Json:
        """The dialogue's question after these answers."""
        return self.ask("options", chosen=chosen)

    def advice(self, bot: str = "heuristic") -> str:
        """What one of the engine's bots would play."""
        return str(self.ask("bot", bot=bot)["action"])

    def play(self, action: str | Json) -> list[Json]:
        """Plays an action and returns its events."""
        self.status = self.ask("play", action=action)
        return list(self.status["events"])

    def correct(self, changes: Json, why: str) -> list[Json]:
        """Makes a referee's correction, by JSON pointers into the state, and returns its events."""
        self.status = self.ask("correct", changes=changes, why=why)
        return list(self.status["events"])

    def fork(self, **keys: object) -> Match:
        """A copy; with a seed, on fresh dice; with a seat too, from what that seat knows."""
        return Match(self._engine, self.ask("fork", **keys))

"""Makes a learned policy into a bot that the command line can start."""

from __future__ import annotations

import base64
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from broadside.bot import Decision, run_bot

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], int]


def run_policy(policy: Policy) -> None:
    """Plays by a function of an observation and a mask, which are just as the environments give them."""
    run_bot(lambda decision: _action(policy, decision))


def _action(policy: Policy, decision: Decision) -> str:
    answers: list[int] = []
    while (asked := decision.match.ask("observe", seat=decision.seat, answers=answers))["action"] is None:
        mask = np.zeros(asked["size"], bool)
        mask[asked["mask"]] = True
        answers.append(int(policy(np.frombuffer(base64.b64decode(asked["observation"]), "<f4").copy(), mask)))
    return str(asked["action"])

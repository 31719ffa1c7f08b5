#!/usr/bin/env python3
"""A bot for any game: it tries a few actions in imagined futures, and plays the one that ends best.

python3 examples/python/rollout_bot.py fleet --scenario duel
"""

import argparse
import random
import sys

from broadside import Engine, EngineError, Match

CANDIDATES = 3
FUTURES = 2


def score(match: Match, seat: int) -> float:
    """Lets the engine's heuristic finish the match, and says how a seat did."""
    while match.status["result"] is None:
        match.play(match.advice())
    winners = match.status["result"]["winners"]
    return float(seat in winners) if winners else 0.5


def choose(match: Match, luck: random.Random) -> str:
    """The best of the heuristic's advice and a few other actions, which must do better to be preferred."""
    seat = match.status["toAct"]
    menu = match.actions()
    candidates = dict.fromkeys([match.advice(), *luck.sample(menu, min(len(menu), CANDIDATES - 1))])
    seeds = [luck.randrange(2**31) for _ in range(FUTURES)]

    def worth(action: str) -> float:
        total = 0.0
        for seed in seeds:
            # Forking from the seat's view keeps the bot honest: it sees neither secrets nor the dice to come.
            with match.fork(seed=seed, seat=seat) as future:
                future.play(action)
                total += score(future, seat)
        return total

    return max(candidates, key=worth)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays seat 0 against one of the engine's bots.")
    parser.add_argument("game")
    parser.add_argument("--scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opponent", default="random")
    parser.add_argument("--engine", nargs=argparse.REMAINDER, help="the command that starts the engine")
    options = parser.parse_args()

    luck = random.Random(options.seed)
    with Engine(options.engine) as engine:
        match = engine.new(options.game, scenario=options.scenario, seed=options.seed)
        while match.status["result"] is None:
            action = choose(match, luck) if match.status["toAct"] == 0 else match.advice(options.opponent)
            for event in match.play(action):
                print(event["sentence"])
        print("Winners: {winners} ({reason})".format(**match.status["result"]))


if __name__ == "__main__":
    try:
        main()
    except EngineError as error:
        print(error, file=sys.stderr)
        sys.exit(2)

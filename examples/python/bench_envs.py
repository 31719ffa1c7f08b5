"""Times the environments: `python3 bench_envs.py [GAME...]`. Random answers meet a random opponent, on all cores."""

import sys
import time

from broadside.envs import GameVectorEnv, make_vec

GAMES = ["musket", "fleet", "boats", "skirmish", "bloodbowl"]
ENVIRONMENTS = 256
WARM_UP_SECONDS = 40
SECONDS = 10


def rate(envs: GameVectorEnv, seconds: float) -> float:
    """Answers a second. Picking them, and copying the observations and masks out, are counted in."""
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        envs.step(envs.action_space.sample())
        steps += 1
    return steps * envs.num_envs / (time.perf_counter() - start)


def main() -> None:
    """Prints a row for each game."""
    print(f"{'game':<10} {'features':>8} {'answers':>8} {'warming up':>11} {'a second':>9}")
    for game in sys.argv[1:] or GAMES:
        envs = make_vec(game, ENVIRONMENTS, "random", autoreset_mode="SameStep")
        observations, info = envs.reset(seed=1)
        envs.action_space.seed(1)
        cold, warm = rate(envs, WARM_UP_SECONDS), rate(envs, SECONDS)
        envs.close()
        print(f"{game:<10} {observations.shape[1]:>8,} {info['action_mask'].shape[1]:>8} {cold:>11,.0f} {warm:>9,.0f}")


if __name__ == "__main__":
    main()

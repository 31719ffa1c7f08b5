"""The games as environments to learn in. These need NumPy and Gymnasium, which are the package's `envs` extra."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError("broadside.envs needs NumPy and Gymnasium: install broadside[envs]") from error

from broadside.envs.aec import TurnEnv, make_aec
from broadside.envs.parts import Part, Parts
from broadside.envs.policy import run_policy
from broadside.envs.single import GameEnv, make
from broadside.envs.vector import GameVectorEnv, make_vec

__all__ = ["GameEnv", "GameVectorEnv", "Part", "Parts", "TurnEnv", "make", "make_aec", "make_vec", "run_policy"]

for _game in ("bloodbowl", "boats", "fleet", "musket", "skirmish"):
    gymnasium.register(
        f"broadside/{_game}-v0",
        entry_point="broadside.envs:GameEnv",
        vector_entry_point="broadside.envs:GameVectorEnv",
        kwargs={"game": _game},
    )

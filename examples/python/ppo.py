"""Masked PPO against the random bot, kept short.

python3 ppo.py train musket policy.pt
broadside simulate musket --bots "exec:python3 ppo.py play policy.pt,heuristic"
"""

import argparse
import os
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from broadside.envs import GameVectorEnv, make_vec, run_policy

ENVIRONMENTS, STEPS, EPOCHS, MINIBATCH = 128, 64, 3, 1024
WIDTH, LEARNING_RATE, DISCOUNT, TRACE, CLIP, CURIOSITY, SHAPING = 128, 6e-4, 0.995, 0.95, 0.2, 0.003, 0.5


class Network(nn.Module):
    """Gives the log of each answer's chance, and what the position is worth."""

    def __init__(self, features: int, answers: int) -> None:
        super().__init__()
        self.body = nn.Sequential(nn.Linear(features, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.choice, self.worth = nn.Linear(WIDTH, answers), nn.Linear(WIDTH, 1)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """An answer that is masked out gets no chance."""
        hidden = self.body(observations)
        return self.choice(hidden).masked_fill(~masks, -1e9).log_softmax(-1), self.worth(hidden).squeeze(-1)


class Player:
    """Plays on in the environments, and keeps the scores of the games that end."""

    def __init__(self, envs: GameVectorEnv, seed: int) -> None:
        self.envs = envs
        self.observations, self.info = envs.reset(seed=seed)
        self.scores: list[float] = []

    @torch.no_grad()
    def rollout(self, network: Network) -> list[Tensor]:
        """For each answer: its observation, its mask, itself, its log chance, its advantage and its return."""
        steps, ahead = [], []
        for _ in range(STEPS):
            seen, masks = torch.from_numpy(self.observations), torch.from_numpy(self.info["action_mask"])
            chances, worth = network(seen, masks)
            answers = chances.exp().multinomial(1)
            self.observations, rewards, over, capped, self.info = self.envs.step(answers[:, 0].numpy())
            if (ended := over | capped).any():
                self.scores += list((self.info["final_info"]["result"][ended] + 1) / 2)
            steps.append((seen, masks, answers, chances.gather(1, answers)[:, 0]))
            ahead.append((worth, torch.from_numpy(rewards), DISCOUNT * torch.from_numpy(~ended)))
        later = network(torch.from_numpy(self.observations), torch.from_numpy(self.info["action_mask"]))[1]
        advantage, targets = torch.zeros(ENVIRONMENTS), []
        for worth, reward, discount in reversed(ahead):
            advantage = reward + discount * (later + TRACE * advantage) - worth
            targets.append((advantage, advantage + worth))
            later = worth
        return [torch.cat(column) for column in [*zip(*steps, strict=True), *zip(*targets[::-1], strict=True)]]


def improve(network: Network, optimiser: torch.optim.Optimizer, rollout: list[Tensor]) -> None:
    """Makes the answers that did well more likely, but not by much at a time."""
    for _ in range(EPOCHS):
        for rows in torch.randperm(ENVIRONMENTS * STEPS).chunk(ENVIRONMENTS * STEPS // MINIBATCH):
            seen, masks, answers, before, advantage, returns = (column[rows] for column in rollout)
            chances, worth = network(seen, masks)
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            ratio = (chances.gather(1, answers)[:, 0] - before).exp()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(chances.exp() * chances).sum(-1)
            optimiser.zero_grad()
            torch.autograd.backward(((worth - returns).square() / 2 - gain - CURIOSITY * entropy).mean())
            nn.utils.clip_grad_norm_(network.parameters(), 0.5)
            optimiser.step()


def train(game: str, scenario: str | None, file: Path, rounds: int, seed: int) -> None:
    """Prints the score as it learns, and last the processor time of Python and Java together."""
    torch.manual_seed(seed)
    envs = make_vec(game, ENVIRONMENTS, "random", scenario=scenario, shaping=SHAPING, autoreset_mode="SameStep")
    player = Player(envs, seed)
    network = Network(player.observations.shape[1], player.info["action_mask"].shape[1])
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    slowing = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, rounds)
    for done in range(1, rounds + 1):
        improve(network, optimiser, player.rollout(network))
        slowing.step()
        if done % 25 == 0 and player.scores:
            answers = done * ENVIRONMENTS * STEPS
            print(f"{answers:>9,} answers: {np.mean(player.scores):.2f} in {len(player.scores)} games", flush=True)
            player.scores.clear()
    envs.close()
    torch.save(network.state_dict(), file)
    print(f"{sum(os.times()[:4]):.0f} seconds of CPU")


def play(file: Path) -> None:
    """Enters the arena, giving the likeliest answer each time."""
    weights = torch.load(file, weights_only=True)
    network = Network(weights["body.0.weight"].shape[1], len(weights["choice.bias"]))
    network.load_state_dict(weights)

    def likeliest(observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> int:
        return int(network(torch.from_numpy(observation), torch.from_numpy(mask))[0].argmax())

    with torch.no_grad():
        run_policy(likeliest)


def main() -> None:
    """Trains or plays."""
    parser = argparse.ArgumentParser(description="Masked PPO against the random bot.")
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train")
    training.add_argument("game")
    training.add_argument("file", type=Path)
    training.add_argument("--scenario")
    training.add_argument("--rounds", type=int, default=300)
    training.add_argument("--seed", type=int, default=1)
    commands.add_parser("play").add_argument("file", type=Path)
    given = parser.parse_args()
    torch.set_num_threads(1)
    if given.command == "train":
        train(given.game, given.scenario, given.file, given.rounds, given.seed)
    else:
        play(given.file)


if __name__ == "__main__":
    main()

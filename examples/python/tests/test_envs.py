"""Uses the environments as a learner's author does."""

import json
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

from broadside import Engine
from broadside.envs import Parts, make, make_aec, make_vec

DUEL = {"scenario": "duel", "rules": {"round-cap": 3}}


def broadside(*arguments):
    return json.loads(subprocess.check_output([sys.executable, "-m", "broadside", *map(str, arguments), "--json"]))


def answer(env, name):
    return env.parts["answers"].labels.index(name)


def play(envs, steps, seed):
    envs.action_space.seed(0)
    return [envs.reset(seed=seed)[0]] + [envs.step(envs.action_space.sample())[0] for _ in range(steps)]


@pytest.fixture(scope="module")
def muskets():
    envs = make_vec("musket", num_envs=4, rules={"round-cap": 1}, autoreset_mode="SameStep")
    yield envs
    envs.close()


@pytest.mark.parametrize("game", ["musket", "fleet", "boats", "skirmish", "bloodbowl"])
def test_every_game_gives_observations_in_its_space_and_always_an_answer(game):
    envs = make_vec(game, num_envs=6, shaping=0.5)
    assert isinstance(envs, gymnasium.vector.VectorEnv)
    observations, info = envs.reset(seed=1)
    for _ in range(150):
        assert observations in envs.observation_space
        assert info["action_mask"].dtype == bool
        assert info["action_mask"].shape == (6, envs.single_action_space.n)
        assert info["action_mask"].any(axis=1).all()
        observations, *_, info = envs.step(envs.action_space.sample())
    envs.close()


def test_a_seed_repeats_and_another_differs(muskets):
    first, again, other = (play(muskets, 60, seed) for seed in (7, 7, 80))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_learner_takes_each_seat_and_sees_its_own_figures_first_and_in_the_west(muskets):
    observations, info = muskets.reset(seed=0)
    figures, labels = muskets.parts["figures"].of(observations), muskets.parts["figures"].labels
    assert list(info["seat"]) == [0, 1, 0, 1]
    assert figures[:, :8, labels.index("own")].all()
    assert (figures[:, :8, labels.index("at east")] < 0).all()


def test_a_masked_answer_names_itself_and_changes_no_match(muskets):
    before, info = muskets.reset(seed=3)
    first = info["action_mask"][:, answer(muskets, "piece 0") :].argmax(axis=1) + answer(muskets, "piece 0")
    with pytest.raises(ValueError, match=r"Environment 2: The answer \d+ \(shoots\) is masked out"):
        muskets.step([*first[:2], answer(muskets, "shoots"), first[3]])
    assert np.array_equal(muskets.action_masks(), info["action_mask"])
    after = muskets.step(first)[0]
    assert np.array_equal(muskets.parts["figures"].of(after), muskets.parts["figures"].of(before))
    assert muskets.parts["answers"].of(after).sum(axis=1).tolist() == [1, 1, 1, 1]


@pytest.mark.parametrize("wrong", [[0, 0], [0.0] * 4, [0, 0, 0, -1], [0, 0, 0, 2**32], None])
def test_what_is_no_answer_is_refused(muskets, wrong):
    muskets.reset(seed=1)
    with pytest.raises(ValueError, match=r"whole number|not from 0"):
        muskets.step(wrong)


def test_the_cap_truncates_and_the_next_match_begins_in_the_same_step(muskets):
    muskets.reset(seed=1)
    _, _, terminated, truncated, info = muskets.step(np.full(4, answer(muskets, "end")))
    assert truncated.all()
    assert not terminated.any()
    assert info["_final_obs"].all()
    assert info["final_obs"][0] in muskets.single_observation_space
    assert info["action_mask"].any(axis=1).all()


def test_gymnasiums_wrappers_count_right_when_the_next_match_takes_a_step():
    bare = make_vec("musket", num_envs=2, rules={"round-cap": 1})
    envs = RecordEpisodeStatistics(NormalizeObservation(bare))
    envs.reset(seed=1)
    end, no_more = answer(bare, "end"), answer(bare, "no more")
    for _ in range(2):
        *_, truncated, info = envs.step(np.full(2, end))
        assert truncated.all()
        assert info["episode"]["l"].tolist() == [1, 1]
        assert info["result"].tolist() == [0, 0]
        assert info["action_mask"].nonzero()[1].tolist() == [no_more, no_more]
        _, rewards, terminated, truncated, info = envs.step(bare.action_space.sample())
        assert not (rewards.any() or terminated.any() or truncated.any())
        assert info["action_mask"][:, end].all()
    envs.close()


def test_one_environment_takes_numpys_numbers_and_needs_a_reset_after_its_end():
    with make("musket", rules={"round-cap": np.int64(1)}) as env:
        assert np.array_equal(env.reset(seed=1)[0], env.reset(seed=np.int64(1))[0])
        *_, truncated, _ = env.step(np.array([answer(env, "end")]))
        assert truncated
        with pytest.raises(ResetNeeded):
            env.step(answer(env, "end"))


def test_every_match_starts_from_a_position(tmp_path):
    with Engine() as engine:
        match = engine.new("musket", seed=1, rules={"round-cap": 1})
        match.play("end")
        (tmp_path / "last-turn.json").write_text(json.dumps(match.ask("view", seat=0)["view"]))
    env = make("musket", position=tmp_path / "last-turn.json", seat=match.status["toAct"])
    for seed in range(2):
        env.reset(seed=seed)
        assert env.step(answer(env, "end"))[3]
    env.close()


def test_java_may_be_given_another_collector(monkeypatch):
    monkeypatch.setenv("JAVA_OPTS", "-XX:+UseSerialGC")
    with make("fleet", **DUEL) as env:
        assert env.reset(seed=1)[1]["action_mask"].any()


@pytest.mark.parametrize("shaping", [0, 1])
def test_a_side_that_never_fires_loses_and_shaping_adds_only_what_the_start_was_worth(shaping):
    with make("musket", "heuristic", seat=0, shaping=shaping) as env:
        env.reset(seed=1)
        rewards, over = [], False
        while not over:
            _, reward, over, capped, info = env.step(answer(env, "end"))
            rewards.append(reward)
            assert not capped
    assert info["result"] == -1
    assert any(rewards[:-1]) == bool(shaping)
    assert abs(sum(rewards) + 1) <= shaping


def test_the_registered_environment_passes_gymnasiums_checker_and_renders():
    with gymnasium.make("broadside/skirmish-v0", render_mode="ansi") as env, warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(env.unwrapped)
        env.reset(seed=1)
        assert "ound" in env.render()


def test_every_seat_of_a_hunt_is_an_agent_until_the_end():
    env = make_aec("skirmish", rules={"round-cap": 2})
    env.reset(seed=1)
    asked, left = set(), []
    for agent in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        assert seen in env.observation_space(agent)
        if terminated or truncated:
            left.append(agent)
            env.step(None)
        else:
            asked.add(agent)
            assert [other for other in env.agents if env.observe(other)["action_mask"].any()] == [agent]
            env.step(env.action_space(agent).sample(seen["action_mask"]))
    env.close()
    assert sorted(asked) == sorted(left) == ["player_0", "player_1", "player_2", "player_3"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"scenario": "dual"}, "duel"),
        ({"rules": {"round-cap": 0}}, "round-cap"),
        ({"opponent": "clever"}, "heuristic"),
        ({"seat": 2}, "seats are 0 to 1"),
        ({"num_envs": 0}, "1 to 65536"),
        ({"shaping": float("nan")}, "from 0 up, not NaN"),
        ({"autoreset_mode": "Disabled"}, "SameStep, NextStep"),
    ],
)
def test_a_wrong_setting_is_named(keys, cause):
    with pytest.raises(ValueError, match=cause):
        make_vec("fleet", **keys)


def test_rules_are_a_dict():
    with pytest.raises(TypeError, match="as a dict"):
        make_vec("fleet", rules=["round-cap=3"])


def test_if_java_dies_python_raises():
    envs = make_vec("fleet", **DUEL)
    envs.reset(seed=1)
    envs._matches._engine._process.kill()
    with pytest.raises(EOFError):
        envs.step(envs.action_space.sample())
    envs.close()


def test_if_python_dies_java_ends_and_leaves_no_file(tmp_path):
    program = "import os, broadside.envs as e; v = e.make_vec('musket'); v.reset(); os._exit(9)"
    # Java holds standard error open for as long as it lives.
    run = subprocess.run(
        [sys.executable, "-c", program],
        stderr=subprocess.PIPE,
        timeout=120,
        env={**os.environ, "TMPDIR": str(tmp_path)},
    )
    assert run.returncode == 9
    assert not list(tmp_path.iterdir())


def test_a_dataset_has_a_row_for_each_answer_and_each_answer_is_in_its_mask(tmp_path):
    file = tmp_path / "games.npz"
    said = broadside("dataset", "musket", "--bots", "heuristic,random", "--games", 2, "--seed", 1, "--out", file)
    data = np.load(file)
    rows = np.arange(said["answers"])
    assert data["mask"][rows, data["answer"]].all()
    # The seats swap for the second game. The random bot keeps to the menu, where the heuristic goes anywhere.
    assert data["exact"][data["seat"] != data["game"]].all()
    assert (~data["exact"]).sum() == said["inexact"] > 0
    assert set(data["result"]) == {-1, 1}
    parts = Parts.read(json.loads(data["parts"][0]))
    assert parts["answers"].of(data["observation"]).shape == data["mask"].shape


def test_a_policy_enters_the_arena(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("from broadside.envs import run_policy\nrun_policy(lambda seen, mask: mask.nonzero()[0][-1])\n")
    report = broadside(
        "simulate",
        "fleet",
        "--scenario=duel",
        "--rule=round-cap=3",
        "--games=2",
        f"--bots=exec:{sys.executable} {bot},random",
    )
    assert (report["games"], report["forfeits"]) == (2, [])


def test_the_first_example_of_the_docs_runs(capsys):
    page = next(page for folder in Path(__file__).resolve().parents if (page := folder / "docs/learning.md").exists())
    exec(re.search(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1])
    assert capsys.readouterr().out.startswith("(256, 24, ")


def test_an_outside_opponent_hears_what_has_happened_since_it_was_last_asked(tmp_path):
    bot, heard = tmp_path / "bot.py", tmp_path / "heard"
    bot.write_text(
        "from broadside import run_bot\n"
        "def choose(decision):\n"
        f"    print(*(event['sentence'] for event in decision.events), file=open({str(heard)!r}, 'a'))\n"
        "    return 'end'\n"
        "run_bot(choose)\n"
    )
    with make("musket", f"exec:{sys.executable} {bot}", seat=0) as env:
        env.reset(seed=1)
        for name in ["piece 0", "moves", "place 5", "end", "end"]:
            env.step(answer(env, name))
    assert ["Abel moves" in line for line in heard.read_text().splitlines()[-2:]] == [True, False]

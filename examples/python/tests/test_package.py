"""Uses the package as its users do. `.ci/python` runs these against the installed wheel."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from broadside import Engine, EngineError, JavaNotFoundError

EAGER = Path(__file__).resolve().parents[1] / "eager_bot.py"


def simulate(game, bot, *more):
    command = ["simulate", game, "--seed", "1", "--json", "--bots", f"exec:{sys.executable} {bot},random", *more]
    return json.loads(subprocess.check_output([sys.executable, "-m", "broadside", *command]))


def test_a_game_is_played_to_its_end_by_the_dialogue():
    with Engine() as engine:
        match = engine.new("fleet", scenario="duel", seed=1, rules={"round-cap": 2})
        while match.status["result"] is None:
            question = match.options()
            while question["action"] is None:
                question = match.options(*question["chosen"], question["next"][-1]["value"])
            match.play(question["actionJson"])
    assert match.status["result"]["reason"] == "round-cap"


def test_the_help_names_the_installed_command():
    text = subprocess.check_output([sys.executable, "-m", "broadside", "--help"], text=True)
    assert "Try: broadside play musket" in text


def test_a_refusal_is_raised_and_the_match_goes_on():
    with Engine() as engine:
        match = engine.new("musket", seed=1)
        with pytest.raises(EngineError, match="no-such-piece"):
            match.play("Nobody reloads")
        match.play("end")
    assert match.status["decision"] == 1


def test_a_correction_is_told_and_an_impossible_one_changes_nothing():
    with Engine() as engine:
        match = engine.new("musket", seed=1)
        told = match.correct({"/ranks/0/down": True}, "a near miss was forgotten")
        corrected = match.status
        with pytest.raises(EngineError, match="impossible-position"):
            match.correct({"/ranks/0/down": False, "/turn/round": 0}, "a slip")
        assert match.fork().status["fingerprint"] == corrected["fingerprint"]
    assert [event["changes"] for event in told] == [["Abel: now down"]]
    assert match.status["decision"] == 1


def test_an_engine_that_has_died_raises():
    with Engine() as engine:
        match = engine.new("musket", seed=1)
        engine._process.kill()
        engine._process.wait()
        with pytest.raises(EOFError):
            match.actions()


def test_the_engine_ends_when_python_dies():
    program = "import os, broadside; e = broadside.Engine(); e.new('musket'); os._exit(9)"
    # The engine holds standard error open for as long as it lives.
    assert subprocess.run([sys.executable, "-c", program], stderr=subprocess.PIPE, timeout=120).returncode == 9


def test_with_no_java_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(JavaNotFoundError, match="openjdk-17"):
        Engine()


@pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")
def test_an_old_java_is_refused(monkeypatch, tmp_path):
    java = tmp_path / "bin" / "java"
    java.parent.mkdir()
    java.write_text("#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2\n")
    java.chmod(0o755)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(JavaNotFoundError, match="17 or later"):
        Engine()


def test_a_bot_plays_the_same_games_on_any_number_of_threads():
    alone, together = (simulate("musket", EAGER, "--games", "4", "--threads", threads) for threads in "12")
    assert alone["forfeited"] == 0
    assert (alone["bots"], alone["decisions"]) == (together["bots"], together["decisions"])


def test_a_bot_may_print_ask_the_odds_and_look_ahead(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "from broadside import run_bot\n"
        "def choose(decision):\n"
        "    print('thinking')\n"
        "    assert sum(decision.odds(decision.actions[0]).values()) == 1\n"
        "    with decision.imagine() as future:\n"
        "        future.play(future.advice())\n"
        "        assert future.status['decision'] == decision.number + 1\n"
        "    return decision.match.advice()\n"
        "run_bot(choose)\n"
    )
    assert simulate("fleet", bot, "--scenario", "duel", "--games", "2")["forfeits"] == []

"""A musket bot that shoots when it can, reloads when it must, and otherwise does anything."""

from broadside import Decision, run_bot


def choose(decision: Decision) -> str:
    eager = [action for action in decision.actions if " shoots " in action or " reloads" in action]
    return decision.luck.choice(eager or decision.actions)


run_bot(choose)

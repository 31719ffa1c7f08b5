package io.github.broadside.bloodbowl.text;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.BloodBowlAction.Convert;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.FireCannon;
import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HireFreebooter;
import io.github.broadside.bloodbowl.BloodBowlAction.HireSwashbuckler;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.SetUp;
import io.github.broadside.bloodbowl.BloodBowlAction.Shift;
import io.github.broadside.bloodbowl.BloodBowlAction.Snipe;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Swing;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Words;
import io.vavr.control.Option;

/** Writes actions as a person would type them. */
public final class ActionText {
    private ActionText() {}

    public static String write(BloodBowlAction action) {
        return inAnAction(action).orElse(() -> beforeTheKick(action)).getOrElse(() -> inAnswer(action));
    }

    private static Option<String> inAnAction(BloodBowlAction action) {
        String text = null;
        if (action instanceof Declare declare) {
            text = name(declare.player()) + " " + Kinds.of(declare.type());
        } else if (action instanceof StepTo step) {
            text = "step " + step.square();
        } else if (action instanceof RunAlong run) {
            text = run.squares().mkString("path ", " ", "");
        } else if (action instanceof RunTo run) {
            text = "run " + run.square();
        } else if (action instanceof LeapTo leap) {
            text = "leap " + leap.square();
        } else if (action instanceof Swing swing) {
            text = "swing " + Kinds.of(swing.direction());
        } else if (action instanceof ReachForBall) {
            text = "pick up";
        } else if (action instanceof BlockPlayer block) {
            text = "block " + name(block.target());
        } else if (action instanceof BlockTwo block) {
            text = "block " + name(block.first()) + " and " + name(block.second());
        } else if (action instanceof ThrowTo pass) {
            text = "throw " + pass.square();
        } else if (action instanceof HailMaryTo pass) {
            text = "hail-mary " + pass.square();
        } else if (action instanceof Hurl hurl) {
            text = "hurl " + name(hurl.mate()) + " " + hurl.square();
        } else if (action instanceof HandTo hand) {
            text = "hand-off " + name(hand.player());
        } else if (action instanceof FoulPlayer foul) {
            text = "foul " + name(foul.victim());
        } else if (action instanceof GazeAt gaze) {
            text = "gaze " + name(gaze.victim());
        } else if (action instanceof EndAction) {
            text = "done";
        } else if (action instanceof EndTurn) {
            text = "end turn";
        }
        return Option.of(text);
    }

    private static Option<String> beforeTheKick(BloodBowlAction action) {
        String text = null;
        if (action instanceof Convert convert) {
            text = "convert " + convert.amount();
        } else if (action instanceof Buy buy) {
            text = "buy " + Kinds.of(buy.contraband());
        } else if (action instanceof HireFreebooter hire) {
            text = "hire freebooter " + name(hire.position())
                    + hire.skill().map(skill -> " with " + name(skill)).getOrElse("");
        } else if (action instanceof HireSwashbuckler hire) {
            text = "hire swashbuckler " + name(hire.name());
        } else if (action instanceof CallToss call) {
            text = call.kick() ? "kick" : "receive";
        } else if (action instanceof LineUp lineUp) {
            text = "formation " + Kinds.of(lineUp.formation());
        } else if (action instanceof SetUp setUp) {
            text = setUp.placements()
                    .map(placed -> name(placed.player()) + " " + placed.square())
                    .mkString("set up ", " ", "");
        }
        return Option.of(text);
    }

    private static String inAnswer(BloodBowlAction action) {
        if (action instanceof Shift shift) {
            return "shift " + name(shift.player()) + " " + shift.square();
        }
        if (action instanceof FireCannon cannon) {
            return "cannonball " + cannon.square();
        }
        if (action instanceof Snipe snipe) {
            return "snipe " + name(snipe.target());
        }
        if (action instanceof ReRoll reRoll) {
            return "reroll " + name(reRoll.source());
        }
        if (action instanceof PickDie pick) {
            return "die " + Kinds.of(pick.face());
        }
        if (action instanceof PickSquare pick) {
            return "square " + pick.square();
        }
        if (action instanceof PickPlayer pick) {
            return "player " + name(pick.player());
        }
        if (action instanceof Waive waive) {
            return (waive.waived() ? "waive " : "restore ") + name(waive.player()) + " " + name(waive.skill());
        }
        return action instanceof Accept ? "yes" : "no";
    }

    private static String name(String name) {
        return Words.quote(name, "with", "and");
    }
}

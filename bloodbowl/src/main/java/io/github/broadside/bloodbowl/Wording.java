package io.github.broadside.bloodbowl;

import io.github.broadside.core.Result;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The phrases of the narration and of refusals. */
final class Wording {
    private static final int MOST_LISTED = 12;

    private Wording() {}

    /** A list, cut short if it is long. */
    static String some(Seq<String> choices) {
        String listed = Names.printable(choices.take(MOST_LISTED).mkString("; "));
        return choices.size() > MOST_LISTED ? listed + " and " + (choices.size() - MOST_LISTED) + " more" : listed;
    }

    static Ink ink(Wound wound) {
        return switch (wound) {
            case MISSED, ARMOUR_HOLDS -> Ink.SMOKE;
            case STUNNED -> Ink.GRAZE;
            case KNOCKED_OUT -> Ink.WOUND;
            case BADLY_HURT, CASUALTY -> Ink.DEATH;
        };
    }

    /** An event names its venue unless that is the raft. */
    static String at(Option<Venue> venue, String afloat, String ashore) {
        return venue.getOrElse(Venue.RAFT).wording(afloat, ashore);
    }

    static String hitsTheGround(Option<Venue> venue) {
        return at(venue, " hits the planks", " hits the turf");
    }

    static String weather(Weather weather, Option<Venue> venue) {
        return switch (weather) {
            case SWELTERING_HEAT ->
                "Sweltering Heat: "
                        + at(venue, "the tar bubbles between the planks.", "the grass wilts, and so do the players.");
            case VERY_SUNNY -> "Very Sunny: the glare " + at(venue, "off the water ", "") + "dazzles the throwers.";
            case BECALMED -> "Becalmed: " + at(venue, "not a ripple on the sea.", "not a flag stirs.");
            case POURING_RAIN -> "Pouring Rain: the ball is as slick as " + at(venue, "an eel.", "soap.");
            case PERFECT_STORM -> "A Perfect Storm: hold on to something!";
            case NICE -> "Nice weather: a fine day for a match.";
            case BLIZZARD -> "A Blizzard: ice underfoot, and no seeing further than a short pass.";
        };
    }

    static String kickOff(KickOffResult result) {
        return switch (result) {
            case KRAKEN -> "The Kraken! Tentacles close over the raft.";
            case PIRATE_ATTACK -> "Pirate Attack! A sail bears down on the raft.";
            case SIRENS_CALL -> "Sirens' Call: sweet voices drift over the water.";
            case ALBATROSS -> "An albatross circles: bad luck for all.";
            case SEA_SHANTY -> "The fans strike up a sea shanty.";
            case CHANGING_WEATHER -> "The weather is on the turn.";
            case ROGUE_WAVE -> "A rogue wave breaks over the raft!";
            case GUST_OF_WIND -> "A gust of wind catches the ball.";
            case CRACK_OF_THE_WHIP -> "The bosun cracks his whip, and the receivers jump to it.";
            case BOARDING_PARTY -> "Boarding Party! The kickers swarm forward while the ball is in the air.";
            case GIANT_OCTOPUS -> "A giant octopus gropes along the sidelines.";
            case GET_THE_REF -> "Get the Ref! The fans have a word with him, and he will owe each team a favour.";
            case RIOT -> "A riot breaks out, and the referee loses track of the time.";
            case PERFECT_DEFENCE -> "Perfect Defence: the kickers have read the play.";
            case HIGH_KICK -> "A high kick: the ball hangs in the air.";
            case CHEERING_FANS -> "The cheerleaders bring the fans to their feet.";
            case BRILLIANT_COACHING -> "The coaches are busy at their blackboards.";
            case QUICK_SNAP -> "Quick Snap: the receivers steal a step.";
            case BLITZ -> "Blitz! The kickers are off before the ball comes down.";
            case THROW_A_ROCK -> "A fan throws a rock.";
            case PITCH_INVASION -> "Pitch Invasion! The fans pour over the barriers.";
        };
    }

    static String pirates(PirateShip ship) {
        return switch (ship) {
            case BLACK_BAS -> "It is Black Bas, and his cut-throats spare nobody.";
            case SARTOSA_SHIPWRECKS -> "It is the Sartosa Shipwrecks, and everyone fights dirty to impress them.";
            case GHOST_SHIP -> "It is a ghost ship, and both crews lose a turn to fright.";
        };
    }

    static String gait(Gait gait, Square from, Square to) {
        return switch (gait) {
            case STEP -> from.isWater() ? "swims to" : to.isWater() ? "dives overboard at" : "steps to";
            case CLIMB -> "climbs out at";
            case LEAP -> to.isWater() ? "leaps overboard at" : "leaps to";
            case PUSH -> to.isWater() ? "is shoved overboard at" : "is shoved to";
            case FOLLOW -> "follows to";
            case SLIDE -> to.isWater() ? "is swept overboard at" : "slides to";
            case FLIGHT -> to.isWater() ? "flies into the sea at" : "flies to";
            case DASH -> "dashes to";
        };
    }

    static String intoTheCrowd(Gait gait) {
        return switch (gait) {
            case PUSH -> " is shoved";
            case FLIGHT -> " flies";
            case SLIDE -> " slides";
            default -> " blunders";
        };
    }

    static String tripped(RollKind roll) {
        return switch (roll) {
            case DODGE -> " fails to dodge away from his marker";
            case GO_FOR_IT -> " trips as he goes for an extra square";
            default -> " misjudges his leap";
        };
    }

    static String blunder(Blunder blunder) {
        return switch (blunder) {
            case FELL -> " fell over";
            case KNOCKED_DOWN -> " was knocked down";
            case LOST_THE_BALL -> " lost the ball";
            case FAILED_PICK_UP -> " failed to pick up the ball";
            case FUMBLED -> " fumbled his throw";
            case INCOMPLETE -> " did not get the ball to a team-mate";
            case UNFED -> " went unfed";
            case SENT_OFF -> " was sent off";
        };
    }

    static String ending(Option<String> winner, int home, int away, String reason) {
        String crew = winner.getOrElse("");
        String onTheScore = winner.isEmpty()
                ? "it is a draw, with " + Phrases.count(home, "touchdown") + " each."
                : crew + " win by " + Phrases.count(Math.max(home, away), "touchdown") + " to " + Math.min(home, away)
                        + ".";
        return switch (reason) {
            case "kraken" -> "The Kraken has ended the match, and the score stands: " + onTheScore;
            case "no-crews-left" -> "Neither side has anyone left to play, and the score stands: " + onTheScore;
            case "overtime" -> "The first score of overtime settles it: " + onTheScore;
            case Result.ROUND_CAP -> "The match is stopped at its last round: " + onTheScore;
            case "shoot-out" -> "Still level after overtime, " + crew + " win the shoot-out.";
            case "forfeit" -> crew + " win, for the other side has nobody left to play.";
            case Result.CONCESSION -> crew + " win, for the other side has given up.";
            case "full-time" -> "Full time: " + onTheScore;
            default -> "The match ends there, at " + home + "-" + away + ".";
        };
    }

    static String pass(PassResult result) {
        return switch (result) {
            case FUMBLE -> " fumbles!";
            case INACCURATE -> " throws wide.";
            case ACCURATE -> " throws true.";
        };
    }

    static String taken(RollKind roll) {
        return switch (roll) {
            case PICK_UP -> " scoops up the ball.";
            case INTERCEPT -> " intercepts the pass!";
            default -> " has the ball.";
        };
    }

    static String wound(Wound wound) {
        return switch (wound) {
            case MISSED -> " ducks in time.";
            case ARMOUR_HOLDS -> " is saved by his armour.";
            case STUNNED -> " is stunned.";
            case KNOCKED_OUT -> " is knocked out cold.";
            case BADLY_HURT -> " is badly hurt.";
            case CASUALTY -> " is a casualty!";
        };
    }

    static String treatment(Treatment treatment) {
        return switch (treatment) {
            case STUNNED -> ", who was only stunned after all.";
            case KNOCKED_OUT -> ", who was only knocked out after all.";
            case BADLY_HURT -> ", who will mend.";
            case CASUALTY -> ", and finds something else wrong.";
            case HOOK -> ", and leaves him with a hook.";
            case PEG_LEG -> ", and leaves him with a peg leg.";
            case DEAD -> ", and the saw slips.";
        };
    }

    static String waters(Waters waters) {
        return switch (waters) {
            case SHARK_ATTACK -> " sees fins closing in!";
            case DEEP_WATER -> " is struggling in deep water.";
            case WET_BEHIND_THE_EARS -> " bobs up, wet behind the ears.";
        };
    }

    static String death(Death death) {
        return switch (death) {
            case INJURY -> " dies of his injuries.";
            case SHARKS -> " is eaten by the sharks.";
            case DROWNING -> " goes under for the last time, and drowns.";
            case KRAKEN -> " is dragged down by the Kraken.";
            case SIRENS -> " walks into the sea after the sirens.";
            case OCTOPUS -> " is plucked off the raft by the octopus.";
            case EATEN -> " is eaten by his own team-mate.";
        };
    }
}
